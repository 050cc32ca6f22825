import { button } from '../kit/control.js';
import { inPlace, type Message, privately } from '../kit/reply.js';

export function confirmForgetReply(user: string): Message {
  return privately({
    text:
      'Erase you from **every table**? Your characters, GM seats, spell requests, names and notes go, and so does any ' +
      'game in your direct messages. Your dice stay in the journals, under “a player who left”. This cannot be undone.',
    buttons: [button('Forget me', ['forget', user], 'danger'), button('Cancel', ['cancel'])],
  });
}

export function forgottenReply(): Message {
  return inPlace({
    text: 'You are forgotten: erased from every table. Messages already in Discord stay there.',
    private: true,
  });
}

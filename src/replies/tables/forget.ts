import { notOnPage } from '../kit/marks.js';
import { CANCEL } from '../kit/refusals.js';
import { type Message, privately, replacingMessage } from '../kit/reply.js';
import { FORGET } from './controls.js';

export function confirmForgetReply(user: string): Message {
  return privately({
    text:
      'Erase you from **every table**? Your characters, GM seats, spell requests, names, notes and narration go' +
      notOnPage(', and so does any game in your direct messages') +
      '. Your dice stay in the journals, under “a player who left”. This cannot be undone.',
    buttons: [FORGET.button('Forget me', { user }, 'danger'), CANCEL.button('Cancel', {})],
  });
}

export function forgottenReply(): Message {
  return replacingMessage({
    text: `You are forgotten: erased from every table.${notOnPage(' Messages already in Discord stay there.')}`,
    private: true,
  });
}

export function notYetForgottenReply(): Message {
  return replacingMessage({
    text:
      'You are not fully forgotten yet: some of your words are still in the bot’s file, because its disk is full or the file is ' +
      'busy. The rest goes by itself once that is put right.' +
      notOnPage(' Tell whoever hosts the bot.'),
    private: true,
  });
}

import type { ChannelJoined, ChannelLeft, ChannelToDrop, TableView } from '../../game/tables/types.js';
import { LIMITS } from '../../text/limits.js';
import { joined } from '../../text/words.js';
import { COLORS } from '../kit/colors.js';
import type { Form, MenuOption } from '../kit/forms.js';
import { checkbox, formOf, textField } from '../kit/forms.js';
import { ifTyped, notOnPage } from '../kit/marks.js';
import { bold, channelLink, escaped } from '../kit/markup.js';
import { menuPage } from '../kit/pages.js';
import { gmNames } from '../kit/people.js';
import { CANCEL } from '../kit/refusals.js';
import { announcement, followedBy, type Menu, type Message, privately, replacingMessage } from '../kit/reply.js';
import {
  CHANNEL_TO_DROP,
  DROP_CHANNEL,
  END_SCREEN,
  JOIN_CHANNEL,
  JOIN_FORM,
  LEAVE_TABLE,
  SEPARATE_FORM,
  SEPARATE_THREAD,
} from './controls.js';
import { NO_GM } from './gms.js';

export function joinedReply({ channel, home, secret, wasThere, setAside, scenario }: ChannelJoined): Message {
  return announcement({
    text: joined(
      '\n',
      wasThere && !secret && `${channelLink(channel)} is no longer secret. What was done here before stays secret.`,
      `${channelLink(channel)} and its threads ${wasThere ? 'still' : 'now'} play at the table of ${channelLink(home)}: one scenario, party, spellbook, journal and list of GMs.`,
      scenario !== null && `${bold(scenario)} is running.`,
      secret && 'It is a GM’s screen: casts, rolls and adjustments made here are secret outside it.',
      setAside &&
        `The game that was here is set aside, not lost: leaving this table${ifTyped(' with `/table leave`')} brings it back as it was.`,
    ),
  });
}

export function leftReply({ channel, home, restored }: ChannelLeft): Message {
  const now = restored ? 'Its own game is back, as it was.' : 'It is a table of its own again.';
  return announcement({
    text: `${channelLink(channel)} has left the table of ${channelLink(home)}, whose game goes on. ${now}`,
  });
}

/**
 * Builds the menu for dropping a channel. A menu cannot show a channel's link, so each option gives the channel's
 * number in the list.
 */
function dropMenu({ channels, here, home }: TableView, offset: number): Menu {
  const options = channels
    .map(({ id, secret }, index) => ({
      label: `Channel ${index + 1}`,
      value: id,
      description: secret ? 'A GM’s screen' : id === home ? 'The table’s first channel' : undefined,
    }))
    .filter(({ value }) => value !== here);
  return {
    id: CHANNEL_TO_DROP.id({}),
    placeholder: 'Drop a deleted channel',
    options: menuPage(options, offset, (option) => option),
  };
}

export function tableReply(view: TableView, offset: number = 0): Message {
  const { channels, gms, scenario, hasSetAside, mayDrop } = view;
  const places = channels.map(({ id, secret }, index) =>
    joined(' ', mayDrop && `(${index + 1})`, channelLink(id), secret && '(secret)'),
  );
  return privately({
    embed: {
      title: 'This table',
      color: COLORS.table,
      description: joined(
        '\n',
        `**Scenario:** ${scenario === null ? 'none is running' : escaped(scenario)}`,
        `**Channels:** ${places.join(', ')}, and their threads`,
        `**GMs:** ${gmNames(gms) || `nobody. ${NO_GM}`}`,
        hasSetAside && 'A game that began here is set aside. Leaving this table brings it back.',
      ),
      footer: 'Every other channel is a separate game, until a GM joins it to this one.',
    },
    menus: mayDrop ? [dropMenu(view, offset)] : [],
    buttons: [
      ...(view.mayJoin ? [JOIN_CHANNEL.button('Join a channel', {}, 'primary')] : []),
      ...(view.mayLeave ? [LEAVE_TABLE.button('Leave this table', {})] : []),
      ...(view.mayEndScreen ? [END_SCREEN.button('Stop being a screen', {}, 'danger')] : []),
      ...(view.maySeparate ? [SEPARATE_THREAD.button('Give this thread its own game', {})] : []),
    ],
  });
}

export const JOIN_DIRECTIONS = ['here', 'there'] as const;

/** Builds the form that joins two channels. It starts out keeping this table's game, which sets nothing aside. */
export function joinFormReply(): Form {
  const options: readonly (MenuOption & { value: (typeof JOIN_DIRECTIONS)[number] })[] = [
    { value: 'here', label: 'This one’s', description: 'That channel joins this table' },
    { value: 'there', label: 'That one’s', description: 'This channel joins that table' },
  ];
  return formOf(
    JOIN_FORM.id({}),
    'Join a channel',
    { kind: 'channel', name: 'channel', label: 'The other channel', required: true },
    {
      kind: 'radio',
      name: 'game',
      label: 'Whose game do both play?',
      required: true,
      options,
      value: 'here',
    },
    checkbox('secret', 'The one that joins is a GM’s screen', {
      hint: 'What is done in a screen is secret outside it.',
    }),
  );
}

export function separateFormReply(): Form {
  const hint = 'The thread starts afresh, with you as its GM. The game that it played goes on without it.';
  const name = textField('name', 'Name its first scenario', LIMITS.name, { hint, required: true });
  return formOf(SEPARATE_FORM.id({}), 'Give this thread its own game', name);
}

/** Tells of a channel that was joined from another. Players are not told that a GM's screen exists. */
export function channelAddedReply(joining: ChannelJoined): Message {
  return joining.secret ? privately({ text: joinedReply(joining).text }) : joinedReply(joining);
}

export function dropQuestionReply({ channel, secret, newHome }: ChannelToDrop): Message {
  return replacingMessage({
    text: joined(
      '\n',
      `Drop ${channelLink(channel)} from this table? The game goes on without it.`,
      secret && 'It is a GM’s screen. If it still exists, it becomes a game of its own.',
      newHome && `It is the table’s first channel, so ${channelLink(newHome)} takes its place.`,
    ),
    buttons: [DROP_CHANNEL.button('Drop channel', { channel }, 'danger'), CANCEL.button('Cancel', {})],
  });
}

/**
 * Builds the reply to dropping a channel. A secret channel is dropped privately, so that players do not learn that it
 * existed.
 */
export function droppedReply({ channel, secret }: ChannelToDrop, view: TableView): Message {
  const text = joined(
    ' ',
    `Dropped ${channelLink(channel)}. If it still exists, **Join a channel** brings it back.`,
    secret && 'Tick the box there to make it a GM’s screen again.',
  );
  const news = announcement({ text: `${channelLink(channel)} no longer plays at this table, whose game goes on.` });
  return followedBy(replacingMessage({ ...tableReply(view), text }), secret ? undefined : news);
}

export function styleReply(plain: boolean): Message {
  return announcement({
    text: plain
      ? `This table’s replies are now plain text, in words.${ifTyped(' `/table style plain:false` brings cards back.')}`
      : `This table’s replies are now cards${notOnPage(', which take link previews to see')}.`,
  });
}

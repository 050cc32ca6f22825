// Shows which rules a table plays, with the buttons that choose them.

import type { Magic, Rules } from '../../engine/rules.js';
import { MAGIC_CHOICES, magicOf } from '../../engine/rules.js';
import type { TableRules } from '../../game/tables/types.js';
import { joined } from '../../text/words.js';
import type { Button, Message } from '../kit/reply.js';
import { announcement, privately, TABLE_NEWS } from '../kit/reply.js';
import { CHOOSE_MAGIC, SET_LEARNING } from './controls.js';

const MAGIC: Readonly<Record<Magic, { label: string; plays: string }>> = {
  dice: { label: 'Dice', plays: '**dice** magic: a cast is rolled, and each six drains a die' },
  points: { label: 'Points', plays: '**points** magic: a cast is paid for, and nothing is rolled' },
  both: { label: 'Both', plays: '**both** kinds of magic: a spell is rolled, paid for or both, as the book has it' },
};

function rulesText(rules: Rules): string {
  return joined(
    '\n',
    `This table plays ${MAGIC[magicOf(rules)].plays}.`,
    rules.learning &&
      'Every spell must be learned, with a GM’s approval. Anything else is cast only when a GM calls for it.',
  );
}

function magicButtons(chosen: Magic | undefined, isPrivate: boolean): Button[] {
  return MAGIC_CHOICES.map((magic) =>
    CHOOSE_MAGIC.button(MAGIC[magic].label, { magic, isPrivate }, magic === chosen ? 'primary' : 'plain'),
  );
}

export function rulesReply(rules: TableRules): Message {
  const { mayChange, learning } = rules;
  const toggle = SET_LEARNING.button(learning ? 'Turn learning off' : 'Turn learning on', { learning: !learning });
  return privately({
    text: joined(
      '\n',
      rulesText(rules),
      mayChange &&
        !learning &&
        'Learning is off. Turn it on, and players cast only the spells that you have approved for them.',
      mayChange && 'A change hides what the table does not play, and loses nothing.',
    ),
    buttons: mayChange ? [...magicButtons(magicOf(rules), true), toggle] : [],
  });
}

export function rulesChangedReply(rules: Rules): Message {
  return announcement({ text: rulesText(rules), forTable: TABLE_NEWS });
}

/** Adds the choice of magic to the news of a table's first GM, unless the table has chosen already. */
export function withMagicOffer(news: Message, { hasChosenMagic }: TableRules): Message {
  if (hasChosenMagic) return news;
  const question = 'GM, is magic here rolled with **dice**, paid for with **points**, or **both**?';
  return { ...news, text: joined('\n', news.text, question), buttons: magicButtons(undefined, false) };
}

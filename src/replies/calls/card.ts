// This file builds the card that calls for a cast or a roll, and the replies to its buttons.

import { countSuccesses } from '../../engine/dice/casting.js';
import { totalOf } from '../../engine/dice/roll.js';
import type { AnswerForm, Call, CallLine, CallWithAnswers } from '../../game/calls/types.js';
import type { DiceEntry } from '../../game/journal/types.js';
import type { ForChannel } from '../../game/types.js';
import { LIMITS } from '../../text/limits.js';
import { diceCount, joined, percent, signedDice } from '../../text/words.js';
import { castReply } from '../casting/cast.js';
import { successCount } from '../casting/dice.js';
import { OBSTACLES } from '../casting/offers.js';
import { statDiceField, statFields } from '../characters/stats.js';
import { toChannel } from '../kit/audience.js';
import { COLORS } from '../kit/colors.js';
import { clip, firstLines } from '../kit/fitting.js';
import type { Form } from '../kit/forms.js';
import { formOf, textField } from '../kit/forms.js';
import { bold, escaped, escapedWithMentions, mention } from '../kit/markup.js';
import { casterName, playerName } from '../kit/people.js';
import type { Embed } from '../kit/reply.js';
import { followedBy, type Message, type MessageBody, privately, replacingMessage } from '../kit/reply.js';
import { rollReply } from '../rolls/roll.js';
import { outcomeOf } from '../rolls/tests.js';
import { ANSWER, ANSWER_FORM, CLOSE_CALL, ROLL_THE_REST } from './controls.js';

/**
 * The card's lines are limited to this length, so that with mentions and a note they fit one message even as plain
 * text.
 */
const LINES_LENGTH = 1100;

function titleOf({ gm, spell, level, stat, against }: Call): string {
  const who = escaped(playerName(gm));
  if (stat)
    return against
      ? `${who} calls for a ${escaped(stat)} contest, against ${diceCount(against)}`
      : `${who} calls for a ${escaped(stat)} test`;
  if (spell) return joined(', ', `${who} calls for ${escaped(spell)}`, level !== undefined && `level ${level}`);
  return level === undefined ? `${who} calls for a roll` : `${who} calls for a level ${level} cast`;
}

function answerOf(answer: DiceEntry): string {
  if (answer.kind === 'roll') return `🎲 ${outcomeOf(answer)}`;
  const { verdict } = answer;
  return joined(
    ', ',
    verdict?.cast === false ? '💨 failed' : '✨ cast',
    verdict && successCount(verdict.successes),
    verdict?.backfire && '💥 backfire',
  );
}

function prospectOf({ chance, obstacle, hasLeft }: CallLine): string {
  if (hasLeft) return 'out of this call';
  if (obstacle) return OBSTACLES[obstacle].inBrief;
  if (chance === undefined) return 'no answer';
  return chance === 1 ? 'no roll needed' : percent(chance, 0);
}

function nameOn(line: CallLine): string {
  if (!line.hasCharacter) return bold(playerName(line.player));
  return line.character === null ? casterName(line) : bold(line.character);
}

function totalsOf({ lines, against, isClosed }: Call): string {
  const answers = lines.flatMap(({ answer }) => answer ?? []);
  const won = answers.filter((answer) => answer.kind === 'roll' && (answer.contest?.margin ?? 0) > 0).length;
  const total = against
    ? `${won} won`
    : `${successCount(totalOf(answers.map(({ dice }) => countSuccesses(dice))))} in all`;
  return joined(
    ' · ',
    `${answers.length} of ${lines.length} answered`,
    answers.some(({ dice }) => dice.length > 0) && total,
    isClosed && 'closed',
  );
}

export function cardEmbed(call: Call): Embed {
  const { note, modifier, stat, against, isClosed } = call;
  const lines = firstLines(
    call.lines.map((line) => `${nameOn(line)} · ${line.answer ? answerOf(line.answer) : prospectOf(line)}`),
    LINES_LENGTH,
  );
  const more = call.lines.length - lines.length;
  return {
    title: clip(titleOf(call), 256),
    color: isClosed ? COLORS.failed : COLORS.table,
    description:
      joined(
        '\n',
        note && escapedWithMentions(note),
        modifier !== undefined && `Each rolls with ${signedDice(modifier)}.`,
        ...lines,
        more > 0 && `and ${more} more`,
        lines.length === 0 && !isClosed && 'Nobody has a caster yet. Press Answer to make yours.',
      ) || undefined,
    footer: joined('\n', totalsOf(call), stat && !against && !isClosed && 'Each chance is of at least one success.'),
  };
}

function cardBody(call: Call): MessageBody {
  const { id, isClosed, mentions } = call;
  return {
    live: { kind: 'call', call: id },
    text: mentions
      .slice(0, LIMITS.called)
      .map((user) => mention({ kind: 'user', id: user }))
      .join(' '),
    embed: cardEmbed(call),
    buttons: isClosed
      ? []
      : [
          ANSWER.button('Answer', { call: id }, 'primary'),
          ROLL_THE_REST.button('Roll the rest', { call: id }),
          CLOSE_CALL.button('Close', { call: id }),
        ],
  };
}

export function cardReply(call: ForChannel<Call>): Message {
  return toChannel(call, cardBody);
}

/** Builds the message for a new call. It pings the players who are called, but not the `gm` who made it. */
export function callReply(call: ForChannel<Call>, gm: string): Message {
  const card = { ...cardReply(call), news: true, pings: call.mentions.filter((user) => user !== gm) };
  if (!call.isInPrivateArea)
    return { ...card, forTable: { done: 'The call is made', instead: 'make it in their channel', isOnlyThere: true } };
  const text =
    'This call has not reached the table: only those in this private thread see it, and nobody was pinged, since a ' +
    'mention would add them. For everyone, make it in the table’s channel.';
  return followedBy(card, privately({ text }));
}

export function answerFormReply({ call, name, missing, stat }: AnswerForm): Form {
  return formOf(
    ANSWER_FORM.id({ call }),
    'Your stats, once',
    name !== undefined && textField('name', 'Your character’s name', LIMITS.name, { value: name }),
    ...(stat ? [statDiceField(stat)] : statFields(missing)),
  );
}

function leftReply(left: readonly CallLine[]): Message | undefined {
  if (left.length === 0) return undefined;
  const why = (line: CallLine): string =>
    line.obstacle || line.hasLeft
      ? prospectOf(line)
      : line.character === null
        ? 'its name is secret'
        : 'press Roll the rest again';
  return privately({ text: joined('\n', 'Not rolled:', ...left.map((line) => `${nameOn(line)}: ${why(line)}`)) });
}

/** Builds the messages for a call's new answers. They follow `first`, which is by default the redrawn card. */
export function answeredReply(
  { call, results, left }: CallWithAnswers,
  first: Message = replacingMessage(cardReply(call)),
): Message {
  const replies = results.map((result) => (result.kind === 'roll' ? rollReply(result) : castReply(result)));
  return [...replies, leftReply(left)].reduce(followedBy, first);
}

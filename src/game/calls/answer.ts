// Answers a GM's call. Each answer is the same cast or roll that the player could have typed.

import { statNamed } from '../../engine/dice/stats.js';
import type { CallRow } from '../../store/calls/calls.js';
import type { Character } from '../../store/characters/characters.js';
import { LIMITS } from '../../text/limits.js';
import { Refusal } from '../../text/refusal.js';
import { cast } from '../casting/cast.js';
import { checkCast } from '../casting/check-cast.js';
import { diceOfStat } from '../characters/named-stats.js';
import { addOwnCharacter, newProfile } from '../characters/profile.js';
import type { GivenStats } from '../characters/types.js';
import { optionsNaming } from '../characters/views.js';
import { entryById } from '../journal/entry-results.js';
import { roll } from '../rolls/roll.js';
import { isGm, may, permit } from '../tables/permissions.js';
import { asker, mustExist, type Table, withSubRequest } from '../tables/table.js';
import { callHere } from './call.js';
import { calledCharacter, cardOf, castCalledFor, chanceOrObstacle, isClosed } from './card.js';
import type { AnswerForm, CallAnswer, CallWithAnswers } from './types.js';

function openCall(table: Table, id: number): CallRow {
  const call = callHere(table, id);
  if (isClosed(table, call))
    throw new Refusal('That call is closed.', {
      typed: 'Type /cast for your sheet, or ask a GM for a new call.',
      tapped: 'Ask a GM for a new one.',
      place: 'sheet',
    });
  return call;
}

function answerWith(
  table: Table,
  call: CallRow,
  character: Character,
  given: GivenStats & { dice?: number } = {},
): CallAnswer {
  const { dice, ...stats } = given;
  const order = { ...optionsNaming(table, character), modifier: call.modifier ?? undefined, call: call.id };
  const { spell, name, level } = castCalledFor(table, call);
  const result =
    call.stat === null
      ? cast(table, { ...order, ...stats, spell: name, isLabel: !spell, level })
      : roll(table, { ...order, dice, stat: call.stat, against: call.against ?? undefined });
  // The usual form for missing stats is not offered, because the cast that it led to would not count as the answer.
  if (result.kind === 'needsStats' || result.kind === 'needsDice' || result.kind === 'contestWaits')
    throw new Refusal('That leaves out a stat that the call needs. Press Answer again, and give it.');
  return result;
}

/**
 * Returns the character with which the asker would answer, if they have one. It refuses if the call is not theirs to
 * answer.
 */
function askersPart(table: Table, call: CallRow): Character | undefined {
  const { store, seat } = table;
  const lines = store.calls.lines.all(call.id);
  const line = lines.find(({ user }) => user === seat.user);
  if (line?.entry)
    throw new Refusal(
      `You have answered this call, with #${entryById(table, line.entry).number}. Only a GM’s undo gives you another try.`,
    );
  const instead = may(table, 'call') ? 'Roll the rest answers for players.' : 'Your sheet makes a cast of your own.';
  if (!line && call.forPlayer !== null) throw new Refusal(`That call is for another player. ${instead}`);
  if (!line && lines.length >= LIMITS.answers)
    throw new Refusal(`A call takes ${LIMITS.answers} answers, and this one is full. ${instead}`);
  const { character, hasLeft } = calledCharacter(table, call, seat.user, line?.character ?? null);
  if (hasLeft) {
    const cause = 'The character that was called is retired, deleted or in other hands, so nothing was rolled.';
    if (call.character !== null) throw new Refusal(`${cause} Ask a GM for a new call.`);
    throw new Refusal(`${cause} To answer with another, make the same cast or roll from its sheet.`, {
      place: 'sheet',
    });
  }
  if (character || !isGm(table)) return character;
  throw new Refusal(
    'A call is for the players’ characters, and you have none. Roll the rest answers for players. To answer with an NPC, press Join the party on its sheet.',
  );
}

function formFor(table: Table, call: CallRow, character?: Character): AnswerForm | undefined {
  const form = { call: call.id, name: character ? undefined : table.seat.name };
  if (call.stat !== null) {
    return character && diceOfStat(table, character, statNamed(call.stat)) !== undefined
      ? undefined
      : { ...form, missing: [], stat: call.stat };
  }
  const { spell, level } = castCalledFor(table, call);
  const { missing } = checkCast(table, {
    caster: character ?? newProfile(table, asker(table), {}),
    spell,
    level,
    isCalledFor: true,
  });
  return missing.length > 0 ? { ...form, missing } : undefined;
}

/**
 * Returns the form that asks for any stats that the asker must give before answering, or undefined if none are needed.
 */
export function answerForm(table: Table, id: number): AnswerForm | undefined {
  const call = openCall(table, id);
  return formFor(table, call, askersPart(table, call));
}

export function answerCall(
  table: Table,
  id: number,
  { name, ...given }: GivenStats & { name?: string; dice?: number } = {},
): CallWithAnswers {
  const call = openCall(table, id);
  const character = askersPart(table, call) ?? addOwnCharacter(table, newProfile(table, asker(table), { name }));
  // The form's values are ignored if its stats were given some other way while it was open.
  const results = [answerWith(table, call, character, formFor(table, call, character) && given)];
  return { call: cardOf(table, call), results, left: [] };
}

/**
 * Answers for the players who have not. It skips anyone who cannot answer yet, and any character whose name is secret.
 */
export function rollTheRest(table: Table, id: number): CallWithAnswers {
  permit(table, 'call');
  const call = openCall(table, id);
  const waiting = cardOf(table, call).lines.filter(({ waitsFor }) => waitsFor !== undefined);
  if (waiting.length === 0) throw new Refusal('Everyone who was called has answered. Press Close to end the call.');
  const able = waiting
    .filter(({ character, obstacle, hasLeft }) => character !== null && !obstacle && !hasLeft)
    .slice(0, LIMITS.answersAtOnce);
  const results = able.flatMap(({ answerer = 0 }, index) => {
    const character = mustExist(table.store.characters.byId.get(table.id, answerer));
    // The answer before may have used up an effect that this one needed.
    return chanceOrObstacle(table, call, character).obstacle
      ? []
      : answerWith(withSubRequest(table, index), call, character);
  });
  const card = cardOf(table, call);
  return { call: card, results, left: card.lines.filter(({ waitsFor }) => waitsFor !== undefined) };
}

import { FULL_REST } from '../../engine/time.js';
import type { Character } from '../../store/characters/characters.js';
import { Refusal, see, WrongValues } from '../../text/refusal.js';
import { currentRound } from '../fights/rounds.js';
import { asTableNews } from '../journal/entry-results.js';
import { recordEntry } from '../journal/record.js';
import type { EntryResult, RestEntry } from '../journal/types.js';
import { permit } from '../tables/permissions.js';
import { requireRule } from '../tables/rules.js';
import { requireRunning } from '../tables/scenarios.js';
import type { Table } from '../tables/table.js';
import { allTimedThings, timePassed } from '../time/clock.js';
import { clampedChange } from './adjust.js';
import { charactersOf, chooseCharacter, withoutRetired } from './choose.js';
import type { CharacterChoice } from './types.js';

/** Thrown when a rest would restore nothing. It writes no entry, but is not shown as the GM's mistake. */
export class NobodyDrained extends Refusal {}

function resting(table: Table, whose: CharacterChoice): Character[] {
  if (whose.character !== undefined) return [chooseCharacter(table, whose, 'rest')];
  return withoutRetired(
    whose.player ? charactersOf(table, whose.player.id) : table.store.characters.drained.all(table.id),
  );
}

/**
 * Rests the party, or one character. The rest is full unless `dice` or `points` is given, and then the one left out
 * restores nothing.
 */
export function rest(
  table: Table,
  options: CharacterChoice & { dice?: number; points?: number },
): EntryResult<RestEntry> {
  permit(table, 'rest');
  const { dice = 0, points = 0 } = options;
  const isPartial = options.dice !== undefined || options.points !== undefined;
  if (isPartial && dice === 0 && points === 0) {
    throw new WrongValues('A rest of 0 restores nothing.', ['dice', 'points'], {
      typed: 'Give dice or points of 1 or more, or leave both out for a full rest.',
      tapped: 'Give 1 or more.',
    });
  }
  if (dice > 0 && points === 0) requireRule(table, 'dice');
  if (points > 0 && dice === 0) requireRule(table, 'points');
  const changes = resting(table, options).flatMap((character) => {
    const drain = isPartial ? clampedChange(character.pedhetl ?? 0, character.drain, dice) : -character.drain;
    const spent = isPartial ? clampedChange(character.will ?? 0, character.spent, points) : -character.spent;
    const damage = isPartial ? 0 : -character.damage;
    return drain || spent || damage ? { character, drain, spent, damage } : [];
  });
  const isNamed = options.player !== undefined || options.character !== undefined;
  // Only a full rest of everyone passes time. While anything is timed or a fight is on, such a rest works even if
  // nobody is drained.
  const timed = isPartial || isNamed ? undefined : allTimedThings(table);
  const endsFight = currentRound(table) !== undefined;
  if (changes.length === 0 && !timed?.length && !(timed && endsFight)) {
    const who = isNamed ? 'Nobody you named is' : 'Nobody is';
    const ofWhat = dice && !points ? ' of dice' : points && !dice ? ' of points' : '';
    throw new NobodyDrained(
      `${who} drained${ofWhat}, so there is nothing to restore.`,
      see('board', '/status shows who has what.'),
    );
  }
  const recorded = recordEntry(table, requireRunning(table), {
    kind: 'rest',
    ...(isPartial && { restDice: dice, restPoints: points }),
    ...(timed && { timed, passes: FULL_REST }),
    ...(endsFight && { round: 0, inSecret: false }),
    changes,
  });
  return asTableNews(recorded, (audience) => ({ passed: timed && timePassed(table, audience, timed, FULL_REST) }));
}

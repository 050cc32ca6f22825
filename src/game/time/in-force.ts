// This file holds spells in force. Each audience has its own list, made from the casts whose figures it may see.

import { isForever } from '../../engine/time.js';
import type { Character } from '../../store/characters/characters.js';
import { flag } from '../../store/connection.js';
import type { EntryRow, EntrySecrecy } from '../../store/journal/journal.js';
import type { Scenario } from '../../store/tables/scenarios.js';
import type { InForceRow } from '../../store/time/in-force.js';
import { LIMITS } from '../../text/limits.js';
import { fold } from '../../text/names.js';
import { quote, Refusal } from '../../text/refusal.js';
import type { Slice } from '../../text/slices.js';
import { sliceFrom } from '../../text/slices.js';
import { seeTarget } from '../fights/targets.js';
import type { Target } from '../fights/types.js';
import type { InForceUndone } from '../journal/details.js';
import { entryById } from '../journal/entry-results.js';
import { mustExist, type Table } from '../tables/table.js';
import { type Audience, asTableAudience, resultOf, seesTimeLeft } from '../tables/visibility.js';
import type { Result } from '../types.js';
import type { SpellInForce } from './types.js';

/**
 * At most this many public spells in force are read, and as many secret ones. A table can have 20,000, and reading them
 * all would keep other tables waiting.
 */
const MOST_READ = 500;

/**
 * Lists a scenario's spells in force that end soonest after `seconds`. Public and secret spells are read separately, so
 * that secret ones never push public ones off the list.
 */
export function soonestInForce({ store }: Table, scenario: Scenario | undefined, seconds: number = 0): InForceRow[] {
  if (!scenario) return [];
  return ([1, 0] as const).flatMap((open) => store.inForce.soonest.all(scenario.id, open, seconds, MOST_READ));
}

/** Returns a key that two casts by one caster share if the second renews the first: same spell, same target. */
export function renewalKey({
  spellId,
  target,
  targetLabel,
}: Pick<InForceRow, 'spellId' | 'target' | 'targetLabel'>): string {
  return `${spellId}/${target}/${fold(targetLabel ?? '')}`;
}

/** Keeps only the latest cast of each spell by each caster on each target, newest first. */
function latest(rows: readonly InForceRow[]): InForceRow[] {
  const found = new Map<string, InForceRow>();
  for (const row of rows.toSorted((a, b) => b.id - a.id)) {
    const key = `${row.character}/${renewalKey(row)}`;
    if (!found.has(key)) found.set(key, row);
  }
  return [...found.values()];
}

/** Returns the `rows` that the audience knows to be in force, soonest to end first. */
export function seenInForce(table: Table, audience: Audience, rows: readonly InForceRow[]): InForceRow[] {
  const seen = rows.filter((entry) => entry.left > 0 && seesTimeLeft(table, audience, { entry }));
  return latest(seen).sort((a, b) => a.left - b.left || a.id - b.id);
}

export function spellInForce(table: Table, audience: Audience, row: InForceRow): SpellInForce {
  const { id, left } = row;
  const { name: character, playerName: player } = mustExist(table.store.journal.caster.get(id));
  return {
    entry: id,
    name: entryById(table, id).spell ?? '',
    on: { character, player },
    target: seeTarget(table, audience, row),
    left,
  };
}

/** Lists the spells that a character has in force, as far as the asker knows of them. */
export function inForceOf(table: Table, character: number): SpellInForce[] {
  const { scenarios, inForce } = table.store;
  const rows = inForce.of.all(scenarios.running.get(table.id)?.id ?? 0, character);
  return seenInForce(table, 'asker', rows).map((row) => spellInForce(table, 'asker', row));
}

/** A character's line shows only a few of the spells on it, so no more than this many are read. */
const MOST_READ_ON_ONE = 20;

/** Lists the spells that the audience knows to be on a character. */
export function spellsOn(table: Table, audience: Audience, target: number): Slice<SpellInForce> {
  const rows = ([1, 0] as const).flatMap((open) =>
    table.store.inForce.on.all(table.id, target, open, MOST_READ_ON_ONE),
  );
  const seen = seenInForce(table, audience, rows);
  return sliceFrom(
    seen.length,
    0,
    (_, most) => seen.slice(0, most).map((row) => spellInForce(table, audience, row)),
    LIMITS.spellsOnALine,
  );
}

function isOpen(table: Table, entry: EntrySecrecy): boolean {
  return seesTimeLeft(table, 'table', { entry });
}

/** Builds the news that a spell has ended, or returns undefined if the asker did not know that it was in force. */
export function endedResult(table: Table, rows: readonly InForceRow[]): Result<SpellInForce> | undefined {
  const [seenByAsker] = seenInForce(table, 'asker', rows);
  const [seenByChannel] = seenInForce(table, 'channel', rows);
  const [seenByTable] = seenInForce(table, 'table', rows);
  const row = seenByTable ?? seenByChannel ?? seenByAsker;
  const isTableNews = seenByTable !== undefined;
  return (
    row && {
      ...resultOf(seenByChannel !== undefined, (audience) =>
        spellInForce(table, isTableNews ? asTableAudience(audience) : audience, row),
      ),
      isTableNews,
    }
  );
}

/**
 * Ends the earlier casting of a spell that is cast again. If the caster now has too many spells in force, it also ends
 * the oldest that is not permanent, and returns it. Public and secret casts are counted separately, so that a secret
 * cast never changes the board.
 */
export function replaceInForce(table: Table, cast: EntryRow, character: number): Result<SpellInForce> | undefined {
  const { inForce } = table.store;
  const all = inForce.of.all(cast.scenario, character);
  const castIsOpen = isOpen(table, cast);
  const asSecret = all.filter((row) => isOpen(table, row) === castIsOpen);
  const rank = ({ left }: InForceRow): number => Number(left > 0) + Number(isForever(left));
  const ranked = latest(asSecret).sort((a, b) => rank(b) - rank(a));
  const kept = ranked.slice(0, LIMITS.spellsInForce);
  for (const row of asSecret) if (!kept.includes(row)) inForce.end.run(cast.id, cast.scenario, row.id);
  return endedResult(table, ranked.slice(LIMITS.spellsInForce));
}

/** Refuses to cast another lasting spell when making space for it would end a permanent one. */
export function requireSpaceInForce(
  table: Table,
  scenario: Scenario,
  caster: Character,
  spellId: number,
  target?: Target,
): void {
  const renews = renewalKey({ spellId, target: target?.character?.id ?? null, targetLabel: target?.label ?? null });
  const known = seenInForce(table, 'asker', table.store.inForce.of.all(scenario.id, caster.id));
  const permanent = known.filter((row) => isForever(row.left) && renewalKey(row) !== renews);
  if (permanent.length < LIMITS.spellsInForce) return;
  throw new Refusal(
    `${quote(caster.name)} has ${LIMITS.spellsInForce} permanent spells in force, which is the most. Nothing was rolled or spent. Dismiss one on its sheet first.`,
  );
}

/** Puts a cast's spell in force. Returns the older spell that ended to make space for it, if there is one. */
export function putInForce(
  table: Table,
  scenario: Scenario,
  { entry, character, seconds }: { entry: number; character: number; seconds: number },
): Result<SpellInForce> | undefined {
  const cast = entryById(table, entry);
  table.store.inForce.add.run({
    entry,
    scenario: scenario.id,
    character,
    target: cast.target,
    open: flag(isOpen(table, cast)),
    ends: scenario.clock + seconds,
  });
  return replaceInForce(table, cast, character);
}

/** When a cast is undone, its spell is stored as ended by this id, which no real entry has. */
const CAST_UNDONE = 0;

/**
 * Takes an undone cast's spell out of force, and brings back the spells that an undone cast or dismissal had ended. If
 * a later entry has ended the cast's own spell, it is now what ends those too.
 */
export function undoInForce({ store: { inForce } }: Table, entry: EntryRow): InForceUndone {
  const own = inForce.find.get(entry.scenario, entry.id);
  // Database version 3 deleted a dismissed spell's row. Without that row, the spells that its cast replaced stay ended.
  const released = own || entry.kind === 'effect' ? inForce.endedBy.all(entry.scenario, entry.id) : [];
  for (const cast of released) inForce.end.run(own?.endedBy ?? null, entry.scenario, cast);
  if (own) inForce.end.run(CAST_UNDONE, entry.scenario, entry.id);
  return { own, released };
}

export function redoInForce({ store: { inForce } }: Table, entry: EntryRow, { own, released }: InForceUndone): void {
  if (own) inForce.end.run(own.endedBy, entry.scenario, entry.id);
  for (const cast of released) inForce.end.run(entry.id, entry.scenario, cast);
}

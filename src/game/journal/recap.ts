import { chanceToCast } from '../../engine/dice/odds.js';
import type { Table } from '../tables/table.js';
import { seeEntry } from './entries.js';
import { journalOf } from './history.js';
import type { CastEntry, CasterTally, CastWithChance, Journal, Recap } from './types.js';

const ENTRIES_A_READ = 250;
const NARRATIONS_TOLD = 3;
/** An outcome counts as luck when its chance was below this. */
const UNLIKELY = 0.4;

/** Yields each cast that is not undone and that the whole table saw, with a key for its caster. */
function* openCasts(table: Table, { scenario, length }: Journal): Generator<[caster: string, entry: CastEntry]> {
  const { journal } = table.store;
  for (let first = 1; first <= length; first += ENTRIES_A_READ) {
    for (const row of journal.between.all(scenario.id, first, first + ENTRIES_A_READ - 1)) {
      if (row.kind !== 'cast' || row.undone) continue;
      const entry = seeEntry(table, row, 'table');
      const change = journal.caster.get(row.id);
      if (entry.kind === 'cast') yield [`${change?.character}/${change?.owner}`, entry];
    }
  }
}

export function recap(table: Table, scenario: number): Recap {
  const journal = journalOf(table, scenario);
  const tallies = new Map<string, CasterTally>();
  let narrated: CastEntry[] = [];
  let narratedTotal = 0;
  let luckiest: CastWithChance | undefined;
  let unluckiest: CastWithChance | undefined;
  for (const [caster, entry] of openCasts(table, journal)) {
    const { pool, check, verdict } = entry;
    const { character, player, reservoir, power } = entry.caster;
    const { casts = 0, hasRolled, backfires = 0, diceLost = 0, pointsSpent = 0 } = tallies.get(caster) ?? {};
    tallies.set(caster, {
      character,
      player,
      casts: casts + 1,
      damageTaken: 0,
      hasRolled: hasRolled || pool !== undefined,
      backfires: backfires + (verdict?.backfire ? 1 : 0),
      diceLost: diceLost + (reservoir ? reservoir.before - reservoir.after : 0),
      pointsSpent: pointsSpent + (power ? power.before - power.after : 0),
    });
    if (entry.narration !== null) {
      narrated = [...narrated, entry].slice(-NARRATIONS_TOLD);
      narratedTotal++;
    }
    if (!pool || !check || !verdict) continue;
    const chance = chanceToCast({ ...pool, ...check });
    if (verdict.cast && chance < (luckiest?.chance ?? UNLIKELY)) luckiest = { entry, chance };
    if (!verdict.cast && chance > (unluckiest?.chance ?? 1 - UNLIKELY)) unluckiest = { entry, chance };
  }
  for (const { character, owner, name, secretName, playerName, damage } of table.store.fights.damageTaken.all(
    journal.scenario.id,
  )) {
    const key = `${character}/${owner}`;
    const nothingCast = { casts: 0, hasRolled: false, backfires: 0, diceLost: 0, pointsSpent: 0 };
    tallies.set(key, {
      character: secretName ? null : name,
      player: playerName,
      ...nothingCast,
      ...tallies.get(key),
      damageTaken: damage,
    });
  }
  const casters = [...tallies.values()].sort((a, b) => b.casts - a.casts);
  return { scenario: journal.scenario, casters, narrated, narratedTotal, luckiest, unluckiest };
}

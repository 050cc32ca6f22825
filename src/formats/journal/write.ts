// Writes an exported journal, which read.ts reads back.

import { countSuccesses } from '../../engine/dice/casting.js';
import { buildPool } from '../../engine/dice/pool.js';
import { totalOf } from '../../engine/dice/roll.js';
import { writeDesign } from '../../engine/points/design.js';
import type { CastEntry, Change, DiceEntry, Entry, Journal, SecretEntry } from '../../game/journal/types.js';
import { JOURNAL_FORMAT, JOURNAL_VERSION } from './format.js';
import type { FileChange, FileEntry, VisibleFileEntry } from './read.js';

interface Written {
  readonly id: number;
  readonly max: { reservoir?: number; power?: number };
}

class ChangeWriter {
  private readonly written: Map<number, Written> = new Map();

  /** Characters are numbered as they appear, since the gaps between stored ids would count the hidden ones. */
  write(changes: readonly Change[]): FileChange[] {
    return changes.map((change) => {
      const written = this.written.get(change.id) ?? { id: this.written.size + 1, max: {} };
      this.written.set(change.id, written);
      function gauge(total: 'reservoir' | 'power'): FileChange['reservoir'] {
        const [now, maxBefore] = [change[total], written.max[total]];
        if (!now) return undefined;
        written.max[total] = now.max;
        return maxBefore === undefined || maxBefore === now.max ? now : { ...now, maxBefore };
      }
      return { ...change, id: written.id, reservoir: gauge('reservoir'), power: gauge('power') };
    });
  }
}

function diceJson({ dice, note, target }: DiceEntry): Partial<VisibleFileEntry> {
  const figures = dice.length > 0 && { pool: dice.length, successes: countSuccesses(dice) };
  return { dice: [...dice], target: target?.name, note: note ?? undefined, ...figures };
}

/** Lists a cast's changes: its caster's, and then its target's, unless the caster hurt itself. */
function castChanges({ caster, hurt }: CastEntry): Change[] {
  if (!hurt) return [caster];
  return hurt.id === caster.id ? [{ ...caster, damage: hurt.damage }] : [caster, hurt];
}

function castJson(entry: CastEntry, changes: ChangeWriter): Partial<VisibleFileEntry> {
  const { pool, effects, check, verdict, price, damage } = entry;
  return {
    spell: entry.spell ?? undefined,
    ...diceJson(entry),
    ...(price && { cost: price.cost, design: writeDesign(price.design) }),
    ...check,
    modifier: pool?.modifier,
    effects: effects.length > 0 ? effects.map(({ name, dice }) => ({ name, dice })) : undefined,
    sixes: verdict?.sixes,
    ...((check ?? price) && { cast: verdict?.cast ?? true, backfire: verdict?.backfire ?? false }),
    narration: entry.narration ?? undefined,
    mishap: entry.mishap,
    damage: damage && { dice: [...damage], total: totalOf(damage) },
    changes: changes.write(castChanges(entry)),
  };
}

function entryJson(entry: Entry | SecretEntry, changes: ChangeWriter): FileEntry {
  if (entry.kind === 'secret') return { number: entry.number, kind: entry.of, hidden: true };
  const { number, kind, request, undone, player } = entry;
  const common = { number, kind, request, dice: [], undone, at: new Date(entry.at).toISOString(), player };
  switch (entry.kind) {
    case 'cast':
      // With a hidden spell's price left out, a cast that rolled no dice has nothing that could be checked.
      return entry.hiddenSpell && !entry.pool
        ? { number, kind, hidden: true }
        : { ...common, ...castJson(entry, changes) };
    case 'roll':
      return {
        ...common,
        ...diceJson(entry),
        stat: entry.stat,
        contest: entry.contest,
        sum: entry.sum,
        modifier: buildPool(0, entry.modifier, entry.effects).modifier || undefined,
        effects: entry.effects.length > 0 ? [...entry.effects] : undefined,
        changes: changes.write(entry.caster ? [entry.caster] : []),
      };
    case 'rest':
      return {
        ...common,
        rest: entry.partial,
        passes: entry.passes,
        round: entry.round,
        changes: changes.write(entry.changes.items),
      };
    case 'adjust':
      return {
        ...common,
        note: entry.reason ?? undefined,
        passes: entry.passes,
        round: entry.round,
        target: entry.dealt?.target.name,
        deals: entry.dealt && { damage: entry.dealt.damage, roll: entry.dealt.roll },
        changes: changes.write(entry.changes.items),
      };
    case 'undo':
      return { ...common, undoes: entry.undoes, redoes: entry.redoes, changes: changes.write(entry.changes.items) };
    case 'effect': {
      const { action, name, dice, tests, casts, lasts, on } = entry;
      const effect = action === 'dismissed' ? { action, name } : { action, name, dice, tests, casts, lasts };
      return { ...common, effect, changes: changes.write(on ? [on] : []) };
    }
    case 'character': {
      const { magus, retired, on } = entry;
      const stats = entry.stats.map(({ name = null, was = null, now = null }) => ({ name, before: was, after: now }));
      return { ...common, stats, magus, retired, changes: changes.write([on]) };
    }
  }
}

/**
 * Writes a journal's JSON a batch of entries at a time. Each entry has a line, so that people can compare two files.
 */
export class JournalWriter {
  private readonly changes: ChangeWriter = new ChangeWriter();

  opening({ scenario: { name, commitment, secret }, earlier }: Journal): string {
    const scenario = { name, commitment, secret, earlier: earlier.length > 0 ? earlier : undefined };
    return `${JSON.stringify({ format: JOURNAL_FORMAT, version: JOURNAL_VERSION, scenario }).slice(0, -1)},"entries":[`;
  }

  entries(entries: readonly (Entry | SecretEntry)[]): string {
    return entries
      .map((entry) => `${entry.number > 1 ? ',' : ''}\n${JSON.stringify(entryJson(entry, this.changes))}`)
      .join('');
  }

  closing(): string {
    return '\n]}\n';
  }
}

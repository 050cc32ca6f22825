// Checks the damage in a journal: that each entry deals what its dice say, and that it adds up from entry to entry.

import { Refusal } from '../../text/refusal.js';
import type { FileChange, FileEntry, JournalFile, VisibleFileEntry } from './read.js';

function requireAmount({ changes = [] }: VisibleFileEntry, right: number): void {
  for (const { damage } of changes) {
    if (damage && damage.after - damage.before !== right)
      throw new Refusal(`it deals ${damage.after - damage.before} damage, where it should be ${right}.`);
  }
}

export class DamageCheck {
  /** Maps each character's id to its damage after the entry `number`, the last to show it. */
  private readonly seen: Map<number | undefined, { readonly damage: number; readonly number: number }> = new Map();
  /** The numbers of the rolls whose damage stands. */
  private readonly dealtRolls: Set<number> = new Set();
  /** The numbers of the latest entries that may have hurt, or healed, a character without showing it. */
  private lastUnseenHurt: number = 0;
  private lastUnseenHealing: number = 0;

  constructor(private readonly journal: JournalFile) {}

  /** Takes each entry in order, and refuses one whose damage does not follow from its dice and from those before it. */
  follow(entry: FileEntry): void {
    if (!entry.hidden) {
      this.checkAmount(entry);
      for (const change of entry.changes ?? []) this.followChange(entry, change);
    }
    const mayDoEither =
      (entry.kind === 'adjust' && entry.hidden) || (entry.kind === 'undo' && !this.isWholeUndo(entry));
    if (mayDoEither || this.hidesWhomItHurt(entry)) this.lastUnseenHurt = entry.number;
    // A rest leaves out NPCs whose totals are secret.
    if (mayDoEither || entry.kind === 'rest') this.lastUnseenHealing = entry.number;
  }

  private hidesWhomItHurt(entry: FileEntry): boolean {
    if (entry.hidden) return entry.kind === 'cast';
    const hurts = entry.deals !== undefined || (entry.damage !== undefined && entry.target !== undefined);
    return hurts && !entry.changes?.some(({ damage }) => damage);
  }

  private isWholeUndo(entry: FileEntry): boolean {
    if (entry.hidden) return false;
    const subject = this.journal.entries[(entry.redoes ?? entry.undoes ?? 0) - 1];
    if (!subject || subject.hidden || subject.kind === 'rest' || this.hidesWhomItHurt(subject)) return false;
    return subject.changes?.length === entry.changes?.length;
  }

  private checkAmount(entry: VisibleFileEntry): void {
    const { kind, damage, deals, undone } = entry;
    if (kind !== 'adjust' && kind !== 'undo' && kind !== 'rest') requireAmount(entry, damage?.total ?? 0);
    if (!deals) return;
    requireAmount(entry, deals.damage);
    if (deals.roll === undefined) return;
    const roll = this.journal.entries[deals.roll - 1];
    if (!roll || roll.hidden || roll.sum?.total !== deals.damage)
      throw new Refusal(`it deals ${deals.damage} damage from #${deals.roll}, which rolled no such total.`);
    if (undone) return;
    if (this.dealtRolls.has(deals.roll)) throw new Refusal(`it deals the damage of #${deals.roll} a second time.`);
    this.dealtRolls.add(deals.roll);
  }

  private followChange({ number, kind, rest }: VisibleFileEntry, { id, damage }: FileChange): void {
    if (!damage) return;
    if (damage.after < 0 || (kind === 'rest' && (rest || damage.after !== 0)))
      throw new Refusal(`it cannot leave a character with ${damage.after} damage.`);
    const last = this.seen.get(id) ?? { damage: 0, number: 0 };
    const unseen = damage.before > last.damage ? this.lastUnseenHurt : this.lastUnseenHealing;
    if (damage.before !== last.damage && unseen <= last.number) {
      const earlier = last.number ? `#${last.number} left it at ${last.damage}` : 'the scenario began with none';
      throw new Refusal(`it starts a character’s damage at ${damage.before}, but ${earlier}.`);
    }
    this.seen.set(id, { damage: damage.after, number });
  }
}

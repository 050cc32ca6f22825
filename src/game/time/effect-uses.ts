// Finds the effects that a cast is under, and counts down those that last for a number of casts.

import type { Character } from '../../store/characters/characters.js';
import { flag } from '../../store/connection.js';
import type { EntryRow } from '../../store/journal/journal.js';
import type { EffectRow } from '../../store/time/effects.js';
import { Refusal } from '../../text/refusal.js';
import { type EffectCopy, effectsOf } from '../journal/entries.js';
import type { Table } from '../tables/table.js';

/**
 * A character's own, or with none those on everyone. With the latter come any that a secret cast used up: the table
 * goes on seeing those listed until its own next cast.
 */
export function effectsOwnedBy({ store, id }: Table, character?: Character): EffectRow[] {
  return store.effects.on.all(id, character?.id ?? null);
}

export function effectsOnCast(table: Table, character?: Character): EffectRow[] {
  const effects = table.store.effects.under.all({ table: table.id, character: character?.id ?? null });
  return effects.sort((a, b) => Number(a.character !== null) - Number(b.character !== null) || a.id - b.id);
}

/** Takes a cast from each effect that has a count, and returns the copies that the entry keeps. */
export function useEffects(
  { store }: Table,
  effects: readonly Pick<EffectRow, 'id' | 'name' | 'dice' | 'casts' | 'secretUses'>[],
  isSecret: boolean,
): EffectCopy[] {
  return effects.flatMap(({ id, name, dice, casts, secretUses }) => {
    if (casts === null) return { id, name, dice };
    if (casts === 0) {
      if (!isSecret) store.effects.use.run(0, -secretUses, id);
      return [];
    }
    // When the table sees it used up, there is nothing left to keep from them.
    store.effects.use.run(1, isSecret ? 1 : casts === 1 ? -secretUses : 0, id);
    return { id, name, dice, ...(casts === 1 && { last: true }), ...(isSecret && { unseen: true }) };
  });
}

/** Gives back what an undone cast used of each effect that is still there. */
export function refundEffects({ store }: Table, entry: EntryRow): void {
  for (const { id, unseen } of effectsOf(entry)) store.effects.use.run(-1, -flag(unseen), id);
}

/** Takes from each effect, for a cast that is redone, what its undo gave back. */
export function useEffectsAgain(table: Table, entry: EntryRow): void {
  for (const { id, unseen } of effectsOf(entry)) {
    const effect = table.store.effects.usesLeft.get(id);
    if (effect?.casts === 0) {
      throw new Refusal(
        `#${entry.number} was cast under an effect that another cast has used up since. Undo that cast first, or cast this one anew.`,
      );
    }
    if (effect) useEffects(table, [effect], unseen === true);
  }
}

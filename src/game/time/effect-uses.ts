// Finds the effects that a cast is under, and counts down those that last for a number of casts.

import type { Character } from '../../store/characters/characters.js';
import { flag } from '../../store/connection.js';
import type { EntryRow } from '../../store/journal/journal.js';
import type { EffectRow } from '../../store/time/effects.js';
import { Refusal } from '../../text/refusal.js';
import { type EffectCopy, effectsOf } from '../journal/entries.js';
import type { Table } from '../tables/table.js';

/**
 * Lists a character's own effects or, with no character, the effects on everyone. The second list includes effects that
 * a secret cast used up, because the table goes on seeing them until its own next cast.
 */
export function effectsOwnedBy({ store, id }: Table, character?: Character): EffectRow[] {
  return store.effects.on.all(id, character?.id ?? null);
}

export function effectsOnCast(table: Table, character?: Character): EffectRow[] {
  const effects = table.store.effects.under.all({ table: table.id, character: character?.id ?? null });
  return effects.sort((a, b) => Number(a.character !== null) - Number(b.character !== null) || a.id - b.id);
}

/**
 * Uses up one cast of each effect that lasts a number of casts. Returns copies of the effects, to store with the entry.
 */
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
    // Once a public cast uses up the effect, its secret uses no longer need hiding, so their count is cleared.
    store.effects.use.run(1, isSecret ? 1 : casts === 1 ? -secretUses : 0, id);
    return { id, name, dice, ...(casts === 1 && { last: true }), ...(isSecret && { unseen: true }) };
  });
}

/** Gives each remaining effect back the use that an undone cast took from it. */
export function refundEffects({ store }: Table, entry: EntryRow): void {
  for (const { id, unseen } of effectsOf(entry)) store.effects.use.run(-1, -flag(unseen), id);
}

/** Uses a cast's effects up again when the cast is redone. */
export function useEffectsOnRedo(table: Table, entry: EntryRow): void {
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

// What becomes secret. A move says what happened, and this alone decides what is stored as secret; `sightOf` reads it.

import type { EntryKind } from '../../formats/journal/format.js';
import type { CharacterSecrecy } from '../../store/characters/characters.js';
import type { Flag } from '../../store/connection.js';
import type { EntryRow } from '../../store/journal/journal.js';
import type { Table } from './table.js';
import type { Audience } from './visibility.js';
import { hasSecretTotals, playsAsNpc, seesTimeLeft, type Timed } from './visibility.js';

/** What happened. `inSecret` is what the asker asked for, and `timed` all that a deed which passes time brought nearer its end. */
export type Deed<Change = { readonly character: CharacterSecrecy; readonly spent: number }> =
  | { readonly kind: 'create'; readonly npc: boolean; readonly inSecret?: boolean; readonly byDice?: boolean }
  | { readonly kind: 'give'; readonly npc: boolean; readonly was: CharacterSecrecy; readonly hasPast: boolean }
  | ({ readonly changes: readonly Change[] } & (
      | { readonly kind: 'cast' | 'roll'; readonly inSecret?: boolean; readonly fromBook?: { readonly hidden: Flag } }
      | {
          readonly kind: 'rest' | 'adjust';
          readonly timed?: readonly Timed[];
          readonly imported?: { readonly wasSecret: boolean };
        }
      | { readonly kind: 'effect'; readonly dismisses?: readonly Timed[] }
      | { readonly kind: 'character' }
      | {
          readonly kind: 'undo';
          readonly of: {
            readonly kind: EntryKind;
            readonly secret: boolean;
            readonly secretChanges: readonly boolean[];
          };
        }
    ));

export interface Secrecy {
  /** Only its maker, the player that it was made for and the GMs of the time may see the entry. */
  readonly secret: boolean;
  /** The private thread or screen outside which it is secret. */
  readonly room: string | null;
  /** For each change, whether it is kept from the table. */
  readonly secretChanges: readonly boolean[];
  /** Its spell's figures are kept from whoever has not been taught it. */
  readonly hiddenSpell: boolean;
  /** The table is not to see the effects that it uses counted down. */
  readonly secretUses: boolean;
  /** The whole table is told the character's name, for good. */
  readonly tellsName: boolean;
}

const OPEN: Secrecy = {
  secret: false,
  room: null,
  secretChanges: [],
  hiddenSpell: false,
  secretUses: false,
  tellsName: false,
};

/** True for an NPC that the table has not met. A direct message has no table to hide one from. */
export function isHiddenNpc({ seat }: Table, { npc, secretName }: CharacterSecrecy): boolean {
  return npc === 1 && secretName === 1 && !seat.direct;
}

/**
 * Decides whether a cast or a roll is secret. When the asker has not said, a hidden NPC's is, except at a GM's screen,
 * which already keeps it from the table.
 */
export function isSecretRoll(table: Table, roller: CharacterSecrecy | undefined, inSecret?: boolean): boolean {
  return inSecret ?? (roller !== undefined && isHiddenNpc(table, roller) && !table.isScreen);
}

export function secrecyOf(table: Table, deed: Deed): Secrecy {
  const room = table.rooms[0] ?? null;
  switch (deed.kind) {
    case 'create':
      // An NPC that a public cast or roll creates is introduced by that cast or roll.
      return { ...OPEN, tellsName: (!deed.npc || deed.byDice === true) && !deed.inSecret && !room };
    case 'give':
      // One prepared by a GM joins the party by name. One with a past stays unnamed until it casts in public.
      return { ...OPEN, tellsName: deed.was.npc === 1 && !deed.npc && !deed.hasPast && !room };
    case 'cast':
    case 'roll': {
      const secret = isSecretRoll(table, deed.changes[0]?.character, deed.inSecret);
      const isPublic = !secret && !room;
      const hiddenSpell = deed.fromBook?.hidden === 1;
      const secretChanges = deed.changes.map(({ character, spent }) =>
        // What a villain paid for a hidden spell is its price. An NPC in a player's hands keeps nothing off the board.
        playsAsNpc(table, character) ? !isPublic || (hiddenSpell && spent > 0) : !isPublic && !character.npc,
      );
      // A player's secret cast has a stub, so there is no hiding that it used an effect.
      const secretUses = !isPublic && deed.changes.some(({ character }) => playsAsNpc(table, character));
      return { secret, room, secretChanges, hiddenSpell, secretUses, tellsName: isPublic };
    }
    case 'rest':
    case 'adjust': {
      // What a campaign brings is as secret as it was where it came from.
      if (deed.imported) return { ...OPEN, secret: deed.imported.wasSecret, secretChanges: [deed.imported.wasSecret] };
      // Time that a GM passes is the whole table's.
      if (deed.kind === 'adjust' && deed.timed) return OPEN;
      const secretChanges = deed.changes.map(({ character }) => hasSecretTotals(table, character));
      // Only an adjustment holds words typed in the room. The table must be able to follow a rest's totals, or an undo's.
      return {
        ...OPEN,
        secret: secretChanges.every(Boolean) && !deed.timed?.some((timed) => seesTimeLeft(table, 'table', timed)),
        room: deed.kind === 'adjust' ? room : null,
        secretChanges,
      };
    }
    case 'effect': {
      const secretChanges = deed.changes.map(({ character }) => hasSecretTotals(table, character));
      if (!deed.dismisses) return { ...OPEN, secret: secretChanges.some(Boolean), secretChanges };
      // A dismissal is known to whoever could see that the spell was in force.
      const isSeenBy = (audience: Audience): boolean =>
        deed.dismisses?.some((spell) => seesTimeLeft(table, audience, spell)) === true;
      if (isSeenBy('table')) return { ...OPEN, secretChanges };
      return { ...OPEN, secret: !isSeenBy('channel'), room, secretChanges: [true] };
    }
    case 'character': {
      const secret = deed.changes.some(
        ({ character }) => playsAsNpc(table, character) || hasSecretTotals(table, character),
      );
      return { ...OPEN, secret, secretChanges: [secret] };
    }
    case 'undo': {
      // The table saw a notice of a player's secret cast or roll, so it sees that undone too.
      const hadNotice = ['cast', 'roll'].includes(deed.of.kind) && deed.changes.some(({ character }) => !character.npc);
      return {
        ...OPEN,
        secret: deed.of.secret && !hadNotice,
        secretChanges: deed.changes.map(
          ({ character }, index) => deed.of.secretChanges[index] || hasSecretTotals(table, character),
        ),
      };
    }
  }
}

/** What is left secret of a cast or a roll once it is revealed where it was made. */
export function secrecyOnceOpen({ room, hiddenSpell, design }: EntryRow): {
  tellsName: boolean;
  secretChange: boolean;
} {
  // The caster's totals would give a hidden spell's price away.
  return { tellsName: room === null, secretChange: room !== null || (hiddenSpell === 1 && design !== null) };
}

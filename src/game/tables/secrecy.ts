// Decides what is stored as secret. A move only says what happened, and `visibilityOf` later reads what was stored.

import type { EntryKind } from '../../formats/journal/format.js';
import type { CharacterSecrecy } from '../../store/characters/characters.js';
import type { Flag } from '../../store/connection.js';
import type { EntryRow } from '../../store/journal/journal.js';
import type { Table } from './table.js';
import type { Audience } from './visibility.js';
import { hasSecretTotals, playsAsNpc, seesTimeLeft, type TimedThing } from './visibility.js';

/**
 * Describes what happened, for deciding its secrecy. `inSecret` is what the asker asked for, and `timed` lists what
 * passing time shortened.
 */
export type SecrecyEvent<
  Change = { readonly character: CharacterSecrecy; readonly spent: number; readonly isTarget?: boolean },
> =
  | { readonly kind: 'create'; readonly npc: boolean; readonly inSecret?: boolean; readonly byDice?: boolean }
  | { readonly kind: 'give'; readonly npc: boolean; readonly was: CharacterSecrecy; readonly hasPast: boolean }
  | ({ readonly changes: readonly Change[] } & (
      | { readonly kind: 'cast' | 'roll'; readonly inSecret?: boolean; readonly fromBook?: { readonly hidden: Flag } }
      | {
          readonly kind: 'rest' | 'adjust';
          readonly timed?: readonly TimedThing[];
          readonly imported?: { readonly wasSecret: boolean };
          /**
           * Set when the entry's secrecy does not follow from whom it changes: it deals a roll's damage, or ends a
           * fight.
           */
          readonly inSecret?: boolean;
        }
      | { readonly kind: 'effect'; readonly dismisses?: readonly TimedThing[] }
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
  /** True if only its maker, the player that it was made for and the GMs of the time may see the entry. */
  readonly secret: boolean;
  /** The private thread or GM's screen outside which the entry is secret. */
  readonly privateArea: string | null;
  /** For each change, whether it is kept from the table. */
  readonly secretChanges: readonly boolean[];
  /** True if the spell's figures are kept from whoever has not been taught it. */
  readonly hiddenSpell: boolean;
  /** True if the table must not see the entry use up casts of an effect. */
  readonly secretUses: boolean;
  /** True if the character's name becomes public, permanently. */
  readonly tellsName: boolean;
}

const OPEN: Secrecy = {
  secret: false,
  privateArea: null,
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

export function secrecyOf(table: Table, event: SecrecyEvent): Secrecy {
  const privateArea = table.privateAreas[0] ?? null;
  switch (event.kind) {
    case 'create':
      // An NPC that a public cast or roll creates is introduced by that cast or roll.
      return { ...OPEN, tellsName: (!event.npc || event.byDice === true) && !event.inSecret && !privateArea };
    case 'give':
      // An unplayed NPC that is given to a player becomes known by name. One that has already acted stays unnamed until
      // it casts in public.
      return { ...OPEN, tellsName: event.was.npc === 1 && !event.npc && !event.hasPast && !privateArea };
    case 'cast':
    case 'roll': {
      const secret = isSecretRoll(table, event.changes[0]?.character, event.inSecret);
      const isPublic = !secret && !privateArea;
      const hiddenSpell = event.fromBook?.hidden === 1;
      const secretChanges = event.changes.map(({ character, spent, isTarget }) => {
        if (isTarget) return hasSecretTotals(table, character);
        // An NPC's points spent on a hidden spell are secret, since they would give its price. An NPC that a player
        // runs is always on the board.
        return playsAsNpc(table, character) ? !isPublic || (hiddenSpell && spent > 0) : !isPublic && !character.npc;
      });
      // A player's secret cast has a public notice, so there is no point in hiding that it used an effect.
      const secretUses =
        !isPublic && event.changes.some(({ character, isTarget }) => !isTarget && playsAsNpc(table, character));
      return { secret, privateArea, secretChanges, hiddenSpell, secretUses, tellsName: isPublic };
    }
    case 'rest':
    case 'adjust': {
      // An imported entry is as secret as it was at the table that it came from.
      if (event.imported)
        return { ...OPEN, secret: event.imported.wasSecret, secretChanges: [event.imported.wasSecret] };
      // Passing time is always public.
      if (event.kind === 'adjust' && event.timed) return OPEN;
      const secretChanges = event.changes.map(({ character }) => hasSecretTotals(table, character));
      // Only an adjustment stays in its private area, because it has a typed reason. The table must be able to follow a
      // rest's totals.
      return {
        ...OPEN,
        secret:
          event.inSecret ??
          (secretChanges.every(Boolean) && !event.timed?.some((timed) => seesTimeLeft(table, 'table', timed))),
        privateArea: event.kind === 'adjust' ? privateArea : null,
        secretChanges,
      };
    }
    case 'effect': {
      const secretChanges = event.changes.map(({ character }) => hasSecretTotals(table, character));
      if (!event.dismisses) return { ...OPEN, secret: secretChanges.some(Boolean), secretChanges };
      // A dismissal is known to whoever could see that the spell was in force.
      const isSeenBy = (audience: Audience): boolean =>
        event.dismisses?.some((spell) => seesTimeLeft(table, audience, spell)) === true;
      if (isSeenBy('table')) return { ...OPEN, secretChanges };
      return { ...OPEN, secret: !isSeenBy('channel'), privateArea, secretChanges: [true] };
    }
    case 'character': {
      const secret = event.changes.some(
        ({ character }) => playsAsNpc(table, character) || hasSecretTotals(table, character),
      );
      return { ...OPEN, secret, secretChanges: [secret] };
    }
    case 'undo': {
      // The table saw a notice of a player's secret cast or roll, so it sees that undone too.
      const hadNotice =
        ['cast', 'roll'].includes(event.of.kind) &&
        event.changes.some(({ character, isTarget }) => !isTarget && !character.npc);
      return {
        ...OPEN,
        secret: event.of.secret && !hadNotice,
        secretChanges: event.changes.map(
          ({ character }, index) => event.of.secretChanges[index] || hasSecretTotals(table, character),
        ),
      };
    }
  }
}

/** Says what stays secret of a cast or a roll after it is revealed in the place where it was made. */
export function secrecyAfterReveal({ privateArea, hiddenSpell, design }: EntryRow): {
  tellsName: boolean;
  secretChange: boolean;
} {
  // The caster's totals would give a hidden spell's price away.
  return {
    tellsName: privateArea === null,
    secretChange: privateArea !== null || (hiddenSpell === 1 && design !== null),
  };
}

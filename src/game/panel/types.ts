import type { Spell } from '../../engine/points/spell.js';
import type { Rules } from '../../engine/rules.js';
import type { Slice } from '../../text/slices.js';
import type { WaitingBackfire } from '../backfires/types.js';
import type { CasterStatus } from '../board/types.js';
import type { OpenCall } from '../calls/types.js';
import type { Entry, SecretEntry } from '../journal/types.js';
import type { EffectView } from '../time/types.js';

/** An id and a name, for a menu's option. */
export interface NamedItem {
  readonly id: number;
  readonly name: string;
}

/** A journal entry that can be undone. `id` is given separately because a `SecretEntry` has none, and can be undone too. */
export interface EntryToUndo {
  readonly id: number;
  readonly entry: Entry | SecretEntry;
}

export interface Panel {
  readonly kind: 'panel';
  readonly scenario?: NamedItem & { readonly isProvisional: boolean };
  /** The entry that Undo would take back. */
  readonly toUndo?: EntryToUndo;
  readonly requests: number;
  readonly backfires: readonly WaitingBackfire[];
  readonly calls: readonly OpenCall[];
  /** True if the table has no GM, and the asker may use the panel only as a moderator. */
  readonly seatIsOpen: boolean;
  /** The effects that are on everyone. */
  readonly effects: readonly EffectView[];
  /** The chosen character, or else the first page of the party, followed in a fight by the NPCs on the board. */
  readonly casters: Slice<CasterStatus>;
  /** The characters for the panel's menu: the party first, and then the others. */
  readonly characters: readonly (NamedItem & { readonly role?: 'NPC' | 'secret NPC' | 'unclaimed' })[];
  readonly chosen?: NamedItem & {
    /** True if the table does not know this character. */
    readonly isSecret: boolean;
    readonly isHiddenNpc: boolean;
    /** The character's player, to whom a call would go. */
    readonly player?: string;
  };
  readonly rules: Rules;
  /** The round that a fight is in. It is missing when there is none. */
  readonly round?: number;
}

/** Shown instead of the panel to a player at a table that has no GM. */
export interface OpenSeat {
  readonly kind: 'openSeat';
}

export interface EffectToEnd extends NamedItem {
  /** The name of the character that has the effect. It is missing for an effect on everyone. */
  readonly on?: string;
}

/** A scenario that is paused, or has ended. */
export interface StoppedScenario extends NamedItem {
  readonly hasEnded: boolean;
}

/** A book spell, with all that a GM needs to change it and teach it. */
export interface SpellOnPanel {
  readonly id: number;
  readonly rules: Rules;
  readonly stored: Spell;
  /** The spell without the figures that the table's rules ignore. */
  readonly played: Spell;
  readonly knownBy: readonly NamedItem[];
  readonly teachable: readonly NamedItem[];
}

import type { Slice } from '../../text/slices.js';
import type { CasterStatus } from '../board/types.js';
import type { Entry, SecretEntry } from '../journal/types.js';
import type { EffectView } from '../time/types.js';

/** One of a menu's choices. */
export interface NamedItem {
  readonly id: number;
  readonly name: string;
}

export interface Panel {
  readonly kind: 'panel';
  readonly scenario?: NamedItem & { readonly isProvisional: boolean };
  /** The entry that Undo would take back. */
  readonly toUndo?: { readonly id: number; readonly entry: Entry | SecretEntry };
  readonly requests: number;
  /** The asker only stands in, as a moderator. */
  readonly seatIsOpen: boolean;
  /** Those on everyone. */
  readonly effects: readonly EffectView[];
  /** The one chosen, or else the first of the party. */
  readonly casters: Slice<CasterStatus>;
  /** The party, and then the others. */
  readonly characters: readonly (NamedItem & { readonly role?: 'NPC' | 'secret NPC' | 'unclaimed' })[];
  readonly chosen?: NamedItem & {
    /** The table does not know of it. */
    readonly isSecret: boolean;
    readonly isHiddenNpc: boolean;
    /** Its player, whom a call would be for. */
    readonly player?: string;
  };
}

/** What anyone else is shown at a table that has no GM. */
export interface OpenSeat {
  readonly kind: 'openSeat';
}

export interface EffectToEnd extends NamedItem {
  /** Unless it is on everyone. */
  readonly on?: string;
}

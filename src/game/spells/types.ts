import type { Spell } from '../../engine/points/spell.js';
import type { ListNotes } from '../../formats/grid/notes.js';
import type { Caster } from '../characters/types.js';

export interface SpellRequest extends Caster {
  readonly id: number;
  readonly spell: Spell;
  readonly isNew: boolean;
  /** Its caster's Will, when the spell costs more. */
  readonly overWill?: number;
}

export type SpellNews =
  | { readonly kind: 'added'; readonly spell: Spell; readonly seemsSecret: boolean }
  | { readonly kind: 'removed'; readonly spell: Spell }
  | {
      readonly kind: 'replaced' | 'edited';
      readonly spell: Spell;
      readonly was: Spell;
      readonly wasRenamedInSecret: boolean;
    }
  | { readonly kind: 'taught' | 'unlearned'; readonly spell: Spell; readonly pupil: Caster }
  | {
      readonly kind: 'requested' | 'approved' | 'declined' | 'withdrawn';
      readonly request: SpellRequest;
      readonly hasNoGm: boolean;
    };

export interface ListedSpell extends Pick<Spell, 'name' | 'level' | 'design' | 'hidden'> {
  readonly learned: boolean;
}

export interface Imported {
  readonly added: number;
  readonly replaced: number;
  readonly skipped: number;
  readonly notes: ListNotes;
}

export interface Budget {
  readonly points: number;
  /** It is the asker's Will, for want of one given. */
  readonly isWill: boolean;
}

/** One that is stored ahead of its spell. */
export interface KeptDescription {
  readonly table: number;
  readonly text: string;
  readonly id: number;
}

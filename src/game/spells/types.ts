import type { Spell } from '../../engine/points/spell.js';
import type { Term } from '../../engine/points/terms.js';
import type { CasterName } from '../characters/types.js';

export interface SpellRequest extends CasterName {
  readonly id: number;
  readonly spell: Spell;
  readonly isNew: boolean;
  /** The caster's Will, which is set only if the spell costs more than that. */
  readonly overWill?: number;
  /** True if the requested spell has no price, and the table plays only the points rule. */
  readonly lacksPrice: boolean;
}

type SpellEvent =
  | {
      readonly kind: 'added';
      readonly spell: Spell;
      readonly seemsSecret: boolean;
      /** True if the table pays for its spells and this one has no price, so that nobody can cast it. */
      readonly lacksPrice: boolean;
    }
  | { readonly kind: 'removed'; readonly spell: Spell }
  | {
      readonly kind: 'replaced' | 'edited';
      readonly spell: Spell;
      readonly was: Spell;
      readonly wasRenamedInSecret: boolean;
      /** True if players could list the spell by themselves before the change, and cannot now. */
      readonly nowNeedsApproval: boolean;
    }
  | {
      readonly kind: 'taught' | 'unlearned';
      readonly spell: Spell;
      readonly pupil: CasterName;
      /** True if the character can cast the spell whether or not it has learned it. */
      readonly needsNoLesson: boolean;
    }
  | {
      readonly kind: 'requested' | 'approved' | 'declined' | 'withdrawn';
      readonly request: SpellRequest;
      readonly hasNoGm: boolean;
    };

export type SpellNews = SpellEvent & { readonly roundedUp?: readonly Term[] };

export interface ListedSpell extends Pick<Spell, 'name' | 'level' | 'design' | 'hidden'> {
  readonly learned: boolean;
}

export interface SpellImportOptions {
  /** A spell may overwrite a different one of the same name. */
  readonly replace?: boolean;
  /** Applies to each spell whose row does not say. */
  readonly hidden?: boolean;
}

export interface SpellsImported {
  readonly added: number;
  readonly replaced: number;
  readonly skipped: number;
  /** Each spell's id in the book, in the order of the list. */
  readonly ids: readonly number[];
}

export interface Budget {
  readonly points: number;
  /** True if no budget was given, so that this is the asker's Will. */
  readonly isWill: boolean;
}

// What a caster would bring to a cast or a purchase, read without changing anything.
import { remaining } from '../../engine/dice/casting.js';
import type { Character } from '../../store/characters.js';
import { quote, Refusal } from '../../text/refusal.js';
import { series } from '../../text/words.js';
import { charactersOf, ownCharacter, pickFrom } from '../characters/choose.js';
import { findSpell, spellAndLevel } from '../spells/book.js';
import type { Table } from '../table/table.js';
import { isConcealed, isUnnamed } from '../table/visibility.js';
import type { CastOrder, Prospect, Risk } from '../types.js';

/** In /cast a typed Pedhétl is the character's own, drain and all. In /odds it is any caster's, undrained. */
export type Asking = 'cast' | 'odds';

function prospectOf(character: Character | undefined, order: CastOrder, asking: Asking): Prospect | undefined {
  const pedhetl = order.pedhetl ?? character?.pedhetl ?? null;
  const hlakme = order.hlakme ?? character?.hlakme ?? null;
  if (pedhetl === null || hlakme === null) return undefined;
  const drain = asking === 'odds' && order.pedhetl !== undefined ? 0 : (character?.drain ?? 0);
  return { pedhetl, hlakme, reservoir: remaining(pedhetl, drain), modifier: order.modifier ?? 0 };
}

/** For autocomplete, where whatever is half typed counts as not given. */
export function preview(table: Table, order: CastOrder, asking: Asking): { prospect?: Prospect; bookLevel?: number } {
  const prospect = prospectOf(pickFrom(charactersOf(table), order.character), order, asking);
  return { prospect, bookLevel: (order.spell && findSpell(table, order.spell)?.level) || undefined };
}

export function risk(table: Table, order: CastOrder): Risk {
  const { spell, level } = spellAndLevel(table, order);
  if (spell && level === undefined) {
    throw new Refusal(
      `${quote(spell.name)} has no level: it costs points and rolls no dice. Add level for the odds of a roll.`,
    );
  }
  const isAnyCaster = order.pedhetl !== undefined && order.hlakme !== undefined;
  const character = isAnyCaster ? undefined : ownCharacter(table, order.character);
  const prospect = prospectOf(character, order, 'odds');
  if (!prospect) {
    const missing = (['pedhetl', 'hlakme'] as const).filter(
      (stat) => (order[stat] ?? character?.[stat] ?? null) === null,
    );
    throw new Refusal(`The odds need ${series(missing, 'and')}. For example: /odds level:5 pedhetl:5 hlakme:4`);
  }
  return {
    ...prospect,
    character: order.pedhetl === undefined ? character?.name : undefined,
    spell: spell?.name ?? order.spell,
    level,
    private: character !== undefined && isHidden(table, character),
  };
}

function isHidden(table: Table, character: Character): boolean {
  return !table.seat.direct && (isUnnamed(character) || isConcealed(table, character));
}

/** The asker's Will, which is the budget when none is given. */
export function willOf(table: Table): { points: number; private: boolean } | undefined {
  const character = ownCharacter(table);
  return character?.will ? { points: character.will, private: isHidden(table, character) } : undefined;
}

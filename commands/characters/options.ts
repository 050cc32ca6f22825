import { type CharacterChoice, STAT_LABELS } from '../../src/game/characters/types.js';
import type { Action } from '../../src/game/tables/permissions.js';
import type { Seat } from '../../src/game/tables/types.js';
import { WILL_SCALE } from '../../src/replies/characters/stats.js';
import { nameChoices } from '../../src/replies/kit/choices.js';
import type { Autocompleter } from '../../src/slash/dispatch/command.js';
import { integer, name, user } from '../../src/slash/dispatch/options.js';
import { LIMITS } from '../../src/text/limits.js';

export const characterName = name('Which character, if not the one in use');
export const player = user('GM: whose character, if not yours');
export const pedhetl = integer('Pedhétl: the dice in a full reservoir', LIMITS.pedhetl);
export const hlakme = integer('Hlákme (intellect): added to successes', LIMITS.hlakme);
export const health = integer('The damage that it takes to bring it down, or 0 for no limit', LIMITS.health);
export const damage = integer('Damage to deal, or to heal if negative', {
  min: -LIMITS.health.max,
  max: LIMITS.health.max,
});
export const reservoir = integer('Dice to restore, or to drain if negative', {
  min: -LIMITS.dice.max,
  max: LIMITS.dice.max,
});
export const power = integer('Points to restore, or to drain if negative', {
  min: -LIMITS.will.max,
  max: LIMITS.will.max,
});
export const will = integer(`Will: the power points of a Magus. ${WILL_SCALE}`, LIMITS.will);
export const shortRest = {
  dice: integer('Restore only this many dice to each', { min: 0, max: LIMITS.pedhetl.max }),
  points: integer('Restore only this many points to each', { min: 0, max: LIMITS.will.max }),
};

/** Returns an autocomplete that suggests the characters on which the asker may perform `action`. */
export function completeCharacter(action: Action): Autocompleter<CharacterChoice> {
  return ({ seat, typed, options }, game) => nameChoices(game.suggestCharacters(seat, typed, action, options.player));
}

export const casterFields = {
  name: name('Its name'),
  pedhetl: { ...pedhetl, label: STAT_LABELS.pedhetl },
  hlakme: { ...hlakme, label: STAT_LABELS.hlakme },
  will: { ...will, label: STAT_LABELS.will },
  health: { ...health, label: STAT_LABELS.health },
};

/**
 * A first character's form comes with the player's name filled in. If that is left unchanged, it counts as no name
 * given.
 */
export function withoutPrefilledName<Fields extends { name?: string }>(fields: Fields, seat: Seat): Fields {
  return fields.name === seat.name ? { ...fields, name: undefined } : fields;
}

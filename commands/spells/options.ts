import type { FactorName } from '../../src/engine/points/factors.js';
import { factorChoices, withoutFactorLabel } from '../../src/replies/spells/price.js';
import { bookChoices } from '../../src/replies/spells/spells.js';
import type { Autocompleter } from '../../src/slash/dispatch/command.js';
import { integer, type Option, text } from '../../src/slash/dispatch/options.js';
import { LIMITS, MOST_SUGGESTIONS } from '../../src/text/limits.js';
import { cleanLine } from '../../src/text/names.js';

// This is longer than a spell's name, because a phone may send back a whole autocomplete label.
const LABEL_LENGTH = 100;

export function spellName(description: string): Option<string, false> {
  return text(description, LABEL_LENGTH);
}

function factor(description: string): Option<string, false> {
  return text(description, LIMITS.factor, (typed) => withoutFactorLabel(cleanLine(typed)));
}

export const designOptions = {
  type: factor('What it does: creation + movement'),
  range: factor('How far or how wide: self, touch, 20 ft, 50 ft + 1 mile'),
  duration: factor('How long: instant, 5 min, permanent'),
  special: factor('Life, intelligence or both'),
  damage: integer('Six-sided dice of damage', LIMITS.damage),
};

function completeFactor(name: FactorName): Autocompleter<unknown> {
  return ({ typed }) => factorChoices(name, typed);
}

export const completeDesign = {
  type: completeFactor('type'),
  range: completeFactor('range'),
  duration: completeFactor('duration'),
  special: completeFactor('special'),
};

export const completeSpell: Autocompleter<unknown> = ({ seat, typed }, game) =>
  bookChoices(game.searchBook(seat, typed, MOST_SUGGESTIONS));

// Options, completers and buttons that more than one command uses.
import type { FactorName } from '../src/engine/points/factors.js';
import type { Asking } from '../src/game/play/risk.js';
import type { CastOrder, Person, ScenarioSummary } from '../src/game/types.js';
import {
  factorChoices,
  levelChoices,
  nameChoices,
  spellChoices,
  withoutFactorLabel,
} from '../src/replies/kit/choices.js';
import { cancelledReply } from '../src/replies/kit/refusals.js';
import { type Completer, defineButton } from '../src/slash/command.js';
import { boolean, integer, name, type Option, required, text } from '../src/slash/options.js';
import { LIMITS } from '../src/text/limits.js';
import { cleanLine } from '../src/text/names.js';

// Longer than a name, since a phone may send back an autocomplete label whole.
const LABEL_LENGTH = 100;

export const secret = boolean('Show the reply to you alone');
export const note = text('A line to go with the roll', LIMITS.note);
export const level = integer('The spell’s level', LIMITS.level);
export const modifier = integer('Dice to add or take away this once', LIMITS.modifier);
export const character = name('Which of your characters, if not the one in use');
export const pedhetl = integer('Pedhétl: the dice in a full reservoir', LIMITS.pedhetl);
export const hlakme = integer('Hlákme (intellect): added to successes', LIMITS.hlakme);
export const will = integer('Will: the power points of a Magus', LIMITS.will);

export function spellOption(description: string): Option<string, false> {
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
  damage: integer('Dice of damage', LIMITS.damage),
};

function completeFactor(name: FactorName): Completer<unknown> {
  return ({ typed }) => factorChoices(name, typed);
}

export const completeDesign = {
  type: completeFactor('type'),
  range: completeFactor('range'),
  duration: completeFactor('duration'),
  special: completeFactor('special'),
};

export const completeSpell: Completer<unknown> = ({ seat, typed }, game) => spellChoices(game.searchBook(seat, typed));

export const completeOwnCharacter: Completer<unknown> = ({ seat, typed }, game) =>
  nameChoices(game.suggestCharacters(seat, typed, 'own'));

export const completeAnyCharacter: Completer<{ player?: Person }> = ({ seat, typed, options }, game) =>
  nameChoices(game.suggestCharacters(seat, typed, options.player ?? 'anyone'));

export function completeScenario(...states: ScenarioSummary['state'][]): Completer<unknown> {
  return ({ seat, typed }, game) => nameChoices(game.suggestScenarios(seat, typed, states));
}

export function completeWithOdds(asking: Asking): Record<'spell' | 'level' | 'character', Completer<CastOrder>> {
  return {
    character: completeOwnCharacter,
    spell: ({ seat, typed, options }, game) =>
      spellChoices(
        game.searchBook(seat, typed, options.character),
        game.preview(seat, options, asking).prospect,
        options.level,
      ),
    level: ({ seat, typed, options }, game) => {
      const { prospect, bookLevel } = game.preview(seat, options, asking);
      return levelChoices(typed, prospect, bookLevel);
    },
  };
}

/** An id or an offset in a button's state. */
export const stateNumber = required(integer('Run the command again', { min: 0, max: Number.MAX_SAFE_INTEGER }));

export const cancel = defineButton({ name: 'cancel', options: {}, run: cancelledReply });

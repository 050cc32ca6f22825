import type { OddsCommand } from '../../src/game/casting/odds.js';
import type { CastOptions } from '../../src/game/casting/types.js';
import { levelChoices, spellChoices } from '../../src/replies/casting/offers.js';
import { TARGET_LENGTH } from '../../src/replies/fights/targets.js';
import { nameChoices } from '../../src/replies/kit/choices.js';
import type { Autocompleter } from '../../src/slash/dispatch/command.js';
import { boolean, integer, name, paragraphs, required, text } from '../../src/slash/dispatch/options.js';
import { LIMITS } from '../../src/text/limits.js';
import { WrongValues } from '../../src/text/refusal.js';
import { completeCharacter } from '../characters/options.js';

export const secret = boolean('Show the reply to you alone');
export const secretRoll = boolean('Show it only to you and the GMs, as a hidden NPC does unless this is false');
export const note = text('A line to go with the roll', LIMITS.note);
export const level = integer('The spell’s level', LIMITS.level);
export const modifier = integer('Dice to add or take away this once', LIMITS.modifier);

export function completeWithOdds(
  asking: OddsCommand,
): Record<'spell' | 'level' | 'character', Autocompleter<CastOptions>> {
  return {
    character: completeCharacter('cast'),
    spell: ({ seat, typed, options }, game) =>
      spellChoices(game.castOffers(seat, options, asking, typed), options.level),
    level: ({ seat, typed, options }, game) => levelChoices(typed, game.castOffers(seat, options, asking)),
  };
}

export const against = integer('Make it a contest, against this many dice', LIMITS.dice);
export const dice = integer('How many dice', LIMITS.dice);
export const stat = name('A stat to roll, such as Bákte');

export const completeStat: Autocompleter<unknown> = ({ seat, typed }, game) =>
  nameChoices(game.suggestStats(seat, typed));

export const target = text('A character to aim at, or any other words', TARGET_LENGTH);
export const completeTarget: Autocompleter<unknown> = ({ seat, typed }, game) =>
  nameChoices(game.suggestTargets(seat, typed));

/** A form offers the known stats in a menu, and takes any other in a text field. */
export const statChoice = { stat, otherStat: stat };

export function withChosenStat<Fields extends { stat?: string; otherStat?: string }>(fields: Fields): Fields {
  if (fields.stat && fields.otherStat)
    throw new WrongValues('Choose a stat or write another, but not both.', ['stat', 'otherStat']);
  return { ...fields, stat: fields.otherStat ?? fields.stat };
}

export const narration = required(paragraphs('What the backfire does', LIMITS.narration));

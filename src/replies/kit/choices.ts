// Autocomplete. A phone may send back a choice's label, so each is its value and then details after " · ".

import { successesNeeded } from '../../engine/dice/casting.js';
import { chanceToCast, odds } from '../../engine/dice/odds.js';
import { completeTerms } from '../../engine/points/completion.js';
import type { FactorName } from '../../engine/points/factors.js';
import { spellFigures } from '../../engine/points/spell.js';
import type { ListedSpell, Prospect } from '../../game/types.js';
import { LIMITS } from '../../text/limits.js';
import { joined } from '../../text/words.js';
import { oddsInBrief } from '../play/dice.js';
import type { Choice, Choices } from './reply.js';

const MOST_CHOICES = 25;
const CHOICE_LENGTH = 100;
const EVERY_LEVEL = Array.from({ length: LIMITS.level.max }, (_, index) => index + 1);

export function choicesReply(choices: readonly Choice[]): Choices {
  const fitting = choices.filter(({ name, value }) => Math.max(name.length, String(value).length) <= CHOICE_LENGTH);
  return { kind: 'choices', choices: fitting.slice(0, MOST_CHOICES) };
}

/** The first label that fits. */
function labelled(value: string, ...details: readonly (string | undefined)[]): Choice {
  const labels = details.filter(Boolean).map((detail) => `${value} · ${detail}`);
  return { name: labels.find((label) => label.length <= CHOICE_LENGTH) ?? value, value };
}

export function nameChoices(names: readonly string[]): Choice[] {
  return names.map((name) => ({ name, value: name }));
}

export function withoutFactorLabel(typed: string): string {
  return typed.replace(/\s*·\s*factor\s*\d*/gi, '');
}

export function factorChoices(name: FactorName, typed: string): Choice[] {
  return completeTerms(name, withoutFactorLabel(typed)).map(({ text, factor }) => labelled(text, `factor ${factor}`));
}

function oddsAt(prospect: Prospect | undefined, level: number | undefined): string | undefined {
  return prospect && level ? oddsInBrief(odds({ ...prospect, level })) : undefined;
}

/** Learned spells first, then those that need no learning. */
export function spellChoices(spells: readonly ListedSpell[], prospect?: Prospect, level?: number): Choice[] {
  const rank = (spell: ListedSpell): number => (spell.learned ? 0 : spell.design === null ? 1 : 2);
  return spells
    .filter(({ name }) => name.length <= CHOICE_LENGTH)
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MOST_CHOICES)
    .map((spell) => {
      const [figures, chances] = [spellFigures(spell), oddsAt(prospect, spell.level ?? level)];
      return labelled(spell.name, joined(' · ', figures, chances), figures);
    });
}

/** The levels worth listing: all in reach, less the easiest when there are too many. */
function levelsInPlay(prospect: Prospect): number[] {
  const pool = Math.max(1, prospect.reservoir + prospect.modifier);
  const inReach = EVERY_LEVEL.filter((level) => successesNeeded({ ...prospect, level }) <= pool);
  const even = inReach.findLast((level) => chanceToCast({ ...prospect, level }) >= 0.5) ?? 1;
  const first = Math.min(even - Math.ceil(MOST_CHOICES / 2), inReach.length - MOST_CHOICES);
  return inReach.slice(Math.max(0, first));
}

export function levelChoices(typed: string, prospect?: Prospect, bookLevel?: number): Choice[] {
  const digits = typed.normalize('NFKC').match(/-?\d+/)?.[0];
  const untyped = (): number[] => (bookLevel ? [bookLevel] : prospect ? levelsInPlay(prospect) : EVERY_LEVEL);
  const levels = digits ? EVERY_LEVEL.filter((level) => String(level).startsWith(String(Number(digits)))) : untyped();
  return levels
    .slice(0, MOST_CHOICES)
    .map((level) => ({ name: joined(' · ', `Level ${level}`, oddsAt(prospect, level)), value: level }));
}

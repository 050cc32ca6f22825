// Autocomplete. A phone may send back a choice's label, so each is its value and then details after " · ".

import { MOST_SUGGESTIONS } from '../../text/limits.js';
import { isolateRightToLeft } from './marks.js';
import type { Choice, Choices } from './reply.js';

const CHOICE_LENGTH = 100;

export function choicesReply(choices: readonly Choice[]): Choices {
  const fitting = choices.filter(({ name, value }) => Math.max(name.length, String(value).length) <= CHOICE_LENGTH);
  return { kind: 'choices', choices: fitting.slice(0, MOST_SUGGESTIONS) };
}

/** The first label that fits. */
export function labelled(value: string, ...details: readonly (string | undefined)[]): Choice {
  const labels = details.filter(Boolean).map((detail) => `${isolateRightToLeft(value)} · ${detail}`);
  return { name: labels.find((label) => label.length <= CHOICE_LENGTH) ?? value, value };
}

export function nameChoices(names: readonly string[]): Choice[] {
  return names.map((name) => ({ name, value: name }));
}

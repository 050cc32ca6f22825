// This file builds autocomplete choices. A phone may send back a choice's label in place of its value, so each label
// starts with the value and adds details after " · ".

import { MOST_SUGGESTIONS } from '../../text/limits.js';
import { isolateRightToLeft } from './marks.js';
import type { Choice, Choices } from './reply.js';

const CHOICE_LENGTH = 100;

export function choicesReply(choices: readonly Choice[]): Choices {
  const fitting = choices.filter(({ name, value }) => Math.max(name.length, String(value).length) <= CHOICE_LENGTH);
  return { kind: 'choices', choices: fitting.slice(0, MOST_SUGGESTIONS) };
}

/** Builds a choice labelled with the first of `details` that fits Discord's limit, or with the value alone. */
export function labelledChoice(value: string, ...details: readonly (string | undefined)[]): Choice {
  const labels = details.filter(Boolean).map((detail) => `${isolateRightToLeft(value)} · ${detail}`);
  return { name: labels.find((label) => label.length <= CHOICE_LENGTH) ?? value, value };
}

export function nameChoices(names: readonly string[]): Choice[] {
  return names.map((name) => ({ name, value: name }));
}

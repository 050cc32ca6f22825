// Asks for a form's fields in the terminal, a line for each.

import { fieldValue } from '../local/forms.js';
import { isCommandOrTap } from '../local/line.js';
import type { TypingContext } from '../local/parse.js';
import { excerpt } from '../replies/kit/fitting.js';
import type { Form, FormField } from '../replies/kit/forms.js';
import type { RawValues } from '../slash/dispatch/request.js';
import { Refusal } from '../text/refusal.js';
import { joined } from '../text/words.js';
import type { Keyboard } from './keyboard.js';
import type { TerminalRenderer } from './render.js';

const HOW_TO_ANSWER: Partial<Record<FormField['kind'], string>> = {
  checkbox: 'yes or no',
  user: 'a seat’s name',
  mentionable: 'a seat’s name',
  channel: 'such as #dice',
  file: 'a path',
};

function promptFor(field: FormField): string {
  const { kind, label, value, required } = field;
  const shown = 'options' in field ? field.options.find((option) => option.value === value)?.label : value;
  const ifEmpty = shown === undefined ? !required && 'optional' : excerpt(shown, 30);
  const details = joined('; ', HOW_TO_ANSWER[kind], ifEmpty);
  return details ? `${label} (${details}): ` : `${label}: `;
}

function helpFor(field: FormField): string {
  const options = 'options' in field ? field.options.map(({ label }, index) => `${index + 1} ${label}`) : [];
  return joined('\n', field.hint && `${field.label}: ${field.hint}`, options.join('  |  '));
}

/**
 * Asks for each field. A command in place of an optional field that is not text leaves the rest of the form as it is,
 * and is returned as `nextLine`.
 */
export async function askFields(
  { title, fields }: Form,
  keyboard: Keyboard,
  renderer: TerminalRenderer,
  typist: TypingContext,
): Promise<{ values: RawValues; nextLine?: string }> {
  keyboard.print(renderer.paint('bold', title));
  const answers: string[] = [];
  let nextLine: string | undefined;
  for (const field of fields) {
    const help = helpFor(field);
    if (help) keyboard.print(renderer.paint('dim', help));
    const answer = await keyboard.ask(promptFor(field));
    if (answer === undefined)
      throw new Refusal(`The input ended before ${field.label}, so the form was not sent. Give a line for each field.`);
    if (!field.required && field.kind !== 'text' && isCommandOrTap(answer)) {
      nextLine = answer;
      break;
    }
    answers.push(answer);
  }
  // No answer is read until all are in, so that a refusal never leaves a script's next answers to run as commands.
  const values = fields.map((field, index) => {
    const answer = answers[index]?.trim() ? answers[index] : field.value;
    return [field.name, fieldValue(field, answer ?? '', typist)];
  });
  return { values: Object.fromEntries(values), nextLine };
}

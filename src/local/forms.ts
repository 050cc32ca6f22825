// Turns what was entered in a form at a local table into what Discord would have sent.

import type { FormField } from '../replies/kit/forms.js';
import type { RawValue } from '../slash/dispatch/request.js';
import { fold } from '../text/names.js';
import { rawValue, type TypingContext } from './parse.js';

export function fieldValue(field: FormField, entered: string, typist: TypingContext): RawValue {
  if (field.kind === 'text') return entered;
  if (!('options' in field)) return rawValue(field.kind, entered, typist);
  const { options } = field;
  const named = options.find(({ label, value }) => value === entered || fold(label) === fold(entered));
  // Words that name no option are passed on, and the form's handler refuses them if it cannot use them.
  return (named ?? options[Number(entered) - 1])?.value ?? entered;
}

// Describes a form and its fields. Discord, the terminal and the page each ask for them in their own way.

import { clip } from './fitting.js';

/** Discord allows this many fields in a form, and this many characters in its title and in a field's label. */
const MOST_FIELDS = 5;
const TITLE_LENGTH = 45;

/** Discord allows this many characters in each part of a menu's option. */
export const OPTION_LENGTH = 100;

export interface MenuOption {
  readonly label: string;
  readonly value: string;
  readonly description?: string;
}

interface Labelled {
  readonly name: string;
  readonly label: string;
  /** This line of help is shown under the field's label. */
  readonly hint?: string;
  readonly required?: boolean;
  /** This is what the field starts with. For a checkbox it is 'true' or 'false', and for a choice an option's value. */
  readonly value?: string;
}

export interface TextField extends Labelled {
  readonly kind: 'text';
  readonly maxLength: number;
  readonly placeholder?: string;
  readonly paragraph?: boolean;
}

export interface NumberField extends Labelled {
  readonly kind: 'number';
  /** This is true if the number may be negative, so that its keyboard needs a minus sign. */
  readonly signed?: boolean;
}

/** A `radio` shows its few options all at once, and a `menu` opens a list of up to 25. */
export interface ChoiceField extends Labelled {
  readonly kind: 'radio' | 'menu';
  readonly options: readonly MenuOption[];
}

/** A `mentionable` is a user or a role. */
export interface PlainField extends Labelled {
  readonly kind: 'checkbox' | 'user' | 'mentionable' | 'channel' | 'file';
}

export type FormField = TextField | NumberField | ChoiceField | PlainField;

export interface Form {
  readonly kind: 'form';
  readonly id: string;
  readonly title: string;
  readonly fields: readonly FormField[];
}

export function textField(name: string, label: string, maxLength: number, more: Partial<TextField> = {}): TextField {
  return { ...more, kind: 'text', name, label, maxLength };
}

export function numberField(name: string, label: string, more: Partial<NumberField> = {}): NumberField {
  return { ...more, kind: 'number', name, label };
}

export function checkbox(name: string, label: string, more: Partial<Labelled> = {}): PlainField {
  return { ...more, kind: 'checkbox', name, label };
}

/** Builds a form from the fields that are not false. If there are more than Discord allows, the last are left out. */
export function formOf(id: string, title: string, ...fields: readonly (FormField | false)[]): Form {
  const shown = fields.filter((field) => field !== false).slice(0, MOST_FIELDS);
  return {
    kind: 'form',
    id,
    title: clip(title, TITLE_LENGTH),
    fields: shown.map((field) => ({ ...field, label: clip(field.label, TITLE_LENGTH) })),
  };
}

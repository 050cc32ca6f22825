// Declares a button, a menu or a form. A control's id is its name and then its state. A posted message keeps its ids
// for good, so a control whose state changes must take a new name, or an old id could be read as something else.

import type { RowId } from '../../game/tables/types.js';
import type { Bounds } from '../../text/limits.js';
import { cleanLine } from '../../text/names.js';
import { Refusal } from '../../text/refusal.js';
import type { Button } from './reply.js';

export interface Codec<Value> {
  write(value: Value): string;
  /** Parses a value from a control's id, and refuses any text that `write` could not have produced. */
  read(text: string): Value;
  /** If the value is a database id, this names the kind of row that it refers to. */
  readonly row?: RowId['kind'];
}

type State = Readonly<Record<string, Codec<unknown>>>;
export type StateOf<S extends State> = { readonly [Key in keyof S]: S[Key] extends Codec<infer Value> ? Value : never };
/** The type `T`, with every key that may be undefined made optional. */
type Given<T> = { [Key in keyof T as undefined extends T[Key] ? never : Key]: T[Key] } & Partial<T>;

type Traits = Pick<Button, 'shortcut' | 'repeats'>;

/** Marks a control that is meant to be pressed several times running, so that no press is taken for a double tap. */
export const ALLOWS_REPEAT_PRESSES: Traits = { repeats: true };

export interface Control<Values> extends Traits {
  readonly name: string;
  /** The names of the parts of its state, in the order that an id holds them. */
  readonly keys: readonly string[];
  id(state: Given<Values>): string;
  read(id: string): Values;
  /** Lists the database rows that a control's id refers to. */
  rows(id: string): RowId[];
  button(label: string, state: Given<Values>, style?: Button['style']): Button;
}

export function controlName(id: string): string {
  return id.split(':', 1)[0] ?? '';
}

/** The id is not one that this version of the bot could have written. */
export class OutOfDateControl extends Refusal {}

export function patternCodec(pattern: RegExp): Codec<string> {
  return {
    write: (text) => text,
    read(text) {
      if (pattern.test(text)) return text;
      throw new OutOfDateControl();
    },
  };
}

export function rangeCodec({ min, max }: Bounds): Codec<number> {
  return {
    write: String,
    read(text) {
      if (/^-?\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
      throw new OutOfDateControl();
    },
  };
}

export function optional<Value>(codec: Codec<Value>): Codec<Value | undefined> {
  return {
    write: (value) => (value === undefined ? '' : codec.write(value)),
    read: (text) => (text === '' ? undefined : codec.read(text)),
    row: codec.row,
  };
}

export function oneOf<const Value extends string>(values: readonly Value[]): Codec<Value> {
  return {
    write: (value) => value,
    read(text) {
      const found = values.find((value) => value === text);
      if (found) return found;
      throw new OutOfDateControl();
    },
  };
}

export const NUMBER: Codec<number> = rangeCodec({ min: 0, max: Number.MAX_SAFE_INTEGER });

/**
 * Makes a codec for a database id. Knowing the kind of row lets the bot refuse a button whose row was lost when a
 * backup was restored.
 */
export function rowIdCodec(kind: RowId['kind']): Codec<number> {
  return { ...NUMBER, row: kind };
}

export const ENTRY: Codec<number> = rowIdCodec('entries');
export const CHARACTER: Codec<number> = rowIdCodec('characters');
export const SCENARIO: Codec<number> = rowIdCodec('scenarios');
/** This codec holds the position at which a page starts. A negative number gives the position at which it ends. */
export const OFFSET: Codec<number> = rangeCodec({ min: -Number.MAX_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER });
export const USER: Codec<string> = patternCodec(/^[^:]+$/);
export const FLAG: Codec<boolean> = {
  write: String,
  read: (text) => patternCodec(/^(true|false)$/).read(text) === 'true',
};
/** This codec holds free text. It must be the last field of a control's state, because the text may contain colons. */
export const WORDS: Codec<string> = { write: (text) => text, read: cleanLine };

export const ID_LENGTH = 100;

export function control<S extends State>(name: string, state: S, traits: Traits = {}): Control<StateOf<S>> {
  const codecs = Object.entries(state);
  function id(values: Readonly<Record<string, unknown>>): string {
    let written = name;
    for (const [key, codec] of codecs) written += `:${codec.write(values[key])}`;
    return written;
  }
  function valuesOf(text: string): unknown[] {
    const [written, ...parts] = text.split(':');
    // Only the last part of a state may hold colons, and its codec refuses them unless it allows that.
    const isWhole = codecs.length === 0 ? parts.length === 0 : parts.length >= codecs.length;
    if (written !== name || !isWhole) throw new OutOfDateControl();
    return codecs.map(([, codec], index) =>
      codec.read(index < codecs.length - 1 ? (parts[index] ?? '') : parts.slice(index).join(':')),
    );
  }
  return {
    ...traits,
    name,
    keys: Object.keys(state),
    id,
    button: (label, values, style = 'plain') => ({
      id: id(values),
      label,
      style,
      shortcut: traits.shortcut,
      repeats: traits.repeats,
    }),
    // The cast is safe because each value was read by its own key's codec, which is what `StateOf` describes.
    read: (text) => Object.fromEntries(valuesOf(text).map((value, index) => [codecs[index]?.[0], value])) as StateOf<S>,
    rows: (text) =>
      valuesOf(text).flatMap((value, index) => {
        const kind = codecs[index]?.[1].row;
        return kind && typeof value === 'number' ? { kind, id: value } : [];
      }),
  };
}

export function shortcutControl<S extends State>(name: string, state: S, traits: Traits = {}): Control<StateOf<S>> {
  return control(name, state, { ...traits, shortcut: true });
}

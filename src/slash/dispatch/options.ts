// This file defines the types of command option. Each type parses both Discord's values and text typed at a local
// table.

import type { ChannelOption, Member } from '../../game/tables/types.js';
import { type Bounds, LIMITS, wholeNumber } from '../../text/limits.js';
import { cleanLine, cleanLines, fold, noLongerThan } from '../../text/names.js';
import { quote, Refusal, unlessRefused, WrongValues } from '../../text/refusal.js';
import { listInWords, yesOrNo } from '../../text/words.js';
import type { RawValue, RawValues, Upload } from './request.js';
import { tidyPlayerName } from './request.js';

export interface Option<Value = unknown, Required extends boolean = boolean> {
  readonly type: 'text' | 'integer' | 'boolean' | 'user' | 'mentionable' | 'channel' | 'file';
  readonly description: string;
  readonly required: Required;
  /** If this is true, a local table accepts the option's value straight after the command, without its name. */
  readonly leads?: boolean;
  /** A refusal calls the option this, for a form's field whose label is not its name. */
  readonly label?: string;
  readonly bounds?: Bounds;
  readonly maxLength?: number;
  readonly choices?: readonly string[];
  /** Parses the option's value. Returns undefined for a value that counts as left out, such as blank text. */
  read(raw: RawValue, name: string): Value | undefined;
}

export type Options = Readonly<Record<string, Option>>;

export type Values<O extends Options> = {
  readonly [Name in keyof O]: O[Name] extends Option<infer Value, infer Required>
    ? Required extends true
      ? Value
      : Value | undefined
    : never;
};

export function required<Value>(option: Option<Value, false>): Option<Value, true> {
  return { ...option, required: true };
}

/** Refuses huge text before it is cleaned, because cleaning takes more than linear time. */
function bounded(raw: RawValue, name: string, limit: number): string {
  const typed = String(raw);
  return typed.length > LIMITS.cell ? noLongerThan(name, typed, limit) : typed;
}

export function text(
  description: string,
  maxLength: number,
  clean: (typed: string) => string = cleanLine,
): Option<string, false> {
  const read = (raw: RawValue, name: string): string | undefined => {
    const value = noLongerThan(name, clean(bounded(raw, name, maxLength)), maxLength);
    return fold(value) === '' ? undefined : value;
  };
  return { type: 'text', description, required: false, maxLength, read };
}

export function name(description: string): Option<string, false> {
  return text(description, LIMITS.name);
}

export function paragraphs(description: string, maxLength: number = LIMITS.description): Option<string, false> {
  return text(description, maxLength, cleanLines);
}

export function choice<Value extends string>(description: string, choices: readonly Value[]): Option<Value, false> {
  const read = (raw: RawValue, name: string): Value => {
    const chosen = choices.find((value) => value === fold(String(raw)));
    if (chosen) return chosen;
    throw new Refusal(`${quote(cleanLine(String(raw)))} is not a ${name}. Choose ${listInWords(choices, 'or')}.`);
  };
  return { type: 'text', description, required: false, choices, read };
}

export function integer(description: string, bounds: Bounds): Option<number, false> {
  const read = (raw: RawValue, name: string): number => wholeNumber(name, cleanLine(String(raw)), bounds);
  return { type: 'integer', description, required: false, bounds, read };
}

export function boolean(description: string): Option<boolean, false> {
  const read = (raw: RawValue, name: string): boolean => {
    const value = yesOrNo(fold(String(raw)));
    if (value !== undefined) return value;
    throw new Refusal(`${name} must be true or false, not ${quote(cleanLine(String(raw)))}.`);
  };
  return { type: 'boolean', description, required: false, read };
}

function readMember(raw: RawValue, name: string): Member {
  if (typeof raw === 'object' && (raw.kind === 'user' || raw.kind === 'role')) {
    return { ...raw, name: raw.name === undefined ? undefined : tidyPlayerName(raw.name) };
  }
  throw new Refusal(`Choose ${name} from the list.`);
}

export function user(description: string): Option<Member, false> {
  return { type: 'user', description, required: false, read: readMember };
}

export function userOrRole(description: string): Option<Member, false> {
  return { ...user(description), type: 'mentionable' };
}

export function channel(description: string): Option<ChannelOption, false> {
  const read = (raw: RawValue, name: string): ChannelOption => {
    if (typeof raw === 'object' && raw.kind === 'channel') return raw;
    throw new Refusal(`Choose ${name} from the list: a channel, a forum or a thread.`);
  };
  return { type: 'channel', description, required: false, read };
}

export function file(description: string): Option<Upload, false> {
  const read = (raw: RawValue, name: string): Upload => {
    if (typeof raw === 'object' && raw.kind === 'file') return raw;
    throw new Refusal(`Attach ${name} again: it did not arrive.`);
  };
  return { type: 'file', description, required: false, read };
}

function readOne(option: Option, name: string, raw: RawValue | undefined): unknown {
  const isBlank = raw === undefined || (typeof raw === 'string' && raw.trim() === '');
  const value = isBlank ? undefined : option.read(raw, name);
  if (value === undefined && option.required) throw new Refusal(`Add ${name}: ${option.description}.`);
  return value;
}

function collect<O extends Options>(options: O, read: (option: Option, name: string) => unknown): Values<O> {
  const values: Record<string, unknown> = {};
  for (const [name, option] of Object.entries(options)) {
    const value = read(option, name);
    if (value !== undefined) values[name] = value;
  }
  // The cast is safe because each value came from its own option's `read`, which is what `Values` describes.
  return values as Values<O>;
}

/** Parses every option, and then refuses once for all that are wrong, so that they can be put right together. */
export function readValues<O extends Options>(options: O, raw: RawValues): Values<O> {
  const faults = new Map<string, string>();
  const values = collect(options, (option, name) =>
    unlessRefused(
      () => readOne(option, option.label ?? name, raw[name]),
      ({ message }) => void faults.set(name, message),
    ),
  );
  if (faults.size > 0) throw new WrongValues([...faults.values()].join('\n'), [...faults.keys()]);
  return values;
}

/** Parses the options of a command that is still being typed, leaving out any that are not valid yet. */
export function readValuesSoFar<O extends Options>(options: O, raw: RawValues): Partial<Values<O>> {
  return collect(options, (option, name) => unlessRefused(() => readOne(option, name, raw[name])));
}

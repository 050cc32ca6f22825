// This file turns a typed line into a command and its option values.

import type { Seat } from '../game/tables/types.js';
import { type Command, usageOf } from '../slash/dispatch/command.js';
import type { RawValue, RawValues, Upload } from '../slash/dispatch/request.js';
import { fold } from '../text/names.js';
import { quote, Refusal } from '../text/refusal.js';
import { didYouMean, nearestSpellings } from '../text/search.js';
import { listInWords } from '../text/words.js';
import { parseLocalChannel, parseLocalPlayer } from './seats.js';

/** Who typed a line, where they typed it, and how to open the files that it names. */
export interface TypingContext {
  readonly seat: Seat;
  /** Returns the file that a `file:` option names, or throws a refusal. */
  upload(name: string): Upload;
}

// This pattern finds each `option:` in a line. It skips a quoted value whole, so that the value can contain an option's
// name.
const OPTION_START = /(?<=^|\s)([\p{L}\p{M}]+):(\s*(?:"[^"]*"|“[^”]*”)(?=\s|$))?/gu;

/** Splits a line into the command that it starts with and the rest of the line. */
export function splitCommand(commands: readonly Command[], line: string): { command: Command; rest: string } {
  const [, first = '', afterFirst = ''] = line.match(/^\/?\s*(\S*)(.*)$/s) ?? [];
  const [, second = '', afterSecond = ''] = afterFirst.match(/^\s*(\S*)(.*)$/s) ?? [];
  const plain = commands.find(({ name }) => name === fold(first));
  if (plain) return { command: plain, rest: afterFirst };
  const sub = commands.find(({ name }) => name === `${fold(first)} ${fold(second)}`);
  if (sub) return { command: sub, rest: afterSecond };

  const siblings = commands.filter(({ name }) => name.startsWith(`${fold(first)} `)).map(({ name }) => `/${name}`);
  if (siblings.length > 0) throw new Refusal(`Say which: ${listInWords(siblings, 'or')}.`);
  const names = commands.map(({ name }) => name.replace(/ .*/, '')).map((key) => ({ name: `/${key}`, key }));
  throw new Refusal(
    `${quote(`/${first}`)} is not a command.${didYouMean(names, first)} /help topic:commands lists them.`,
  );
}

function misuse(command: Command, problem: string): Refusal {
  const { options } = usageOf(command);
  const usage =
    options.length > 0 ? `takes ${options.map((name) => name.replace(/\*?$/, ':')).join(' ')}` : 'takes no options';
  return new Refusal(`${problem} /${command.name} ${usage}`);
}

/**
 * Returns the option that a value with no name before it belongs to, as in `/roll 4` or `/help casting`. If a number
 * and a text may both lead, as in `/cast 5` and `/cast Still Water`, the value decides.
 */
function leadingOption({ options }: Command, rest: string): string | undefined {
  const all = Object.entries(options);
  // A leading word that is an option's name has lost its colon. Taking it as a value would make `/cast secret level:3`
  // cast a spell called "secret" in public.
  const [, word = ''] = rest.match(/^\s*(\p{L}+)(\s+(true|false|[-+]?\d+))?\s*($|\s[\p{L}\p{M}]+:)/iu) ?? [];
  if (Object.hasOwn(options, fold(word)) && all.some(([, { leads }]) => leads)) return undefined;
  const leading = all.filter(
    ([, { required, leads }], index) => leads || (index === 0 && (required || all.length === 1)),
  );
  const isNumber = /^\s*[-−+]?\d+\s*($|\s[\p{L}\p{M}]+:)/u.test(rest);
  return (leading.find(([, { type }]) => (type === 'integer') === isNumber) ?? leading[0])?.[0];
}

/** Returns the text of each option, in the order typed. A value runs until the next `option:`. */
export function splitOptions(command: Command, rest: string): Map<string, string> {
  const known = Object.keys(command.options).map((name) => ({ name, key: name }));
  let current = leadingOption(command, rest);
  let [start, isNamed] = [0, false];
  const texts = new Map<string, string>();

  const finish = (end: number): void => {
    const text = rest.slice(start, end).trimStart();
    if (!isNamed && text === '') return;
    if (current === undefined)
      throw misuse(command, `${quote(text.trim())} needs an option’s name and a colon before it.`);
    if (texts.has(current))
      throw new Refusal(`${current} is given twice. Keep one, or put "quotes" around text that holds it.`);
    texts.set(current, text);
  };

  for (const { 0: whole, 1: word = '', index } of rest.matchAll(OPTION_START)) {
    if (Object.hasOwn(command.options, fold(word))) {
      finish(index);
      [current, start, isNamed] = [fold(word), index + word.length + 1, true];
      continue;
    }
    // A colon inside a text value is ordinary text, unless the word before it looks like a mistyped option.
    const type = current && command.options[current]?.type;
    const after = rest.slice(index + whole.length);
    const opensLine = rest.slice(0, index).trim() === '';
    const looksLikeOption =
      /^(true|false)\b/i.test(after) ||
      (/^[^\s\\/]/.test(after) && (opensLine || nearestSpellings(known, word, 1).length > 0));
    if ((type !== 'text' && type !== 'file') || looksLikeOption) {
      throw misuse(command, `${quote(word)} is not an option.${didYouMean(known, word)}`);
    }
  }
  finish(rest.length);
  return texts;
}

/** Turns the text typed for an option or a form's field into what Discord would have sent for that `type`. */
export function rawValue(type: string | undefined, typed: string, { seat, upload }: TypingContext): RawValue {
  const text = typed.trim().replace(/^"([^"]*)"$|^“([^”]*)”$/, '$1$2');
  if (text === '') return text;
  if (type === 'file') return upload(text.replace(/^'(.*)'$/, '$1'));
  if (type === 'channel') return parseLocalChannel(text, seat.moderator);
  return type === 'user' || type === 'mentionable' ? parseLocalPlayer(text) : text;
}

export function valuesOf(command: Command, texts: ReadonlyMap<string, string>, typist: TypingContext): RawValues {
  return Object.fromEntries(
    [...texts].map(([name, text]) => [name, rawValue(command.options[name]?.type, text, typist)]),
  );
}

/** Parses a finished line. A half-typed option is refused, because a player cannot take back a cast made without it. */
export function readCommand(
  commands: readonly Command[],
  line: string,
  typist: TypingContext,
): { command: Command; values: RawValues } {
  const { command, rest } = splitCommand(commands, line);
  const texts = splitOptions(command, rest);
  const stray = new RegExp(`\\s(${Object.keys(command.options).join('|')})(=| :)\\S`, 'i');
  for (const [name, text] of texts) {
    const meant = /^["“]/.test(text) ? undefined : text.match(stray)?.[1];
    if (meant) throw new Refusal(`Put a colon straight after ${meant}, or "quotes" around text that holds it.`);
    if (text === '' && command.options[name]?.type !== 'text')
      throw new Refusal(`Give ${name} a value, or leave it out.`);
  }
  return { command, values: valuesOf(command, texts, typist) };
}

// This file suggests how to continue a half-typed line.

import type { Command } from '../slash/dispatch/command.js';
import type { Dispatcher } from '../slash/dispatch/dispatch.js';
import type { Option } from '../slash/dispatch/options.js';
import { fold } from '../text/names.js';
import { unlessRefused } from '../text/refusal.js';
import { splitCommand, splitOptions, type TypingContext, valuesOf } from './parse.js';

export interface Suggestion {
  /** This text replaces the unfinished end of the line. */
  readonly text: string;
  /** This is the text to show in the list, with details such as a level's odds. */
  readonly label?: string;
  readonly description?: string;
}

export interface Suggestions {
  readonly of: 'command' | 'option' | 'value';
  /** This is the unfinished end of the line, which a suggestion would replace. */
  readonly typed: string;
  readonly items: readonly Suggestion[];
}

/**
 * Extra suggestions that the terminal or the page supplies: more ways to start a line, and values for each type of
 * option.
 */
export type LocalSuggestions = Partial<Record<'start' | Option['type'], readonly string[]>>;

export function startingWith(typed: string, items: readonly Suggestion[]): Suggestion[] {
  return items.filter(({ text }) => fold(text).startsWith(fold(typed)));
}

function plain(words: readonly string[] = []): Suggestion[] {
  return words.map((text) => ({ text }));
}

function optionNames(command: Command, rest: string): Suggestions | undefined {
  const typed = rest.match(/(?<=\s)[^\s:]*$/)?.[0];
  if (typed === undefined || /[+,&:]\s*$/.test(rest)) return undefined;
  const given = unlessRefused(() => splitOptions(command, rest.slice(0, rest.length - typed.length)));
  const unused = Object.entries(command.options)
    .filter(([name]) => !given?.has(name))
    .map(([name, { description }]) => ({ text: `${name}:`, description }));
  const items = startingWith(typed, unused);
  return items.length > 0 ? { of: 'option', typed, items } : undefined;
}

/** Suggests a command, an option's name, or the values that Discord's autocomplete would offer. */
export async function suggest(
  dispatcher: Dispatcher,
  typist: TypingContext,
  line: string,
  own: LocalSuggestions,
): Promise<Suggestions> {
  const split = unlessRefused(() => splitCommand(dispatcher.commands, line));
  if (!split?.rest) {
    const slash = line === '' || line.startsWith('/') ? '/' : '';
    const commands = dispatcher.commands.map(({ name, description }) => ({ text: `${slash}${name} `, description }));
    return { of: 'command', typed: line, items: startingWith(line, [...commands, ...plain(own.start)]) };
  }

  const { command, rest } = split;
  const names = optionNames(command, rest);
  const values = await optionValues(dispatcher, typist, command, rest, own);
  if (!names) return values;
  // A word after a space may start the next option's name, or may go on with a value such as "Still Water".
  const isFirstWord = values.typed === '' || values.typed === names.typed;
  const isComplete = names.typed === '' && values.items.some(({ text }) => fold(text) === fold(values.typed));
  const longer = values.items.filter(({ text }) => continues(text, values.typed));
  return isFirstWord || isComplete || longer.length === 0 ? names : { ...values, items: longer };
}

/** Says whether a value starts with what has been typed, which may end in the space between two of its words. */
function continues(value: string, typed: string): boolean {
  const words = (text: string): string => text.split(/\s+/).map(fold).join(' ');
  return words(value).startsWith(words(typed));
}

/** Suggests values for the option that is being typed. */
async function optionValues(
  dispatcher: Dispatcher,
  typist: TypingContext,
  command: Command,
  rest: string,
  own: LocalSuggestions,
): Promise<Suggestions> {
  const texts = unlessRefused(() => splitOptions(command, rest)) ?? new Map<string, string>();
  const [focused = '', typed = ''] = [...texts].at(-1) ?? [];
  const option = command.options[focused];
  if (!command.completers.has(focused)) {
    const words = option?.choices ?? (option?.type === 'boolean' ? ['true', 'false'] : option && own[option.type]);
    return { of: 'value', typed, items: startingWith(typed, plain(words)) };
  }
  const values = unlessRefused(() => valuesOf(command, texts, typist)) ?? {};
  const reply = await dispatcher.answer({ kind: 'complete', seat: typist.seat, name: command.name, focused, values });
  const choices = reply.kind === 'choices' ? reply.choices : [];
  return { of: 'value', typed, items: choices.map(({ name, value }) => ({ text: String(value), label: name })) };
}

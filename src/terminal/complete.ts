import type { CompleterResult } from 'node:readline';
import type { Seat } from '../game/table/types.js';
import type { Dispatcher } from '../slash/dispatch.js';
import { fold } from '../text/names.js';
import { unlessRefused } from '../text/refusal.js';
import { splitCommand, splitOptions, valuesOf } from './parse.js';

function startingWith(typed: string, candidates: readonly string[]): CompleterResult {
  return [candidates.filter((candidate) => fold(candidate).startsWith(fold(typed))), typed];
}

/** What Tab offers: a command, an option's name, or the values that Discord's autocomplete would. */
export async function completeLine(dispatcher: Dispatcher, seat: Seat, line: string): Promise<CompleterResult> {
  const split = unlessRefused(() => splitCommand(dispatcher.commands, line));
  if (!split?.rest) {
    const slash = line === '' || line.startsWith('/') ? '/' : '';
    return startingWith(line, [
      ...dispatcher.commands.map(({ name }) => `${slash}${name} `),
      'as ',
      'in ',
      'press ',
      'pick ',
      'quit',
    ]);
  }

  const { command, rest } = split;
  const texts = unlessRefused(() => splitOptions(command, rest)) ?? new Map<string, string>();
  const [focused = '', typed = ''] = [...texts].at(-1) ?? [];
  const word = rest.match(/(?<=\s)[^\s:]*$/)?.[0];
  const unused = Object.keys(command.options).filter((name) => !rest.includes(`${name}:`));
  const asName = startingWith(word ?? '', word === undefined ? [] : unused.map((name) => `${name}:`));
  if (asName[0].length > 0 && !/[+,&:]\s*$/.test(rest)) return asName;

  const option = command.options[focused];
  if (!command.completers.has(focused)) {
    return startingWith(typed, option?.choices ?? (option?.type === 'boolean' ? ['true', 'false'] : []));
  }
  const reply = await dispatcher.answer({
    kind: 'complete',
    seat,
    name: command.name,
    focused,
    values: unlessRefused(() => valuesOf(command, texts, seat)) ?? {},
  });
  const choices = reply.kind === 'choices' ? reply.choices : [];
  // Several are listed with their odds; the last one left is typed in as its value.
  const labels = choices.map(({ name, value }) => (typeof value === 'number' ? name.replace(/^\D+/, '') : name));
  return choices.length === 1 ? [choices.map(({ value }) => String(value)), typed] : startingWith(typed, labels);
}

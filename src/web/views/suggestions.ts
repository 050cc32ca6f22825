// What the command box offers under a line, each as the whole line that it would become.

import { commands } from '../../../commands/index.js';
import { splitCommand } from '../../local/parse.js';
import type { Suggestions } from '../../local/suggest.js';
import { type Command, flattenCommands } from '../../slash/dispatch/command.js';
import { unlessRefused } from '../../text/refusal.js';

export interface OfferedSuggestion {
  readonly label: string;
  readonly description?: string;
  readonly line: string;
  /** It ends in an option that takes a file. */
  readonly wantsFile?: boolean;
}

const COMMANDS = flattenCommands(commands);

function fileOption({ options }: Command): string | undefined {
  return Object.keys(options).find((name) => options[name]?.type === 'file');
}

/** The line with the file as its option, if its command takes one. */
export function withFile(line: string, file: File): string | undefined {
  const command = unlessRefused(() => splitCommand(COMMANDS, line).command);
  const option = command && fileOption(command);
  if (!option) return undefined;
  const without = line.replace(new RegExp(`\\s${option}:("[^"]*"|\\S*)`), '').trimEnd();
  return `${without} ${option}:"${file.name.replaceAll('"', '')}" `;
}

/** With a file attached and nothing typed, only the commands that take one. */
export function suggestionsToOffer(line: string, { of, typed, items }: Suggestions, file?: File): OfferedSuggestion[] {
  const start = line.slice(0, line.length - typed.length);
  const command = unlessRefused(() => splitCommand(COMMANDS, line).command);
  return items.flatMap(({ text, label = text, description }) => {
    const next = start + text + (of === 'value' ? ' ' : '');
    if (of === 'command' && file) {
      const whole = withFile(next, file);
      if (whole || line === '') return whole ? { label, description, line: whole } : [];
    }
    return { label, description, line: next, wantsFile: command && text === `${fileOption(command)}:` };
  });
}

// This file builds the suggestions under the command box. Each holds the whole line that choosing it would produce.

import { commands } from '../../../commands/index.js';
import { splitCommand } from '../../local/parse.js';
import type { Suggestions } from '../../local/suggest.js';
import { type Command, flattenCommands } from '../../slash/dispatch/command.js';
import { unlessRefused } from '../../text/refusal.js';

export interface OfferedSuggestion {
  readonly label: string;
  readonly description?: string;
  readonly line: string;
  /** This is true if the line ends in an option that takes a file. */
  readonly wantsFile?: boolean;
}

const COMMANDS = flattenCommands(commands);

function fileOption({ options }: Command): string | undefined {
  return Object.keys(options).find((name) => options[name]?.type === 'file');
}

/** Returns the line with the attached file as its file option, or undefined if its command takes no file. */
export function withFile(line: string, file: File): string | undefined {
  const command = unlessRefused(() => splitCommand(COMMANDS, line).command);
  const option = command && fileOption(command);
  if (!option) return undefined;
  const without = line.replace(new RegExp(`\\s${option}:("[^"]*"|\\S*)`), '').trimEnd();
  return `${without} ${option}:"${file.name.replaceAll('"', '')}" `;
}

/**
 * Builds the suggestions to show. With a file attached and nothing typed, only the commands that take a file are
 * offered.
 */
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

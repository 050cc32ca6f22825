// This file reads one line typed at a local table, and decides what kind of line it is.

import type { Button, Menu } from '../replies/kit/reply.js';
import type { Command } from '../slash/dispatch/command.js';
import type { RawValues } from '../slash/dispatch/request.js';
import { cleanLine, fold } from '../text/names.js';
import { Refusal } from '../text/refusal.js';
import type { Controls } from './controls.js';
import { readCommand, type TypingContext } from './parse.js';
import { FIRST_CHANNEL, nameOf, parseLocalChannel, seatFor } from './seats.js';

export type TypedLine =
  | { readonly kind: 'blank' | 'quit' }
  | { readonly kind: 'moved'; readonly to: { readonly player: string } | { readonly channel: string } }
  | { readonly kind: 'press'; readonly control: Button | Menu; readonly choice?: string }
  | { readonly kind: 'command'; readonly name: string; readonly values: RawValues };

/** True if a line is a command or a tap, which no figure and no yes or no could be mistaken for. */
export function isCommandOrTap(typed: string): boolean {
  return /^(\/\p{L}|(as|in|press|pick) \S|quit$)/iu.test(cleanLine(typed));
}

export function readLine(
  typed: string,
  commands: readonly Command[],
  controls: Controls,
  typist: TypingContext,
): TypedLine {
  const line = cleanLine(typed);
  if (line === '' || line.startsWith('#')) return { kind: 'blank' };
  if (/^\/?(quit|exit)$/i.test(line)) return { kind: 'quit' };
  const [, verb = '', object = ''] = line.match(/^\/?(as|in|press|pick)(?: (.*))?$/i) ?? [];
  switch (fold(verb)) {
    case 'as': {
      const name = object.replace(/^@/, '');
      if (fold(name) === '') throw new Refusal('Say whose seat to take: as Sam, or as GM.');
      return { kind: 'moved', to: { player: seatFor(name, '').name } };
    }
    case 'in':
      return { kind: 'moved', to: { channel: nameOf(parseLocalChannel(object, false).channel) ?? FIRST_CHANNEL } };
    case 'press':
      return { kind: 'press', control: controls.button(object) };
    case 'pick': {
      const { menu, option } = controls.choice(object);
      return { kind: 'press', control: menu, choice: option.value };
    }
    default: {
      const { command, values } = readCommand(commands, line, typist);
      return { kind: 'command', name: command.name, values };
    }
  }
}

import type { CompleterResult } from 'node:readline';
import type { Seat } from '../game/tables/types.js';
import { startingWith, suggest } from '../local/suggest.js';
import type { Dispatcher } from '../slash/dispatch/dispatch.js';
import { uploadAt } from './files.js';

const OWN_WORDS = { start: ['as ', 'in ', 'press ', 'pick ', 'quit'] };

/** Completes a line when Tab is pressed. Several matches are listed with their odds, and a single match is typed in. */
export async function completeLine(dispatcher: Dispatcher, seat: Seat, line: string): Promise<CompleterResult> {
  const { typed, items } = await suggest(dispatcher, { seat, upload: uploadAt }, line, OWN_WORDS);
  // Readline lists only what starts as typed, so a level's label loses the word before its number.
  const labels = items.map(({ text, label = text }) => ({
    text: /^\d+$/.test(text) ? label.replace(/^\D+/, '') : label,
  }));
  return [(items.length === 1 ? items : startingWith(typed, labels)).map(({ text }) => text), typed];
}

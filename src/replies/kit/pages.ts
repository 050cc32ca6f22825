import type { Slice } from '../../game/types.js';
import { figure } from '../../text/words.js';
import { type ButtonId, button } from './control.js';
import type { Button } from './reply.js';

// Under Discord's 4,096 for a description, with room for a line of introduction.
const PAGE_LENGTH = 3600;

export interface Page {
  readonly text: string;
  /** "11–20 of 45", when there is more than this page. */
  readonly place?: string;
  readonly buttons: Button[];
}

/** The list may have shrunk since its button was made. */
function sliceOf<T>(items: readonly T[], offset: number, size: number): Slice<T> {
  const start = offset < items.length ? offset : 0;
  return { items: items.slice(start, start + size), offset: start, total: items.length };
}

/** Buttons that add their offset to `id`. Next starts where this page stops, so nothing is out of reach. */
export function turners(
  { offset, total }: Omit<Slice<unknown>, 'items'>,
  shown: number,
  size: number,
  id: ButtonId,
): Button[] {
  const previous = Math.max(0, offset - size);
  const next = offset + shown;
  const last = Math.floor((total - 1) / size) * size;
  return [
    previous > 0 && button('First', [...id, 0]),
    offset > 0 && button('Previous', [...id, previous]),
    next < total && button('Next', [...id, next]),
    next < last && button('Last', [...id, last]),
  ].filter((turner) => turner !== false);
}

/** As many of the slice's items as fit in one message. */
export function page<T>(slice: Slice<T>, size: number, id: ButtonId, line: (item: T) => string): Page {
  let length = 0;
  const lines = slice.items.map(line).filter((text) => {
    length += text.length + 1;
    return length <= PAGE_LENGTH;
  });
  const place = `${figure(slice.offset + 1)}–${figure(slice.offset + lines.length)} of ${figure(slice.total)}`;
  return {
    text: lines.join('\n'),
    place: lines.length < slice.total ? place : undefined,
    buttons: turners(slice, lines.length, size, id),
  };
}

const LIST_SIZE = 15;

export function listPage<T>(items: readonly T[], offset: number, id: ButtonId, line: (item: T) => string): Page {
  return page(sliceOf(items, offset, LIST_SIZE), LIST_SIZE, id, line);
}

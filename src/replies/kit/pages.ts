import type { Slice } from '../../text/slices.js';
import { sliceOf } from '../../text/slices.js';
import { formatNumber } from '../../text/words.js';
import { NUMBER } from './control.js';
import { clip } from './fitting.js';
import type { MenuOption } from './forms.js';
import type { Button } from './reply.js';

// Discord allows 4,096 characters in a description. A page uses fewer, so that a line of introduction fits too.
const PAGE_LENGTH = 3600;
export const MENU_SIZE = 25;
const MORE = 'from ';

export interface Page {
  readonly text: string;
  /** This says where the page is in a longer list, as in "11–20 of 45". */
  readonly place?: string;
  readonly buttons: Button[];
}

/** Makes a button that turns to the page starting at `offset`. A negative offset asks for the page that ends there. */
export type PageButtonMaker = (label: string, offset: number) => Button;

/**
 * Builds the paging buttons. Next starts where this page stops and Previous ends where it starts, so no item is ever
 * skipped. Every page has all four, so that Previous never moves under a finger that was pressing Next.
 */
function turners(start: number, end: number, total: number, size: number, turn: PageButtonMaker): Button[] {
  if (start === 0 && end >= total) return [];
  const turner = (label: string, offset: number, leadsSomewhere: boolean): Button => ({
    // Discord needs each button on a message to have a different id, even one that cannot be pressed.
    ...(leadsSomewhere ? turn(label, offset) : { id: `no-page:${label}`, label, style: 'plain', disabled: true }),
    turnsPage: true,
  });
  return [
    turner('First', 0, start > size),
    turner('Previous', -start, start > 0),
    turner('Next', end, end < total),
    turner('Last', -total, total - end > size),
  ];
}

/** Separates the buttons that turn a message's pages from its other buttons. */
export function splitButtons(buttons: readonly Button[]): Record<'actions' | 'turners', Button[]> {
  return {
    actions: buttons.filter(({ turnsPage }) => !turnsPage),
    turners: buttons.filter(({ turnsPage }) => turnsPage),
  };
}

/**
 * Builds a page from as many of the slice's items as fit in `space`, and at least one. A backward slice is filled from
 * its end.
 */
export function page<T>(
  slice: Slice<T>,
  turn: PageButtonMaker,
  line: (item: T) => string,
  space: number = PAGE_LENGTH,
): Page {
  const lines = slice.items.map((item) => clip(line(item), PAGE_LENGTH));
  while (lines.length > 1 && lines.join('\n').length > space) slice.isBackward ? lines.shift() : lines.pop();
  const start = slice.offset + (slice.isBackward ? slice.items.length - lines.length : 0);
  const end = start + lines.length;
  return {
    text: lines.join('\n'),
    place:
      lines.length < slice.total
        ? `${formatNumber(start + 1)}–${formatNumber(end)} of ${formatNumber(slice.total)}`
        : undefined,
    buttons: turners(start, end, slice.total, lines.length, turn),
  };
}

export function listPage<T>(
  items: readonly T[],
  offset: number,
  turn: PageButtonMaker,
  line: (item: T) => string,
): Page {
  return page(sliceOf(items, offset, line), turn, String);
}

/** Builds the paging buttons for a list whose pages all have the same size and are identified by number. */
export function pageButtons(number: number, pages: number, turn: PageButtonMaker): Button[] {
  return turners(number, number + 1, pages, 1, (label, offset) => turn(label, offset < 0 ? -offset - 1 : offset));
}

/** Returns a menu's options from `offset` on. If they do not all fit, it adds options that turn to the other pages. */
export function menuPage<T>(items: readonly T[], offset: number, option: (item: T) => MenuOption): MenuOption[] {
  if (items.length <= MENU_SIZE) return items.map(option);
  const size = MENU_SIZE - 2;
  const start = offset < items.length ? offset : 0;
  const turn = (label: string, from: number): MenuOption => ({
    label,
    value: MORE + from,
    description: `${formatNumber(from + 1)}–${formatNumber(Math.min(items.length, from + size))} of ${formatNumber(items.length)}`,
  });
  return [
    ...items.slice(start, start + size).map(option),
    ...(start + size < items.length ? [turn('More…', start + size)] : []),
    start > 0
      ? turn('Back…', Math.max(0, start - size))
      : turn('The last ones…', Math.floor((items.length - 1) / size) * size),
  ].filter((each, index, all) => all.findIndex(({ value }) => value === each.value) === index);
}

/** If a menu choice turns the page, returns the offset to turn to. Returns undefined for an ordinary choice. */
export function menuOffsetOf(choice: string): number | undefined {
  return choice.startsWith(MORE) ? NUMBER.read(choice.slice(MORE.length)) : undefined;
}

// This file defines a slice: one page of a long list, so that a reply need read only what it shows.

export interface Slice<T> {
  readonly items: readonly T[];
  /** This is the number of items in the list before this slice. */
  readonly offset: number;
  readonly total: number;
  /** This is true if the page was requested by its end, so that the end is kept if not every item fits. */
  readonly isBackward: boolean;
}

const PAGE_SIZE = 15;

/**
 * Returns the page that starts at `offset`, or that ends there if `offset` is negative. It allows for the list having
 * shrunk since the button was made. `read` fetches `count` items from `start`.
 */
export function sliceFrom<T>(
  total: number,
  offset: number,
  read: (start: number, count: number) => readonly T[],
  size: number = PAGE_SIZE,
): Slice<T> {
  const isBackward = offset < 0;
  const start = isBackward ? Math.max(0, Math.min(-offset, total) - size) : offset < total ? offset : 0;
  const end = Math.min(total, isBackward ? -offset : start + size);
  return { items: read(start, end - start), offset: start, total, isBackward };
}

/** Returns a page of a list that is already in memory, calling `shown` only for the items on that page. */
export function sliceOf<T, Shown>(list: readonly T[], offset: number, shown: (item: T) => Shown): Slice<Shown> {
  return sliceFrom(list.length, offset, (start, count) => list.slice(start, start + count).map(shown));
}

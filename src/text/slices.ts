// Part of a long list, so that a reply need read only what it shows.

export interface Slice<T> {
  readonly items: readonly T[];
  /** How many of the list come before them. */
  readonly offset: number;
  readonly total: number;
  /** It was asked for by its end, so that is the part to keep if not all can be shown. */
  readonly isBackward: boolean;
}

const PAGE_SIZE = 15;

/**
 * The page that starts at `offset`, or for a negative one ends there. The list may have shrunk since its button was
 * made. `read` fetches so many items from a start.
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

/** The same for a list in hand, of which only that page is `shown`. */
export function sliceOf<T, Shown>(list: readonly T[], offset: number, shown: (item: T) => Shown): Slice<Shown> {
  return sliceFrom(list.length, offset, (start, count) => list.slice(start, start + count).map(shown));
}

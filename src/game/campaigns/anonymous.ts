// Removes players' names and Discord ids from a campaign that is being exported.

import { fold, looksBlank, withFreeNumber } from '../../text/names.js';

/** Replaces mentions, channel links and custom emoji with plain words. */
export function withoutIds(text: string): string {
  return text
    .replace(/<@[!&]?\d{15,20}>/g, '@someone')
    .replace(/<#\d{15,20}>/g, '#channel')
    .replace(/<a?(:\w{2,32}:)\d{15,20}>/g, '$1');
}

/** Gives each of `items` a distinct name. An item whose name is blank is called `noun` followed by a number. */
export function withDistinctNames<Item extends { readonly name: string }>(
  items: readonly Item[],
  noun: string,
): Item[] {
  const wanted = items.map((item) => ({ ...item, name: withoutIds(item.name) }));
  const reserved = new Set(wanted.map(({ name }) => fold(name)));
  const given = new Set<string>();
  const isTaken = (key: string): boolean => reserved.has(key);
  function distinct(name: string): string {
    if (looksBlank(name)) return withFreeNumber(noun, isTaken, 1);
    return given.has(fold(name)) ? withFreeNumber(name, isTaken) : name;
  }
  return wanted.map((item) => {
    const name = distinct(item.name);
    for (const keys of [reserved, given]) keys.add(fold(name));
    return { ...item, name };
  });
}

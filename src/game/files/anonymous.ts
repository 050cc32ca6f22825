// What leaves in a campaign names nobody, and holds no id of Discord's.

import { LIMITS } from '../../text/limits.js';
import { fold, looksBlank } from '../../text/names.js';

/** Mentions, channel links and custom emoji, as words. */
export function withoutIds(text: string): string {
  return text
    .replace(/<@[!&]?\d{15,20}>/g, '@someone')
    .replace(/<#\d{15,20}>/g, '#channel')
    .replace(/<a?(:\w{2,32}:)\d{15,20}>/g, '$1');
}

/** The name with a number after it, cut to fit, for the first number that `isTaken` lets through. */
export function numbered(name: string, isTaken: (key: string) => boolean, from: number = 2): string {
  const stem = Array.from(name)
    .slice(0, LIMITS.name - 6)
    .join('')
    .trim();
  let number = from;
  while (isTaken(fold(`${stem} ${number}`))) number++;
  return `${stem} ${number}`;
}

/** Gives each of `names` one of its own. Those that are `keptOut`, or blank, go by `noun` and a number. */
export function distinctNames(
  names: readonly string[],
  noun: string,
  keptOut: ReadonlySet<string> = new Set(),
): string[] {
  const wanted = names.map(withoutIds);
  const reserved = new Set([...keptOut, ...wanted.map(fold)]);
  const given = new Set<string>();
  const lastNumbers = new Map<string, number>();
  return wanted.map((name) => {
    const stem = keptOut.has(fold(name)) || looksBlank(name) ? noun : given.has(fold(name)) && name;
    const from = stem ? (lastNumbers.get(stem) ?? Number(stem !== noun)) + 1 : 0;
    const distinct = stem ? numbered(stem, (key) => reserved.has(key), from) : name;
    if (stem) lastNumbers.set(stem, from);
    for (const names of [reserved, given]) names.add(fold(distinct));
    return distinct;
  });
}

// Understands ranges and durations that are worded as more than a number and a unit.

import { quote, Refusal } from '../../text/refusal.js';
import type { FactorName } from './factors.js';

export const DICE_PATTERN = /(\b|\d)d\d/;
const ROUND = 'sphere|circle|cylinder|hemisphere|dome|burst';
const SHAPE = `radius(?:[ -](?:${ROUND}))?|(?:diameter|wide)(?:[ -](?:${ROUND}))?|across|(?:long )?(?:cone|line|wall)|long|cube|square|sphere|circle|aoe`;

/** Wordings that the tables cannot price, each with the nearest rows to suggest. The player must choose among those. */
const UNPRICED: Partial<Record<FactorName, readonly (readonly [words: RegExp, nearest: string])[]>> = {
  range: [
    [DICE_PATTERN, 'set distances, such as 20 ft or 100 ft'],
    [/\b(sight|visual|vision|seen?|horizon)\b/, '100 ft, 1 mile or 10 miles'],
    [/\b(earshot|hearing|voice|shout)\b/, '50 ft or 100 ft'],
    [/\b(melee|adjacent|reach|close|near|nearby|short)\b/, 'touch, 10 ft or 20 ft'],
    [/\b(room|medium|far|long)\b/, '20 ft, 50 ft or 100 ft'],
    [/\b(special|varies|variable|see text)\b/, 'self, touch, a distance such as 20 ft, or unlimited'],
  ],
  duration: [
    // Dice are checked before measures, or "1d4 hours" would be read as one day and four hours.
    [DICE_PATTERN, 'set times, such as 10 minutes or 1 hour'],
    [
      /\b(concentrat\w*|sustain\w*|maintained)\b/,
      '1 minute, 10 minutes or 1 hour: leave that word out, and give the time alone',
    ],
    [/\b(rounds?|turns?|actions?|moments?)\b/, 'instant, 10 seconds or 1 minute'],
    [/\b(scenes?|encounters?|combat|fight|battle)\b/, '5 minutes, 10 minutes or 1 hour'],
    [/\b(nights?|overnight|dawn|dusk|sunrise|sunset|morning)\b/, '12 hours or 1 day'],
    [/\b(until|indefinite\w*|lifetime)\b/, '1 day, 1 year or permanent'],
    [/\b(special|varies|variable|see text)\b/, 'instant, a time such as 5 minutes, or permanent'],
  ],
};

export function refuseUnpriced(name: FactorName, text: string, { measure }: Phrase): void {
  const nearest = UNPRICED[name]?.find(([words]) => words.test(measure))?.[1];
  if (nearest) throw new Refusal(`The tables have no price for ${quote(text)}. The nearest ${name}s are ${nearest}.`);
}

/**
 * Rewrites phrases such as "an hour and a half", which splitting at separators would otherwise cut in the wrong place.
 */
export function rejoinSplitPhrases(text: string): string {
  return text
    .replace(/\b(?:an?|one|1) ([a-z]+) and a half\b/g, '1.5 $1s')
    .replace(/\b(\d+|one) and a half /g, (_, whole: string) => `${whole === 'one' ? 1 : whole}.5 `)
    .replace(/(\d ?(?:hours?|hrs?|h))(?:,| and) (?=[1-5]?\d ?m(?:in\w*)?$)/, '$1 ')
    .replace(new RegExp(`\\((${SHAPE})\\)`, 'g'), '$1')
    .replace(/\((?!\d+\)|[x×*] ?\d+\))([^()]*)\)/g, '+ $1')
    .replace(/ within (?=\d)/g, ' + ');
}

// Matches the filler words around a measure, as in "50 ft area + up to 1 mile away".
const FILLER = /^(range of|up to|within|for|lasts|out to) | (area|range|away|distance|max|maximum|at most)$/g;
const SHAPE_LAST = new RegExp(`^(?<measure>.+?)(?:[ -]in)?[ -](?<shape>${SHAPE})$`);
const SHAPE_FIRST = new RegExp(`^(?:an? )?(?<shape>${SHAPE}):? (?:of )?(?<measure>.+)$`);

export interface Phrase {
  readonly measure: string;
  /** The measure is multiplied by this. An area is priced by its diameter, so a radius counts twice. */
  readonly times: 1 | 2;
  readonly isArea: boolean;
}

export function phraseOf(name: FactorName, text: string): Phrase {
  const bare = text.replace(FILLER, '');
  const area = name === 'range' ? (bare.match(SHAPE_LAST) ?? bare.match(SHAPE_FIRST))?.groups : undefined;
  return {
    measure: area?.measure?.replace(/^an? (?=\d)/, '') ?? bare,
    times: area?.shape?.startsWith('radius') ? 2 : 1,
    isArea: area !== undefined,
  };
}

// This file lists spells in force and timed effects, with the time that each has left.

import { durationInWords } from '../../engine/time.js';
import type { SpellInForce, TimedItem } from '../../game/time/types.js';
import type { Result } from '../../game/types.js';
import { LIMITS } from '../../text/limits.js';
import type { Slice } from '../../text/slices.js';
import { joined } from '../../text/words.js';
import { targetName } from '../fights/targets.js';
import { toAudience } from '../kit/audience.js';
import { firstLines } from '../kit/fitting.js';
import { bold, escaped } from '../kit/markup.js';
import { casterName } from '../kit/people.js';
import type { Field, Message } from '../kit/reply.js';
import { TABLE_NEWS } from '../kit/reply.js';

/** Discord allows 1,024 characters in a field. The list uses fewer, so that the "and 3 more" line fits. */
const LIST_LENGTH = 1000;
/** Beyond this many omitted items the reply says "over", because the game does not read a very long list to its end. */
const MOST_COUNTED = 100;

/** Describes one timed item, as in "**Flight** · Arumél · 5 minutes". */
function lastingLine({ name, on, target, left }: TimedItem): string {
  const whose = on && (on.character === null ? casterName(on) : escaped(on.character));
  return joined(
    ' · ',
    joined(' on ', bold(name), target && targetName(target)),
    whose,
    left !== undefined && durationInWords(left),
  );
}

/** Builds a field with a line for each item that fits. Returns no field if there are no items. */
export function timeLeftField(
  name: string,
  { items, total }: Pick<Slice<TimedItem>, 'items' | 'total'>,
  space: number = LIST_LENGTH,
): Field[] {
  const lines = firstLines(items.map(lastingLine), space);
  const rest = total - lines.length;
  const more = rest > 0 && (rest > MOST_COUNTED ? `and over ${MOST_COUNTED} more` : `and ${rest} more`);
  return total > 0 ? [{ name, value: joined('\n', ...lines, more) }] : [];
}

export function displacedSpellField(dropped?: SpellInForce): Field[] {
  if (!dropped) return [];
  const value = `${bold(dropped.name)} has ended: a caster keeps ${LIMITS.spellsInForce} spells in force at most.`;
  return [{ name: 'Dropped', value }];
}

export function dismissedReply(result: Result<SpellInForce>): Message {
  return toAudience(result, ({ name, on, target }) => ({
    text: `Dismissed: ${joined(' on ', bold(name), target && targetName(target))}, cast by ${casterName(on)}, has ended.`,
    news: true,
    forTable: result.isTableNews ? TABLE_NEWS : undefined,
  }));
}

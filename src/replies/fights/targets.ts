// Names a target, and the spells that are on one.

import { durationInWords } from '../../engine/time.js';
import type { Sheet } from '../../game/casting/types.js';
import type { TargetView } from '../../game/characters/types.js';
import type { NearMiss } from '../../game/fights/types.js';
import type { SpellInForce } from '../../game/time/types.js';
import type { Slice } from '../../text/slices.js';
import { joined, listInWords } from '../../text/words.js';
import { bold, escaped, escapedWithMentions } from '../kit/markup.js';
import { followedBy, type Message, privately } from '../kit/reply.js';

/** A deleted character and a secret one read the same, so neither gives the other away. */
export const UNNAMED_TARGET = 'someone unnamed';

export function targetName({ name }: TargetView): string {
  return name === null ? UNNAMED_TARGET : bold(name);
}

/** Lists the spells on a character, as in "Held by Arumél, 30 seconds". */
export function spellsOnText({ items, total }: Slice<SpellInForce>): string[] {
  const spells = items.map(
    ({ name, on, left }) =>
      `${escaped(name)} by ${on.character === null ? 'an unnamed caster' : escaped(on.character)}, ${durationInWords(left)}`,
  );
  return total > items.length ? [...spells, 'and more spells'] : spells;
}

/** Says what each cast or roll from a sheet is aimed at, and with what note. */
export function aimLine({ aim }: Pick<Sheet, 'aim'>): string | undefined {
  return (
    aim &&
    `🎯 ${joined(' · ', aim.target && `Target: ${bold(aim.target)}`, aim.note && `Note: ${escapedWithMentions(aim.note)}`)}`
  );
}

/** A target may be typed as a name followed by its player's, so it can be longer than a name. */
export const TARGET_LENGTH = 100;

/** Adds a private "Did you mean" follow-up to a cast's or a roll's reply, if its target nearly names a character. */
export function withNearMiss(reply: Message, miss: NearMiss | undefined): Message {
  if (!miss) return reply;
  const meant = listInWords(miss.names.map(bold), 'or');
  const text = `That touched no character: ${bold(miss.label)} was taken as plain words. Did you mean ${meant}?`;
  return followedBy(reply, privately({ text }));
}

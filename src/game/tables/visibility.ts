// Decides who may know what. Every result is filtered by `visibilityOf` before it leaves the game.

import type { CharacterSecrecy } from '../../store/characters/characters.js';
import type { StatRow } from '../../store/characters/stats.js';
import { flag } from '../../store/connection.js';
import type { ChangesSeenWhole, EntrySecrecy } from '../../store/journal/journal.js';
import type { BookSpell } from '../../store/spells/spells.js';
import type { Channel } from '../../store/tables/channels.js';
import type { EffectRow } from '../../store/time/effects.js';
import type { Result } from '../types.js';
import { isGm, isSeatedAs } from './permissions.js';
import type { Table } from './table.js';

/**
 * `asker` is whoever sent the request, alone; `channel` is everyone who can read where they sent it; `table` is
 * everyone who plays there, in any channel.
 */
export type Audience = 'asker' | 'channel' | 'table';

export type MaybeSecret =
  | { readonly character: CharacterSecrecy }
  | { readonly entry: EntrySecrecy }
  | { readonly spell: Pick<BookSpell, 'id' | 'hidden'> }
  | { readonly effect: EffectRow; readonly on?: CharacterSecrecy }
  | { readonly channel: Channel }
  | { readonly stat: Pick<StatRow, 'open'>; readonly of: CharacterSecrecy };

/**
 * What may be known of a thing.
 *
 * | Thing | `name` | `figures` |
 * |---|---|---|
 * | character | its name | its stats and totals |
 * | entry | more than its number and kind | its spell's level, price, duration and description |
 * | effect | that it is there | how many casts it truly has left |
 * | spell, channel, stat | anything | |
 */
export interface Visibility {
  readonly name: boolean;
  readonly figures: boolean;
}

const ALL: Visibility = { name: true, figures: true };
const NOTHING: Visibility = { name: false, figures: false };

export function visibilityOf(table: Table, audience: Audience, thing: MaybeSecret): Visibility {
  if ('entry' in thing) return ofEntry(table, audience, thing.entry);
  if ('character' in thing) return ofCharacter(table, audience, thing.character);
  if ('spell' in thing && !thing.spell.hidden) return ALL;
  if (audience === 'asker' && isGm(table)) return ALL;
  if ('spell' in thing) return audience === 'asker' && isTaught(table, thing.spell.id) ? ALL : NOTHING;
  if ('stat' in thing)
    return thing.stat.open || (audience === 'asker' && thing.of.user === table.seat.user) ? ALL : NOTHING;
  if ('channel' in thing) return thing.channel.secret ? NOTHING : ALL;
  const name = !thing.on || ofCharacter(table, audience, thing.on).figures;
  return { name, figures: name && thing.effect.secretUses === 0 };
}

/** Something that game time ends: a cast's spell in force, or an effect. */
export type TimedThing = Extract<MaybeSecret, { entry: unknown } | { effect: unknown }>;

/**
 * Says whether the audience may see how long something has left. For a hidden spell, that would reveal its duration.
 */
export function seesTimeLeft(table: Table, audience: Audience, timed: TimedThing): boolean {
  return visibilityOf(table, audience, timed)['entry' in timed ? 'figures' : 'name'];
}

/** Builds a result by calling `see` once for each audience. The channel gets a copy only if the result `isPublic`. */
export function resultOf<T>(isPublic: boolean, see: (audience: Audience) => T): Result<T> {
  const forAsker = { audience: 'asker' as const, ...see('asker') };
  return isPublic ? { forAsker, forChannel: { audience: 'channel', ...see('channel') } } : { forAsker };
}

/** Adds more fields to each copy of a result. `see` returns the fields that one audience may see. */
export function extendResult<R extends Result<object>>(
  result: R,
  see: (audience: Audience) => Partial<R['forAsker']>,
): R {
  const { forAsker, forChannel } = result;
  return {
    ...result,
    forAsker: { ...forAsker, ...see('asker') },
    forChannel: forChannel && { ...forChannel, ...see('channel') },
  };
}

/** News for the whole table is posted outside a private area too, so it may hold only what the whole table can see. */
export function asTableAudience(audience: Audience): Audience {
  return audience === 'channel' ? 'table' : audience;
}

/** Returns who will read a reply. A secret reply and a direct message are read only by the asker. */
export function audienceOf({ seat }: Table, secret: boolean = false): Audience {
  return secret || seat.direct ? 'asker' : 'channel';
}

/** Says whether a character's reservoir, power and damage must stay out of public replies. */
export function hasSecretTotals(table: Table, character: CharacterSecrecy): boolean {
  return !visibilityOf(table, 'table', { character }).figures;
}

/**
 * Says whether the asker's actions with this character are kept secret as an NPC's are. They are not when a player runs
 * a public NPC.
 */
export function playsAsNpc(table: Table, { npc, secretName }: CharacterSecrecy): boolean {
  return npc === 1 && (secretName === 1 || isGm(table));
}

function ofCharacter(table: Table, audience: Audience, character: CharacterSecrecy): Visibility {
  if (audience === 'asker' && (character.user === table.seat.user || isGm(table))) return ALL;
  const name = !character.secretName;
  // A player character's totals are always public. An NPC's totals would give away its secret casts.
  if (!character.npc) return { name, figures: true };
  return { name, figures: name && table.store.journal.secretCastBy.get(table.id, character.id) === undefined };
}

/** Says whether the asker made the entry, or is a GM who already had the seat when it was made. */
function isMakerOrEarlierGm(table: Table, entry: EntrySecrecy): boolean {
  const { seat, gms } = table;
  if (entry.user === seat.user) return true;
  if (entry.openSeat && seat.moderator && isGm(table)) return true;
  return gms.some((gm) => isSeatedAs(seat, gm) && gm.seatedAfter < entry.id);
}

function isTaught({ store, id, seat }: Table, spell: number): boolean {
  return store.spells.learnedByAnyOf.get(id, seat.user, spell) !== undefined;
}

function ofEntry(table: Table, audience: Audience, entry: EntrySecrecy): Visibility {
  if (audience === 'asker' && isMakerOrEarlierGm(table, entry)) return ALL;
  const isInside =
    entry.privateArea === null || (audience !== 'table' && table.privateAreas.includes(entry.privateArea));
  const isForAsker = audience === 'asker' && entry.forUser === table.seat.user;
  if (!isInside || (entry.secret && !isForAsker)) return NOTHING;
  if (!entry.hiddenSpell) return ALL;
  const spell = table.store.spells.indexed.get(table.id, entry.spellId ?? 0);
  return { name: true, figures: spell !== undefined && visibilityOf(table, audience, { spell }).name };
}

/**
 * Returns which of an entry's changes the audience may see in full. Any other change that is not secret is shown
 * without a secret name. The answer is a filter for SQL, so that a rest of thousands of characters can be read a page
 * at a time.
 */
export function changesSeenWhole(table: Table, audience: Audience, entry: EntrySecrecy): ChangesSeenWhole {
  const { store, id, seat } = table;
  if (audience !== 'asker') return { all: 0, player: null };
  return {
    all: flag(isGm(table) && isMakerOrEarlierGm(table, entry)),
    player: store.players.find.get(id, seat.user)?.id ?? null,
  };
}

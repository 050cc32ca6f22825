// Stores and lists players' requests to a GM, either to add a spell to the book or to learn one that is there.

import { costOf, lacksPrice, type Spell, spellAsPlayed } from '../../engine/points/spell.js';
import type { Character } from '../../store/characters/characters.js';
import { idOf } from '../../store/connection.js';
import type { SpellRequestRow } from '../../store/spells/requests.js';
import type { BookSpell } from '../../store/spells/spells.js';
import { LIMITS } from '../../text/limits.js';
import { quote, Refusal, see } from '../../text/refusal.js';
import { charactersOf, inUseAmong } from '../characters/choose.js';
import { casterNameOf, characterViewOf } from '../characters/views.js';
import { isSeatOpen, permit } from '../tables/permissions.js';
import { ensurePlayer, type Table } from '../tables/table.js';
import { type Audience, resultOf, visibilityOf } from '../tables/visibility.js';
import type { Result } from '../types.js';
import { isHiddenHere, mayKnowSpell, spellOf } from './book.js';
import type { SpellNews, SpellRequest } from './types.js';

export function proposalById(table: Table, id: number): SpellRequestRow {
  const proposal = table.store.proposals.byId.get(table.id, id);
  if (proposal && mayKnowSpell(table, spellIn(proposal))) return proposal;
  throw new Refusal('That request is settled or withdrawn.', see('spells', '/spell list shows those still waiting.'));
}

function spellIn({ spell, hidden }: SpellRequestRow): Pick<BookSpell, 'id' | 'hidden'> {
  return { id: spell ?? 0, hidden };
}

/**
 * Returns the character that will learn a requested spell. If the request names none, it is the player's character in
 * use.
 */
export function characterToTeach(table: Table, { character, user }: SpellRequestRow): Character | undefined {
  if (character !== null) return table.store.characters.byId.get(table.id, character);
  return user === null ? undefined : inUseAmong(charactersOf(table, user));
}

function requestOf(table: Table, proposal: SpellRequestRow, pupil: Character | undefined): SpellRequest {
  const caster = pupil ? casterNameOf(table, pupil, 'channel') : { character: null, player: proposal.playerName };
  const will = pupil && characterViewOf(table, pupil, 'channel').will;
  const overWill = will && will < (costOf(proposal) ?? 0) ? will : undefined;
  return {
    ...caster,
    id: proposal.id,
    spell: spellAsPlayed(spellOf(proposal), table.rules),
    isNew: proposal.spell === null,
    overWill,
    lacksPrice: lacksPrice(proposal, table.rules),
  };
}

export function requestNews(
  table: Table,
  kind: 'requested' | 'approved' | 'declined' | 'withdrawn',
  proposal: SpellRequestRow,
): Result<SpellNews> {
  const request = requestOf(table, proposal, characterToTeach(table, proposal));
  return resultOf(!isHiddenHere(table, spellIn(proposal)), () => ({ kind, request, hasNoGm: isSeatOpen(table) }));
}

function ask(
  table: Table,
  name: string,
  isSame: (proposal: SpellRequestRow) => boolean,
  add: (player: number) => number,
): Result<SpellNews> {
  const waiting = table.store.proposals.at.all(table.id);
  const own = waiting.filter(({ user }) => user === table.seat.user);
  if (own.some(isSame)) {
    throw new Refusal(`You have already asked for ${quote(name)}.`, {
      typed: 'It waits for a GM, who finds it under /spell list.',
      tapped: 'It waits for a GM, on their panel.',
      place: 'spells',
    });
  }
  if (own.length >= LIMITS.requestsAPlayer || waiting.length >= LIMITS.requests) {
    const limit =
      own.length >= LIMITS.requestsAPlayer
        ? `A player has at most ${LIMITS.requestsAPlayer}`
        : `A table has at most ${LIMITS.requests}`;
    throw new Refusal(`${limit} requests waiting.`, {
      typed: 'Ask a GM to settle some from /spell list, or withdraw one there.',
      tapped: 'Ask a GM to settle some, or withdraw one.',
      place: 'spells',
    });
  }
  return requestNews(table, 'requested', proposalById(table, add(ensurePlayer(table))));
}

export function requestNewSpell(table: Table, spell: Spell): Result<SpellNews> {
  const pupil = inUseAmong(charactersOf(table))?.id ?? null;
  const add = (player: number): number => idOf(table.store.proposals.toAdd.run(player, pupil, spell));
  return ask(table, spell.name, (proposal) => proposal.spell === null && proposal.key === spell.key, add);
}

export function askForLesson(table: Table, character: Character, spell: BookSpell): Result<SpellNews> {
  const add = (player: number): number => idOf(table.store.proposals.toLearn.run(player, character.id, spell.id));
  return ask(table, spell.name, (proposal) => proposal.character === character.id && proposal.spell === spell.id, add);
}

/** Shows a waiting request again, for when its message has scrolled away. */
export function reviewRequest(table: Table, id: number): Result<SpellNews> {
  const proposal = proposalById(table, id);
  permit(table, 'reviewRequest', proposal.user);
  return requestNews(table, 'requested', proposal);
}

export function requestToWithdraw(table: Table, id: number): SpellRequestRow {
  const proposal = proposalById(table, id);
  permit(table, 'withdraw', proposal.user);
  return proposal;
}

export function withdrawRequest(table: Table, id: number): Result<SpellNews> {
  const proposal = requestToWithdraw(table, id);
  table.store.proposals.remove.run(id);
  return requestNews(table, 'withdrawn', proposal);
}

export function countRequests(table: Table, audience: Audience): number {
  return table.store.proposals.spellsAt.all(table.id).filter((spell) => visibilityOf(table, audience, { spell }).name)
    .length;
}

export function listRequests(table: Table): SpellRequest[] {
  const waiting = table.store.proposals.at.all(table.id).filter((proposal) => mayKnowSpell(table, spellIn(proposal)));
  // Finding a request's character can mean reading all of a player's characters, so the results are cached.
  const pupils = new Map<number | string | null, Character | undefined>();
  return waiting.map((proposal) => {
    const key = proposal.character ?? proposal.user;
    if (!pupils.has(key)) pupils.set(key, characterToTeach(table, proposal));
    return requestOf(table, proposal, pupils.get(key));
  });
}

// Lists the party, its effects and its spells in force, a page at a time, for /status and /effect list.

import type { Character, IndexedCharacter } from '../../store/characters/characters.js';
import type { Slice } from '../../text/slices.js';
import { sliceOf } from '../../text/slices.js';
import { withoutRetired } from '../characters/choose.js';
import { casterNameOf, characterViewOf, seeEffect } from '../characters/views.js';
import { currentRound, hasActed } from '../fights/rounds.js';
import type { FightRound } from '../fights/types.js';
import { countRequests } from '../spells/requests.js';
import { may } from '../tables/permissions.js';
import { runningScenarioName } from '../tables/scenarios.js';
import type { Table } from '../tables/table.js';
import { mustExist } from '../tables/table.js';
import type { Audience } from '../tables/visibility.js';
import { asTableAudience, audienceOf, visibilityOf } from '../tables/visibility.js';
import { effectsOwnedBy } from '../time/effect-uses.js';
import { seenInForce, soonestInForce, spellInForce, spellsOn } from '../time/in-force.js';
import type { EffectView, ListedEffect } from '../time/types.js';
import type { EitherCopy } from '../types.js';
import type { CasterStatus, Status } from './types.js';

/** Returns the characters in play whose totals the audience may see. */
function partyOf(table: Table, audience: Audience): IndexedCharacter[] {
  const all = withoutRetired(table.store.characters.index.all(table.id));
  return all.filter((character) => visibilityOf(table, audience, { character }).figures);
}

/** True for a player's character, and for an NPC that has been introduced or has acted in the running scenario. */
export function isInScenario({ store, id }: Table, character: IndexedCharacter): boolean {
  return !character.npc || store.characters.isOnBoard.get(id, character.id) !== undefined;
}

/** Returns the visible effects on the character `on`, or the table-wide effects if no character is given. */
export function effectsSeen(table: Table, audience: Audience, on?: Character): EffectView[] {
  return effectsOwnedBy(table, on).flatMap((effect) => seeEffect(table, audience, effect, on));
}

export function casterStatus(
  table: Table,
  audience: Audience,
  id: number,
  fight: FightRound | undefined,
): CasterStatus {
  const character = mustExist(table.store.characters.byId.get(table.id, id));
  return {
    ...characterViewOf(table, character, audience),
    isNpc: character.npc === 1,
    effects: effectsSeen(table, audience, character),
    spellsOn: spellsOn(table, asTableAudience(audience), id),
    hasActed: fight !== undefined && hasActed(table, asTableAudience(audience), id, fight),
  };
}

export function status(table: Table, secret: boolean, offset: number): EitherCopy<Status> {
  const { store, id } = table;
  const audience = audienceOf(table, secret);
  const listsAll = audience === 'asker' && may(table, 'usePanel');
  const shown = partyOf(table, audience).filter((character) => listsAll || isInScenario(table, character));
  const fight = currentRound(table);
  // A fight lists the party together, and then its opponents.
  if (fight) shown.sort((a, b) => a.npc - b.npc);
  const casters = sliceOf(shown, offset, (listed) => casterStatus(table, audience, listed.id, fight));
  const scenario = runningScenarioName(table);
  // A public board shows only the spells that the whole table may see, even in a private thread or a GM's screen.
  const reader = asTableAudience(audience);
  const hasLine = new Set<number | null>(shown.map((character) => character.id));
  const spells = seenInForce(table, reader, soonestInForce(table, store.scenarios.running.get(id)));
  const inForce = sliceOf(
    spells.filter(({ target }) => !hasLine.has(target)),
    0,
    (row) => spellInForce(table, reader, row),
  );
  return {
    audience: secret ? 'asker' : 'channel',
    scenario,
    effects: effectsSeen(table, audience),
    requests: countRequests(table, reader),
    round: fight?.round,
    casters,
    inForce,
  };
}

/** Returns a page of effects, with the table-wide ones first and then each character's. */
export function listEffects(table: Table, offset: number): Slice<ListedEffect> {
  const { store, id } = table;
  const counts = new Map(store.effects.countByCharacter.all(id));
  const onEveryone = effectsOwnedBy(table).flatMap((effect) => seeEffect(table, 'asker', effect));
  const onCharacters = partyOf(table, 'asker').flatMap((character) =>
    Array.from({ length: counts.get(character.id) ?? 0 }, (_, index) => ({ bearer: character.id, index })),
  );
  return sliceOf([...onEveryone, ...onCharacters], offset, (item) => {
    if (!('bearer' in item)) return item;
    const on = mustExist(store.characters.byId.get(id, item.bearer));
    const [effect] = seeEffect(table, 'asker', mustExist(effectsOwnedBy(table, on)[item.index]), on);
    return { ...mustExist(effect), on: casterNameOf(table, on, 'asker') };
  });
}

// Builds a character's sheet, which shows its totals and what it could cast.

import { isInScenario } from '../board/status.js';
import { claimableCharacters } from '../campaigns/claims.js';
import { charactersOf, findCharacter, inUseAmong, noSuchCharacter, withoutRetired } from '../characters/choose.js';
import { statsToRoll } from '../characters/named-stats.js';
import { statsAsPlayed } from '../characters/profile.js';
import type { CharacterChoice } from '../characters/types.js';
import { characterViewOf, seeEffect } from '../characters/views.js';
import { describeAim } from '../fights/aims.js';
import { currentRound } from '../fights/rounds.js';
import { possibleTargets } from '../fights/targets.js';
import { knowsBook } from '../spells/learning.js';
import { playsElsewhere } from '../tables/channels.js';
import { may } from '../tables/permissions.js';
import { isHiddenNpc } from '../tables/secrecy.js';
import type { Table } from '../tables/table.js';
import { effectsOnCast } from '../time/effect-uses.js';
import { inForceOf, spellsOn } from '../time/in-force.js';
import { checkCast } from './check-cast.js';
import { isWithinReach, recentCasts, recentLevels, spellsToOffer } from './offers.js';
import { casterPool } from './pool.js';
import type { NewcomerView, Sheet, SheetState } from './types.js';

export function sheetOf(
  table: Table,
  whose: CharacterChoice & Partial<Omit<SheetState, 'character'>>,
): Sheet | NewcomerView {
  const { modifier = 0 } = whose;
  const isForGm = may(table, 'usePanel');
  const character = findCharacter(table, whose, 'seeCharacter');
  if (!character) {
    const asksForOwn = (whose.player?.id ?? table.seat.user) === table.seat.user;
    if (whose.character !== undefined || !asksForOwn) throw noSuchCharacter(table, whose, 'seeCharacter');
    const retired = charactersOf(table).findLast(({ retiredByGm }) => !retiredByGm);
    return {
      kind: 'newcomer',
      retired: retired && { id: retired.id, name: retired.name },
      playsElsewhere: playsElsewhere(table),
      claimable: claimableCharacters(table),
      isForGm,
    };
  }
  const aim = describeAim(table, whose.aim);
  const isHidden = isHiddenNpc(table, character);
  const secret = whose.secret ?? isHidden;
  const effects = effectsOnCast(table, character);
  const casts = recentCasts(table, character, secret);
  const party = withoutRetired(charactersOf(table, character.user));
  const isOwn = character.user === table.seat.user;
  const pool = casterPool(statsAsPlayed(character, table.rules), character.drain, modifier, effects);
  return {
    kind: 'sheet',
    state: { character: character.id, modifier, secret, aim: aim && whose.aim },
    aim,
    targets: currentRound(table) ? possibleTargets(table).filter((each) => isInScenario(table, each)) : [],
    spellsOn: spellsOn(table, 'asker', character.id),
    view: characterViewOf(table, character, 'asker'),
    isOwn,
    retired: character.retired === 1,
    mayBringBack: character.retired === 1 && (!character.retiredByGm || may(table, 'overruleRetirement')),
    mayJoinParty: isForGm && character.npc === 1 && !character.retired,
    mayUse: isOwn && !character.npc && !character.retired && inUseAmong(party)?.id !== character.id,
    isHiddenNpc: isHidden,
    isForGm,
    effects: effects
      .filter(({ casts }) => casts !== 0)
      .flatMap((effect) => seeEffect(table, 'asker', effect, effect.character ? character : undefined)),
    inForce: inForceOf(table, character.id),
    tests: statsToRoll(table, character),
    namedStats: table.store.stats.of.all(character.id),
    pool,
    spells: spellsToOffer(table, { character, pool }, casts).filter(isWithinReach),
    rules: table.rules,
    castsByLevel: checkCast(table, { caster: character, level: 1 }).obstacle === undefined,
    recentLevels: recentLevels(casts),
    knowsBook: knowsBook(table, character),
    party: party.map(({ id, name }) => ({ id, name })),
  };
}

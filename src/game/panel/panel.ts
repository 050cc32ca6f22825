// Gathers what a GM's panel shows. The panel's buttons make the same moves as typed commands do.

import { LIMITS } from '../../text/limits.js';
import { Refusal, see, unlessRefused } from '../../text/refusal.js';
import { sliceOf } from '../../text/slices.js';
import { waitingBackfires } from '../backfires/narration.js';
import { casterStatus, effectsSeen, isInScenario } from '../board/status.js';
import type { CasterStatus } from '../board/types.js';
import { openCalls } from '../calls/open-calls.js';
import { findCharacter, withoutRetired } from '../characters/choose.js';
import { currentRound } from '../fights/rounds.js';
import { seeEntry } from '../journal/entries.js';
import { latestUndoable } from '../journal/undo.js';
import { countRequests } from '../spells/requests.js';
import { isSeatOpen, may, permit } from '../tables/permissions.js';
import { scenarioById } from '../tables/scenarios.js';
import { isHiddenNpc } from '../tables/secrecy.js';
import { startScenario } from '../tables/start.js';
import type { Table } from '../tables/table.js';
import { audienceOf, visibilityOf } from '../tables/visibility.js';
import { removeEffect } from '../time/effects.js';
import type { EffectNews, ScenarioStarted } from '../time/types.js';
import type { Result } from '../types.js';
import type { EffectToEnd, EntryToUndo, NamedItem, OpenSeat, Panel, StoppedScenario } from './types.js';

/** Refuses anyone but a GM, unless the table has none and its seat may be taken from the panel. */
export function permitPanel(table: Table): void {
  if (!isSeatOpen(table)) permit(table, 'usePanel');
}

export function entriesToUndo(table: Table, count: number, character?: number): EntryToUndo[] {
  permit(table, 'undo');
  return latestUndoable(table, count, character).map((row) => ({ id: row.id, entry: seeEntry(table, row, 'asker') }));
}

/**
 * Returns the GM's panel. `which` is the chosen character, and if that is gone or retired the panel is for everyone.
 */
export function panelOf(table: Table, which?: number | string): Panel | OpenSeat {
  const { store, id } = table;
  permitPanel(table);
  if (!may(table, 'usePanel')) return { kind: 'openSeat' };
  const chosen = which ? unlessRefused(() => findCharacter(table, { character: which }, 'cast')) : undefined;
  const inPlay = withoutRetired(store.characters.index.all(id));
  const all = inPlay.map((character) => {
    const { npc, secretName, user } = character;
    const role = npc ? (secretName ? 'secret NPC' : 'NPC') : user === null ? 'unclaimed' : undefined;
    return { id: character.id, name: character.name, role } as const;
  });
  const running = store.scenarios.running.get(id);
  const [inParty, others] = [all.filter(({ role }) => !role), all.filter(({ role }) => role)];
  const fight = currentRound(table);
  const opponents = fight ? inPlay.filter((character) => character.npc && isInScenario(table, character)) : [];
  return {
    kind: 'panel',
    scenario: running && { id: running.id, name: running.name, isProvisional: running.provisional === 1 },
    requests: countRequests(table, 'asker'),
    backfires: waitingBackfires(table),
    calls: openCalls(table),
    seatIsOpen: isSeatOpen(table),
    rules: table.rules,
    round: fight?.round,
    toUndo: entriesToUndo(table, 1, chosen?.id)[0],
    effects: effectsSeen(table, 'asker'),
    casters: sliceOf<NamedItem, CasterStatus>(chosen ? [chosen] : [...inParty, ...opponents], 0, (listed) =>
      casterStatus(table, 'asker', listed.id, fight),
    ),
    characters: [...inParty, ...others],
    chosen: chosen && {
      id: chosen.id,
      name: chosen.name,
      isSecret: !visibilityOf(table, audienceOf(table), { character: chosen }).name,
      isHiddenNpc: isHiddenNpc(table, chosen),
      player: chosen.user && !chosen.npc ? chosen.playerName : undefined,
    },
  };
}

/**
 * Lists the effects that a GM can end, table-wide ones first. With `character`, it lists only the table-wide ones and
 * that character's.
 */
export function effectsToEnd(table: Table, character?: number): EffectToEnd[] {
  permit(table, 'usePanel');
  const { store, id } = table;
  const names = new Map<number | null, string>(store.characters.index.all(id).map((each) => [each.id, each.name]));
  const effects = character
    ? [...store.effects.on.all(id, null), ...store.effects.on.all(id, character)]
    : store.effects.first.all(id, LIMITS.effectsATable + LIMITS.effects);
  return effects
    .sort((a, b) => (a.character ?? 0) - (b.character ?? 0))
    .map((effect) => ({ id: effect.id, name: effect.name, on: names.get(effect.character) }));
}

export function endEffect(table: Table, id: number): Result<EffectNews> {
  permit(table, 'setEffects');
  const effect = table.store.effects.byId.get(table.id, id);
  if (!effect)
    throw new Refusal('That effect has ended already.', see('effects', '/effect list shows those that are left.'));
  return removeEffect(table, { name: effect.name, character: effect.character ?? undefined });
}

export function retiredCharacters(table: Table): NamedItem[] {
  permit(table, 'usePanel');
  return table.store.characters.index.all(table.id).flatMap(({ id, name, retired }) => (retired ? { id, name } : []));
}

/** Lists the paused scenarios and then the ended ones, each latest first. */
export function stoppedScenarios(table: Table): StoppedScenario[] {
  permit(table, 'usePanel');
  const scenarios = table.store.scenarios.page.all(table.id, LIMITS.scenarios, 0);
  return scenarios.flatMap(({ id, name, state }) =>
    state === 'running' ? [] : { id, name, hasEnded: state === 'ended' },
  );
}

export function resumeScenario(table: Table, id: number): ScenarioStarted {
  permit(table, 'startScenario');
  return startScenario(table, { name: scenarioById(table, id).name });
}

// Brings a campaign, or a spreadsheet of characters, to a table.

import { totalOf } from '../../engine/dice/roll.js';
import type { Spell } from '../../engine/points/spell.js';
import { SAMPLE_SPELLS, sameSpell } from '../../engine/points/spell.js';
import type { Campaign, CampaignRequest, CampaignSetting } from '../../formats/campaigns/format.js';
import type { Character } from '../../store/characters/characters.js';
import { flag, idOf } from '../../store/connection.js';
import type { BookSpell } from '../../store/spells/spells.js';
import type { Scenario } from '../../store/tables/scenarios.js';
import { LIMITS } from '../../text/limits.js';
import { fold, withFreeNumber } from '../../text/names.js';
import { Refusal, unlessRefused } from '../../text/refusal.js';
import { formatNumber } from '../../text/words.js';
import { replaceBackfires } from '../backfires/backfire-table.js';
import { permitImport } from '../imports/uploads.js';
import { spellNamed, spellOf } from '../spells/book.js';
import { addSpells } from '../spells/import.js';
import { takeOpenSeat } from '../tables/gms.js';
import { setRules, showRules } from '../tables/rules.js';
import { markCommitmentShown, openScenario } from '../tables/scenarios.js';
import { mustExist, type Table, tableAt, withSubRequest } from '../tables/table.js';
import { resumeFight } from '../time/clock.js';
import { listUnclaimedCharacters } from './claims.js';
import type { ImportedBook } from './import-characters.js';
import { addEffects, addImportedCharacter, carryOver } from './import-characters.js';
import type { CampaignImportSummary } from './types.js';

/**
 * Pauses the running scenario and returns its name. A scenario that already has the new one's name gets a number after
 * it.
 */
function makeWayForScenario({ store, id }: Table, name: string): string | undefined {
  const { scenarios } = store;
  const namesake = scenarios.named.get(id, fold(name));
  if (namesake) {
    const renamed = withFreeNumber(namesake.name, (key) => scenarios.named.get(id, key) !== undefined);
    scenarios.rename.run(renamed, fold(renamed), namesake.id);
  }
  const running = scenarios.running.get(id);
  if (running) scenarios.setState.run('paused', running.id);
  return running?.name;
}

function isUnusedSample({ store, id }: Table, spell: BookSpell): boolean {
  return (
    SAMPLE_SPELLS.some((sample) => sameSpell({ ...sample, hidden: false }, spellOf(spell))) &&
    !store.spells.isLearned.get({ table: id, spell: spell.id })
  );
}

/** Removes the samples that a new table began with, unless the campaign has them too. */
function dropSamples(table: Table, spells: readonly Spell[]): void {
  for (const { key } of SAMPLE_SPELLS) {
    const sample = spellNamed(table, key);
    if (sample && isUnusedSample(table, sample) && !spells.some((spell) => spell.key === key))
      table.store.spells.remove.run(sample.id);
  }
}

function hasCasts({ store, id }: Table): boolean {
  return store.journal.anyCastAt.get(id) !== undefined;
}

/** True if the table has nothing of its own yet, and the asker could bring a campaign to it. */
export function isEmptyTable(table: Table): boolean {
  const { store, id } = table;
  const hasOwn =
    (store.characters.count.get(id) ?? 0) > 0 || (store.spells.count.get(id)?.spells ?? 0) > SAMPLE_SPELLS.length;
  const mayImport =
    unlessRefused(
      () => permitImport(table, 'campaign'),
      () => false,
    ) !== false;
  return !hasOwn && !hasCasts(table) && mayImport;
}

function addRequests(
  { store }: Table,
  requests: readonly CampaignRequest[],
  book: ImportedBook,
  characters: readonly Character[],
  nobody: number,
): void {
  for (const { character: name, spell } of requests) {
    const pupil = characters.find((character) => character.name === name);
    const player = pupil?.player ?? nobody;
    if (typeof spell !== 'number') store.proposals.toAdd.run(player, pupil?.id ?? null, spell);
    else store.proposals.toLearn.run(player, mustExist(pupil).id, mustExist(book[spell - 1]).id);
  }
}

function takeSetting(table: Table, scenario: Scenario, { effects, plain, round, ...rules }: CampaignSetting): void {
  const { store, id } = table;
  for (const { name } of effects)
    store.effects.removeNamesakes.all({ table: id, scenario: scenario.id, character: null, key: fold(name) });
  addEffects(table, scenario.id, null, effects);
  if (plain !== undefined) store.channels.setPlain(flag(plain), id);
  setRules(table, rules);
  if (round) resumeFight(withSubRequest(table, store.journal.length.get(scenario.id) ?? 0), scenario, round);
  markCommitmentShown(table, scenario);
}

/** Checks the limits on what was imported together with what the table had already. */
function requireWithinLimits(table: Table, hasSetting: boolean): void {
  const { store, id } = table;
  const effects = new Map(store.effects.countByCharacter.all(id));
  for (const [noun, has, most] of [
    ['characters', store.characters.count.get(id) ?? 0, LIMITS.charactersATable],
    ['scenarios', store.scenarios.count.get(id) ?? 0, LIMITS.scenarios],
    ['requests', store.proposals.spellsAt.all(id).length, LIMITS.requests],
    ['effects', totalOf([...effects.values()]), LIMITS.effectsATable],
    ['effects on everyone', effects.get(null) ?? 0, LIMITS.effects],
  ] as const) {
    // A spreadsheet adds only characters, and an old table may be past the other limits.
    if (has <= most || (!hasSetting && noun !== 'characters')) continue;
    throw new Refusal(
      `Nothing was imported: a table holds ${formatNumber(most)} ${noun}, and this would make ${formatNumber(has)}. Import it in a new channel.`,
    );
  }
}

export function addCampaign(
  at: Table,
  { setting, spells, characters, backfires, requests }: Campaign,
): CampaignImportSummary {
  if (setting && hasCasts(at)) {
    throw new Refusal(
      'Spells have been cast at this table, and a campaign comes only to one where none has. Import it in a new channel.',
    );
  }
  const tookSeat = takeOpenSeat(at);
  const table = tableAt(at, at.seat);
  const paused = setting && makeWayForScenario(table, setting.scenario);
  const scenario = setting && openScenario(table, setting.scenario);
  if (setting) dropSamples(table, spells);
  const { ids, replaced } = addSpells(table, spells, { replace: true });
  const book = spells.map((spell, index) => ({ spell, id: mustExist(ids[index]) }));
  const nobody = idOf(table.store.players.addNobody.run(table.id));
  const added = characters.map((given) => addImportedCharacter(table, given, { scenario, book, nobody }));
  const byKey = new Map(added.map((character) => [character.key, character]));
  if (scenario) for (const given of characters) carryOver(table, scenario, given, book, byKey);
  addRequests(table, requests, book, added, nobody);
  if (setting && scenario) takeSetting(table, scenario, setting);
  requireWithinLimits(table, setting !== undefined);
  // The file may have changed the table's rules.
  const after = tableAt(table, table.seat);
  return {
    characters: added.length,
    npcs: added.filter(({ npc }) => npc).length,
    unnamed: added.filter(({ npc, secretName, retired }) => !npc && (secretName || retired)).length,
    spells: spells.length,
    replaced,
    requests: requests.length,
    backfires: backfires.length > 0 ? replaceBackfires(table, backfires) : undefined,
    paused,
    newGm: tookSeat ? table.seat.name : undefined,
    claims: listUnclaimedCharacters(after, scenario?.id),
    rules: showRules(after),
  };
}

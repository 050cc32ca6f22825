// A campaign is written where nothing shows it, a batch at a time. `importCampaign` then brings it in by one move.

import type { Spell } from '../../engine/points/spell.js';
import type { CampaignCharacter, CampaignEffect, Setting } from '../../formats/campaign/format.js';
import type { Character } from '../../store/characters.js';
import { flag, idOf } from '../../store/connection.js';
import { STAGED_FOR_MS } from '../../store/leftovers.js';
import type { Scenario } from '../../store/scenarios.js';
import { fold } from '../../text/names.js';
import { setNamedStats } from '../characters/named-stats.js';
import { NO_STATS, withStats } from '../characters/profile.js';
import { type Taken, writeEntry } from '../journal/record.js';
import { openScenario, scenarioById } from '../table/scenarios.js';
import { asPart, enrol, mustExist, type Table } from '../table/table.js';
import { cutShort } from './imports.js';
import type { Staged, StagedSpell } from './types.js';

/** Its scenario stands for the staged table's, and its owner holds its characters. */
export function stageCampaign(table: Table, setting?: Setting): Staged {
  const { staging } = table.store;
  const id = idOf(staging.begin.run(Date.now()));
  const scenario = setting && openScenario({ ...table, id }, setting.scenario).id;
  return { id, target: table.id, scenario, owner: idOf(staging.addOwner.run(id)) };
}

export function abandonCampaign({ store }: Table, staged: Staged): void {
  store.staging.abandon.run(staged.id);
}

/** The channel may have joined another table meanwhile. */
export function requireWhole(table: Table, { id, target }: Staged): void {
  if (table.id !== target || !table.store.staging.isLive.get(id, Date.now() - STAGED_FOR_MS)) throw cutShort();
}

/** One that has a namesake in the book takes that one's place, so that whoever had learned it keeps it. */
export function stageSpells(table: Table, staged: Staged, spells: readonly Spell[]): StagedSpell[] {
  requireWhole(table, staged);
  const { store } = table;
  return spells.map(({ description, ...rest }) => {
    const [spell, text] = [{ ...rest, description: '' }, store.texts.keep(table.id, description)];
    const namesake = store.spells.indexedByName.get(table.id, spell.key);
    const id = namesake?.id ?? idOf(store.spells.add.run(staged.id, flag(spell.hidden), text, spell));
    return { id, spell, text, hasNamesake: namesake !== undefined };
  });
}

export function addEffects(
  { store, id }: Table,
  scenario: number,
  character: number | null,
  effects: readonly CampaignEffect[],
): void {
  for (const { name, dice, casts = null, secretUses = 0, lasts = null } of effects) {
    const [within, left] = lasts === 'permanent' ? [null, null] : [scenario, lasts];
    const added = store.effects.add.run(id, { scenario: within, character, name, key: fold(name), dice, casts, left });
    store.effects.use.run(0, secretUses, idOf(added));
  }
}

/** Drain and spells in force come with an adjustment each, so that the new journal explains them. */
function carryOver(
  table: Table,
  scenario: Scenario,
  character: Character,
  given: CampaignCharacter,
  book: readonly StagedSpell[],
): void {
  const { store } = table;
  function write(
    wasSecret: boolean,
    taken: Omit<Taken, 'character'>,
    particulars: { note: string; spell?: string; spellId?: number },
  ): number {
    const deed = {
      kind: 'adjust',
      imported: { wasSecret },
      changes: [{ character, ...taken }],
      ...particulars,
    } as const;
    return writeEntry(asPart(table, store.journal.length.get(scenario.id) ?? 0), scenario, deed);
  }

  for (const [index, { spell, left, secret }] of (given.inForce ?? []).entries()) {
    const inBook = typeof spell === 'number' ? book[spell - 1] : undefined;
    const name = inBook?.spell.name ?? String(spell);
    const wasSecret = Boolean(secret || inBook?.spell.hidden || character.secretName);
    // One that has left the book needs an id of its own all the same.
    const particulars = { note: `In force when it came in: ${name}`, spell: name, spellId: inBook?.id ?? -1 - index };
    const entry = write(wasSecret, { drain: 0, spent: 0 }, particulars);
    store.inForce.add.run({
      entry,
      scenario: scenario.id,
      character: character.id,
      open: flag(!wasSecret),
      ends: left,
    });
  }

  const { npc, secretTotals, drain = 0, spent = 0 } = given;
  if (!drain && !spent && !secretTotals) return;
  const entry = write(
    Boolean(npc && (secretTotals || character.secretName)),
    { drain, spent },
    { note: 'As it stood when it came in' },
  );
  if (secretTotals) store.journal.addSecretCast.run(entry, character.id, scenario.id);
}

export function stageCharacters(
  table: Table,
  staged: Staged,
  characters: readonly CampaignCharacter[],
  book: readonly StagedSpell[],
): void {
  requireWhole(table, staged);
  const { store } = table;
  const there = { ...table, id: staged.id };
  for (const given of characters) {
    const { name, npc, secretName = npc, retired, knows = [], lists = [], effects = [] } = given;
    const standing = { autoNamed: flag(false), npc: flag(npc), secretName: flag(secretName), retired: flag(retired) };
    const profile = withStats({ name, key: fold(name), ...NO_STATS, ...standing }, given);
    const id = idOf(store.characters.add.run(staged.owner, profile));
    setNamedStats(table, id, given.stats ?? []);
    for (const stat of given.stats ?? []) if (!npc && !stat.secret) store.stats.open.run(id, fold(stat.name));
    if (retired) store.characters.update.run(id, profile);
    for (const [approved, places] of [
      [0, lists],
      [1, knows],
    ] as const) {
      for (const place of places) store.spells.teach.run(id, mustExist(book[place - 1]).id, approved);
    }
    if (staged.scenario === undefined) continue;
    addEffects(there, staged.scenario, id, effects);
    const character = {
      ...mustExist(store.characters.byId.get(staged.id, id)),
      player: npc ? enrol(table) : staged.owner,
    };
    carryOver(table, scenarioById(there, staged.scenario), character, given, book);
  }
}

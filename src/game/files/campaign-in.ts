// The one move that brings a staged campaign to its table.

import { totalOf } from '../../engine/dice/roll.js';
import { SAMPLE_SPELLS, sameSpell } from '../../engine/points/spell.js';
import type { Setting } from '../../formats/campaign/format.js';
import { flag } from '../../store/connection.js';
import type { Scenario } from '../../store/scenarios.js';
import type { BookSpell } from '../../store/spells.js';
import { LIMITS } from '../../text/limits.js';
import { fold } from '../../text/names.js';
import { quote, Refusal } from '../../text/refusal.js';
import { figure } from '../../text/words.js';
import { claims } from '../characters/give.js';
import { useBackfires } from '../play/backfires.js';
import { spellNamed, spellOf } from '../spells/book.js';
import { overwrite, requireRoomInBook } from '../spells/editing.js';
import { takeOpenSeat } from '../table/gms.js';
import { announce, requireRunning } from '../table/scenarios.js';
import { enrol, type Table, tableAt } from '../table/table.js';
import { numbered } from './anonymous.js';
import { cutShort, permitImport } from './imports.js';
import { addEffects, requireWhole } from './staging.js';
import type { CampaignIn, Staged, StagedParts, StagedSpell } from './types.js';

/** Returns the name of the scenario that it pauses. One of the same name gets a number, since names are not shared. */
function makeWayForScenario({ store, id }: Table, name: string): string | undefined {
  const { scenarios } = store;
  const namesake = scenarios.named.get(id, fold(name));
  if (namesake) {
    const renamed = numbered(namesake.name, (key) => scenarios.named.get(id, key) !== undefined);
    scenarios.rename.run(renamed, fold(renamed), namesake.id);
  }
  const running = scenarios.running.get(id);
  if (running) scenarios.setState.run('paused', running.id);
  return running?.name;
}

function isUnusedSample({ store }: Table, spell: BookSpell): boolean {
  return (
    SAMPLE_SPELLS.some((sample) => sameSpell({ ...sample, hidden: false }, spellOf(spell))) &&
    !store.spells.isLearned.get(spell.id)
  );
}

/** The samples that a new table began with are no part of the campaign. */
function dropSamples(table: Table, book: readonly StagedSpell[]): void {
  for (const { key } of SAMPLE_SPELLS) {
    const spell = spellNamed(table, key);
    if (spell && isUnusedSample(table, spell) && !book.some(({ id }) => id === spell.id))
      table.store.spells.remove.run(spell.id);
  }
}

/** Returns how many of the book's spells differed. */
function replaceNamesakes(table: Table, book: readonly StagedSpell[]): number {
  let replaced = 0;
  for (const { id, spell, text } of book.filter(({ hasNamesake }) => hasNamesake)) {
    const existing = table.store.spells.indexedByName.get(table.id, spell.key);
    if (existing?.id !== id) throw cutShort();
    if (existing.descriptionText !== text || !sameSpell(spellOf({ ...existing, description: '' }), spell)) replaced++;
    overwrite(table, existing, spell, text);
  }
  return replaced;
}

function takeSetting(table: Table, scenario: Scenario, { effects, plain }: Setting): void {
  const { store, id } = table;
  for (const { name } of effects)
    store.effects.removeNamesakes.all({ table: id, scenario: scenario.id, character: null, key: fold(name) });
  addEffects(table, scenario.id, null, effects);
  if (plain !== undefined) store.tables.setPlain.run(flag(plain), id);
  announce(table, scenario);
}

/** With what the table had already. */
function requireWithinLimits(table: Table): void {
  const { store, id } = table;
  requireRoomInBook(table, 0);
  const effects = new Map(store.effects.countByCharacter.all(id));
  for (const [noun, has, most] of [
    ['characters', store.characters.count.get(id) ?? 0, LIMITS.charactersATable],
    ['scenarios', store.scenarios.count.get(id) ?? 0, LIMITS.scenarios],
    ['effects', totalOf([...effects.values()]), LIMITS.effectsATable],
    ['effects on everyone', effects.get(null) ?? 0, LIMITS.effects],
  ] as const) {
    if (has <= most) continue;
    throw new Refusal(
      `Nothing was imported: a table holds ${figure(most)} ${noun}, and this would make ${figure(has)}. Import it in a new channel.`,
    );
  }
}

export function importCampaign(table: Table, staged: Staged, { setting, book, backfires }: StagedParts): CampaignIn {
  permitImport(table, 'campaign');
  requireWhole(table, staged);
  const { store } = table;
  const tookSeat = takeOpenSeat(table);
  const seated = tableAt(table, table.seat);
  const [move, player] = [{ from: staged.id, to: table.id }, enrol(table)];
  const clash = store.staging.characterClash.get({ ...move, player });
  if (clash !== undefined) {
    throw new Refusal(
      `Nothing was imported: this table has a character called ${quote(clash)} already. Rename or delete it, or import in a new channel.`,
    );
  }
  if (store.staging.spellClash.get(move)) throw cutShort();

  const characters = store.characters.index.all(staged.id);
  const paused = setting && makeWayForScenario(seated, setting.scenario);
  if (setting) dropSamples(seated, book);
  const replaced = replaceNamesakes(seated, book);
  store.staging.giveNpcs.run({ from: staged.owner, to: player });
  store.staging.moveAll(move);
  store.staging.abandon.run(staged.id);
  if (setting) takeSetting(seated, requireRunning(seated), setting);
  requireWithinLimits(seated);
  return {
    characters: characters.length,
    npcs: characters.filter(({ npc }) => npc).length,
    unnamed: characters.filter(({ npc, secretName, retired }) => !npc && (secretName || retired)).length,
    spells: book.length,
    replaced,
    backfires: backfires === undefined ? undefined : useBackfires(seated, backfires),
    paused,
    newGm: tookSeat ? table.seat.name : undefined,
    claims: claims(seated, staged.scenario),
  };
}

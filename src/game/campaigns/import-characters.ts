// Adds the characters of a campaign or a spreadsheet to a table, with all that they bring along.

import type { Spell } from '../../engine/points/spell.js';
import { FOREVER } from '../../engine/time.js';
import type { CampaignCharacter, CampaignEffect } from '../../formats/campaigns/format.js';
import type { Character } from '../../store/characters/characters.js';
import { flag, idOf } from '../../store/connection.js';
import type { Scenario } from '../../store/tables/scenarios.js';
import { fold } from '../../text/names.js';
import { quote, Refusal } from '../../text/refusal.js';
import { NO_STATS, withStats } from '../characters/profile.js';
import type { Target } from '../fights/types.js';
import type { TotalsChange } from '../journal/changes.js';
import { writeEntry } from '../journal/record.js';
import { ensurePlayer, mustExist, type Table, withSubRequest } from '../tables/table.js';
import { visibilityOf } from '../tables/visibility.js';

/** The campaign's spells in the order of its file, each with its id in the table's book. */
export type ImportedBook = readonly { readonly id: number; readonly spell: Spell }[];

/** What a file's characters are added to. A spreadsheet brings no scenario and no book. */
interface Destination {
  readonly scenario?: Scenario;
  readonly book: ImportedBook;
  /** The player, with no user, who holds the characters until they are claimed. */
  readonly nobody: number;
}

/** True if the asker knows of a character of this name, which a spreadsheet's row would only repeat. */
export function isNameTaken(table: Table, name: string): boolean {
  return table.store.characters.named
    .all(table.id, fold(name))
    .some((character) => character.user === null || visibilityOf(table, 'asker', { character }).name);
}

export function addEffects(
  { store, id }: Table,
  scenario: number,
  character: number | null,
  effects: readonly CampaignEffect[],
): void {
  for (const { name, dice, tests, casts = null, secretUses = 0, lasts = null } of effects) {
    const [within, left] = lasts === 'permanent' ? [null, null] : [scenario, lasts];
    const added = store.effects.add.run(id, {
      scenario: within,
      character,
      name,
      key: fold(name),
      dice,
      tests: flag(tests),
      casts,
      left,
    });
    store.effects.use.run(0, secretUses, idOf(added));
  }
}

/**
 * Restores a character's totals and spells in force, with a journal entry for each, so that the new journal explains
 * them. `added` has all the file's characters by their keys, since a spell may be on any of them.
 */
export function carryOver(
  table: Table,
  scenario: Scenario,
  given: CampaignCharacter,
  book: ImportedBook,
  added: ReadonlyMap<string, Character>,
): void {
  const { store } = table;
  const character = mustExist(added.get(fold(given.name)));
  let number = store.journal.length.get(scenario.id) ?? 0;
  function write(
    wasSecret: boolean,
    taken: Omit<TotalsChange, 'character'>,
    particulars: { note: string; spell?: string; spellId?: number; descriptionText?: number; target?: Target },
  ): number {
    const event = {
      kind: 'adjust',
      imported: { wasSecret },
      changes: [{ character, ...taken }],
      ...particulars,
    } as const;
    return writeEntry(withSubRequest(table, number++), scenario, event);
  }

  // Each imported spell in force gets an entry with an empty description. /forget erases the spell's name from an entry
  // with no description, which it takes for a player's own label.
  const descriptionText = given.inForce?.length ? store.texts.keep(table.id, '') : undefined;
  for (const [index, { spell, left, secret, target: on, targetLabel: label }] of (given.inForce ?? []).entries()) {
    const inBook = typeof spell === 'number' ? book[spell - 1] : undefined;
    const target = on ? { character: added.get(fold(on)) } : label ? { label } : undefined;
    const name = inBook?.spell.name ?? String(spell);
    const wasSecret = Boolean(secret || inBook?.spell.hidden || character.secretName);
    // A spell that has left the book gets a negative id, to keep it apart from the character's other spells.
    const particulars = {
      note: `In force when it came in: ${name}`,
      spell: name,
      spellId: inBook?.id ?? -1 - index,
      descriptionText,
      target,
    };
    const entry = write(wasSecret, { drain: 0, spent: 0 }, particulars);
    store.inForce.add.run({
      entry,
      scenario: scenario.id,
      character: character.id,
      target: target?.character?.id ?? null,
      open: flag(!wasSecret),
      ends: left === 'permanent' ? FOREVER : left,
    });
  }

  const { npc, secretTotals, drain = 0, spent = 0, damage = 0 } = given;
  if (!drain && !spent && !damage && !secretTotals) return;
  const entry = write(
    Boolean(npc && (secretTotals || character.secretName)),
    { drain, spent, damage },
    { note: 'As it stood when it came in' },
  );
  if (secretTotals) store.journal.addSecretCast.run(entry, character.id, scenario.id);
}

/** An NPC becomes the asker's, and any other character waits to be claimed. */
export function addImportedCharacter(
  table: Table,
  given: CampaignCharacter,
  { scenario, book, nobody }: Destination,
): Character {
  const { store } = table;
  const { name, npc, secretName = npc, retired, knows = [], lists = [], effects = [], stats = [] } = given;
  const namesakes = store.characters.named.all(table.id, fold(name));
  if (namesakes.some(({ user }) => user === null || user === table.seat.user)) {
    throw new Refusal(
      `Nothing was imported: this table has a character called ${quote(name)} already. Rename or delete it, or import in a new channel.`,
    );
  }
  const standing = {
    autoNamed: flag(false),
    npc: flag(npc),
    secretName: flag(secretName),
    retired: flag(retired),
    retiredByGm: flag(retired && given.retiredByGm),
  };
  const profile = withStats({ name, key: fold(name), ...NO_STATS, ...standing }, given);
  const id = idOf(store.characters.add.run(npc ? ensurePlayer(table) : nobody, profile));
  if (retired) store.characters.update.run(id, profile);
  for (const stat of stats) store.stats.add.run(id, fold(stat.name), stat.name, stat.dice, flag(!npc && !stat.secret));

  const idsOf = (places: readonly number[]): string =>
    JSON.stringify(places.map((place) => mustExist(book[place - 1]).id));
  store.spells.teachAll.run(id, flag(true), idsOf(knows));
  store.spells.teachAll.run(id, flag(false), idsOf(lists));

  const character = mustExist(store.characters.byId.get(table.id, id));
  if (scenario) {
    if (npc && !secretName && !given.absent) store.characters.putOnBoard.run(id, scenario.id);
    addEffects(table, scenario.id, id, effects);
  }
  return character;
}

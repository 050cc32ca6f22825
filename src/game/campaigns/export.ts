// Gathers a table's current state for a campaign file, with everything that the exporting GM may see.

import type { Spell } from '../../engine/points/spell.js';
import { magicOf } from '../../engine/rules.js';
import { isForever } from '../../engine/time.js';
import type { CampaignRequest } from '../../formats/campaigns/format.js';
import {
  type CampaignCharacter,
  type CampaignEffect,
  type CampaignInForce,
  type CampaignStat,
  FIRST_SCENARIO,
} from '../../formats/campaigns/format.js';
import type { Character } from '../../store/characters/characters.js';
import type { Flag } from '../../store/connection.js';
import { fold } from '../../text/names.js';
import { readBackfireTable } from '../backfires/backfire-table.js';
import { isInScenario } from '../board/status.js';
import { currentRound } from '../fights/rounds.js';
import { spellOf, storedBook } from '../spells/book.js';
import { characterToTeach } from '../spells/requests.js';
import { permit } from '../tables/permissions.js';
import { isPlainAt } from '../tables/style.js';
import { mustExist, type Table } from '../tables/table.js';
import { seesTimeLeft } from '../tables/visibility.js';
import { effectsOwnedBy } from '../time/effect-uses.js';
import { seenInForce, spellInForce } from '../time/in-force.js';
import { withDistinctNames, withoutIds } from './anonymous.js';
import type { ExportedCampaign } from './types.js';

/** The spellbook, with a map from each spell's id to its position in the file. */
interface Book {
  readonly spells: readonly Spell[];
  readonly places: ReadonlyMap<number, number>;
}

/** Maps each character's id to its name in the file. */
type Names = ReadonlyMap<number | null, string>;

function bookOf(table: Table): Book {
  const spells = withDistinctNames(storedBook(table), 'Spell')
    .map((spell) => ({
      ...spellOf(spell),
      id: spell.id,
      key: fold(spell.name),
      description: withoutIds(spell.description),
    }))
    .sort((a, b) => (a.key < b.key ? -1 : 1));
  return { spells, places: new Map(spells.map(({ id }, index) => [id, index + 1])) };
}

function effectsOf(table: Table, on?: Character): CampaignEffect[] {
  const effects = effectsOwnedBy(table, on).filter(({ casts }) => casts !== 0);
  return withDistinctNames(effects, 'Effect').map(({ name, dice, tests, casts, secretUses, scenario, left }) => ({
    name,
    dice,
    tests: tests ? true : undefined,
    casts: casts ?? undefined,
    secretUses: secretUses || undefined,
    lasts: scenario === null ? 'permanent' : (left ?? undefined),
  }));
}

/**
 * Lists a character's spells in force, both as the table and as the GM knows them. They differ when a spell was renewed
 * in secret.
 */
function inForceOn(table: Table, character: Character, { spells, places }: Book, names: Names): CampaignInForce[] {
  const rows = table.store.inForce.of.all(table.store.scenarios.running.get(table.id)?.id ?? 0, character.id);
  const seen = [...seenInForce(table, 'table', rows), ...seenInForce(table, 'asker', rows)].sort((a, b) => a.id - b.id);
  const deleted = [...new Set(seen.map(({ target }) => target))].filter((id) => id !== null && !names.has(id));
  const found = new Map<string, CampaignInForce>();
  for (const entry of seen) {
    const name = places.has(entry.spellId ?? 0) ? '' : withoutIds(spellInForce(table, 'asker', entry).name);
    const place = places.get(entry.spellId ?? 0) ?? spells.findIndex(({ key }) => key === fold(name)) + 1;
    const secret = !seesTimeLeft(table, 'table', { entry }) || spells[place - 1]?.hidden || character.secretName === 1;
    const target = names.get(entry.target);
    // A spell on a character that has been deleted keeps words of its own, so that it does not renew another.
    const deletedNumber = deleted.indexOf(entry.target) + 1;
    const label = deletedNumber > 0 ? `Someone who left ${deletedNumber}` : entry.targetLabel;
    const targetLabel = label === null ? undefined : withoutIds(label);
    const key = JSON.stringify([place || fold(name), target, fold(targetLabel ?? '')]);
    // A later public cast replaces an earlier secret one, for the GM too.
    found.delete(`${key}/true`);
    found.set(`${key}/${secret}`, {
      spell: place || name,
      left: isForever(entry.left) ? 'permanent' : entry.left,
      secret: secret || undefined,
      target,
      targetLabel,
    });
  }
  return [...found.values()];
}

function statsOn({ store }: Table, { id, npc }: Character): CampaignStat[] {
  return withDistinctNames(store.stats.of.all(id), 'Stat')
    .map(({ name, dice, open }) => ({ name, dice, secret: npc || open ? undefined : true }))
    .sort((a, b) => (fold(a.name) < fold(b.name) ? -1 : 1));
}

function unlessEmpty<T>(items: T[]): T[] | undefined {
  return items.length > 0 ? items : undefined;
}

function characterOf(table: Table, character: Character, book: Book, names: Names): CampaignCharacter {
  const { id, name, npc, secretName, retired, pedhetl, hlakme, will, magus, drain, spent } = character;
  const lessons = table.store.spells.learnedBy.all(id);
  const placesOf = (approved: Flag): number[] =>
    lessons
      .flatMap(([spell, isApproved]) => (isApproved === approved && book.places.get(spell)) || [])
      .sort((a, b) => a - b);
  return {
    name,
    npc: npc ? true : undefined,
    secretName: npc || secretName ? secretName === 1 : undefined,
    secretTotals: npc && table.store.journal.secretCastBy.get(table.id, id) ? true : undefined,
    absent: secretName || isInScenario(table, character) ? undefined : true,
    retired: retired ? true : undefined,
    retiredByGm: character.retiredByGm ? true : undefined,
    pedhetl: pedhetl ?? undefined,
    hlakme: hlakme ?? undefined,
    will: will ?? undefined,
    magus: magus === null ? undefined : magus === 1,
    stats: unlessEmpty(statsOn(table, character)),
    drain: drain || undefined,
    spent: spent || undefined,
    health: character.health ?? undefined,
    damage: character.damage || undefined,
    knows: unlessEmpty(placesOf(1)),
    lists: unlessEmpty(placesOf(0)),
    effects: unlessEmpty(effectsOf(table, character)),
    inForce: unlessEmpty(inForceOn(table, character, book, names)),
  };
}

function requestsOf(table: Table, { places }: Book, characters: readonly Character[]): CampaignRequest[] {
  return table.store.proposals.at.all(table.id).flatMap((proposal): CampaignRequest[] => {
    const pupil = characterToTeach(table, proposal);
    const character = characters.find(({ id }) => id === pupil?.id)?.name;
    if (proposal.spell === null) {
      const { name } = mustExist(withDistinctNames([proposal], 'Spell')[0]);
      const description = withoutIds(proposal.description);
      return [{ character, spell: { ...spellOf(proposal), name, key: fold(name), description } }];
    }
    const place = places.get(proposal.spell);
    return place && character ? [{ character, spell: place }] : [];
  });
}

export function wholeCampaign(table: Table): ExportedCampaign {
  permit(table, 'exportCampaign');
  const { store, id, seat } = table;
  const book = bookOf(table);
  const party = store.characters.index
    .all(id)
    .sort((a, b) => a.npc - b.npc)
    .map((listed) => mustExist(store.characters.byId.get(id, listed.id)));
  const named = withDistinctNames(
    party.map((character) => ({ ...character, was: character.name, name: character.autoNamed ? '' : character.name })),
    'Caster',
  );
  const names = new Map(named.map((character) => [character.id, character.name]));
  const characters = named.map((character) => characterOf(table, character, book, names));
  const scenario = (store.scenarios.running.get(id) ?? store.scenarios.newest.get(id))?.name ?? FIRST_SCENARIO;
  return {
    setting: {
      scenario: mustExist(withDistinctNames([{ name: scenario }], 'Scenario')[0]).name,
      plain: isPlainAt(store, seat),
      magic: table.hasChosenMagic ? magicOf(table.rules) : undefined,
      learning: table.rules.learning || undefined,
      round: currentRound(table)?.round,
      effects: effectsOf(table),
    },
    spells: book.spells,
    characters,
    backfires: readBackfireTable(table).rows.map(({ chances, text }) => ({ chances, text: withoutIds(text) })),
    requests: requestsOf(table, book, named),
    renamed: named.map(({ was, name }) => ({ was, now: name })).filter(({ was, now }) => was !== now),
  };
}

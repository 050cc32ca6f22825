import { drains, poolOf, remaining } from '../../engine/dice/casting.js';
import { rollDice } from '../../engine/dice/roll.js';
import { costOf } from '../../engine/points/spell.js';
import type { Character, Sheet } from '../../store/characters.js';
import type { BookSpell } from '../../store/spells.js';
import { LIMITS } from '../../text/limits.js';
import { noLongerThan } from '../../text/names.js';
import { quote, Refusal } from '../../text/refusal.js';
import { count, figure } from '../../text/words.js';
import {
  blankSheet,
  fixedStatChanged,
  type GivenStats,
  newsOf,
  saveCharacter,
  withStats,
} from '../characters/characters.js';
import { charactersOf, isMagus, noSuchCharacter, pickFrom, sheetOf } from '../characters/choose.js';
import { changeTo, record } from '../journal/record.js';
import { hasLearned, spellAndLevel } from '../spells/book.js';
import { runningOrOpened } from '../table/scenarios.js';
import { inPrivateThread, type Table } from '../table/table.js';
import type { CastOrder, CastResult, StatsForm } from '../types.js';
import { loadDraft, missingStats, saveDraft } from './drafts.js';

/** A cast as it would be made. Nothing is saved yet. */
interface Plan {
  readonly spell?: BookSpell;
  readonly level?: number;
  readonly was?: Character;
  readonly sheet: Sheet;
  readonly rolls: boolean;
  readonly spends: boolean;
}

function casterFor(table: Table, order: CastOrder): Pick<Plan, 'was' | 'sheet'> {
  const characters = charactersOf(table);
  const was = pickFrom(characters, order.character);
  const givesStats = (order.pedhetl ?? order.hlakme ?? order.will) !== undefined;
  if (!was && order.character !== undefined && characters.length > 0 && !givesStats) {
    throw noSuchCharacter(characters, order.character, 'To create it, add its stats: pedhetl:4 hlakme:3.');
  }
  const sheet = withStats(was ?? blankSheet(order.character ?? table.seat.name), order);
  const fixed = was && fixedStatChanged(was, sheet);
  if (fixed) {
    const instead = was.pedhetl === sheet.pedhetl ? '' : ', and use modifier for extra dice';
    throw new Refusal(
      `${quote(sheet.name)} has a ${fixed}, and that is fixed. Leave it out of /cast${instead}. ` +
        'A GM can correct it with /character edit.',
    );
  }
  return { was, sheet };
}

function plan(table: Table, order: CastOrder): Plan {
  const { spell, level } = spellAndLevel(table, order);
  if (!spell && level === undefined) {
    throw new Refusal('Give a level, or a spell from the book. For example: /cast level:5 pedhetl:5 hlakme:4');
  }
  if (!spell) noLongerThan('spell', order.spell ?? '', LIMITS.name);
  const { was, sheet } = casterFor(table, order);
  const rolls = level !== undefined && sheet.pedhetl !== null && sheet.hlakme !== null;
  const spends = Boolean(spell?.design) && sheet.will !== null && isMagus(sheet);
  return { spell, level, was, sheet, rolls, spends };
}

function formFor({ spell, level, sheet }: Plan, order: CastOrder, draft: number): StatsForm {
  const missing = missingStats(sheet, { hasLevel: level !== undefined, hasPrice: Boolean(spell?.design) });
  if (missing.length > 0)
    return { draft, character: sheet.name, order: { ...order, spell: spell?.name ?? order.spell }, missing };
  throw new Refusal(
    `${quote(sheet.name)} is not a Magus, so cannot spend power points, and this spell has no level to roll against. ` +
      'Add a level, or ask a GM for /character edit magus:true.',
  );
}

function affordable(character: Character, spell: BookSpell): number {
  const cost = costOf(spell) ?? 0;
  const power = remaining(character.will ?? 0, character.spent);
  if (cost <= power) return cost;
  const fix = cost > (character.will ?? 0) ? '/spellcost offers cheaper designs.' : 'A GM’s /rest restores them.';
  throw new Refusal(
    `Too few power points: ${quote(spell.name)} costs ${count(cost, 'point')}, and ${quote(character.name)} ` +
      `has ${figure(power)} left. Nothing was spent. ${fix}`,
  );
}

export function cast(table: Table, order: CastOrder): CastResult {
  const planned = plan(table, order);
  const { spell, level, was, sheet, rolls, spends } = planned;
  if (!rolls && !spends) return { kind: 'needsStats', form: formFor(planned, order, saveDraft(table, order)) };

  const unseen = order.secret === true || inPrivateThread(table);
  if (spell && spends && !table.isGm && !(was && hasLearned(table, was, spell))) {
    // The character is kept for the request to name. A change of Hlákme waits for a cast that announces it.
    const exposure = !was && unseen ? 'secret' : sheet.exposure;
    const character = saveCharacter(table, was, { ...sheet, hlakme: was?.hlakme ?? sheet.hlakme, exposure });
    return { kind: 'notLearned', character, spell, news: newsOf(character, was) };
  }

  const exposure = unseen && sheet.exposure !== 'public' ? 'secret' : 'public';
  const character = saveCharacter(table, was, { ...sheet, exposure });
  const scenario = runningOrOpened(table);
  const spent = spell && spends ? affordable(character, spell) : 0;
  const reservoir = remaining(character.pedhetl ?? 0, character.drain);
  const dice = rolls ? rollDice(scenario.secret, table.seat.request, poolOf(reservoir, order.modifier ?? 0)) : [];
  const drain = Math.min(reservoir, dice.filter(drains).length);
  if (!unseen && !character.chosen) table.store.players.choose.run(character.id, character.player);

  const recorded = record(table, scenario, {
    kind: 'cast',
    secret: order.secret === true,
    dice,
    level,
    modifier: order.modifier,
    spell: spell?.name ?? order.spell,
    description: spell?.description,
    design: spends ? spell?.design : null,
    note: order.note,
    changes: [changeTo(character, { drain, spent, secret: unseen })],
  });
  const skipped = level !== undefined && !rolls ? 'dice' : spell?.design && !spends ? 'points' : undefined;
  return { kind: 'cast', recorded, sheet: sheetOf(character, 'asker'), was: was && sheetOf(was, 'asker'), skipped };
}

export function statsForm(table: Table, draft: number): StatsForm {
  const order = loadDraft(table, draft);
  const planned = plan(table, order);
  if (planned.rolls || planned.spends) throw new Refusal('Those stats are saved by now. Type your /cast again.');
  return formFor(planned, order, draft);
}

export function castFromForm(table: Table, draft: number, given: GivenStats): CastResult {
  const order = loadDraft(table, draft);
  table.store.drafts.remove.run(draft);
  return cast(table, { ...order, ...given });
}

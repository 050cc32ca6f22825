// Builds a call's card, with only what the readers of its channel may see.

import { contestOdds } from '../../engine/dice/contest.js';
import { chanceToCast } from '../../engine/dice/odds.js';
import { statNamed } from '../../engine/dice/stats.js';
import { spellAsPlayed } from '../../engine/points/spell.js';
import type { CallRow } from '../../store/calls/calls.js';
import type { Character } from '../../store/characters/characters.js';
import type { IndexedSpell } from '../../store/spells/spells.js';
import { Refusal } from '../../text/refusal.js';
import { checkCast } from '../casting/check-cast.js';
import { casterPool } from '../casting/pool.js';
import { charactersOf, inUseAmong, withoutRetired } from '../characters/choose.js';
import { diceOfStat, isSecretStat } from '../characters/named-stats.js';
import { casterNameOf } from '../characters/views.js';
import { seeEntry } from '../journal/entries.js';
import { entryById } from '../journal/entry-results.js';
import { effectsOnTest, testPool } from '../rolls/test-pool.js';
import type { Table } from '../tables/table.js';
import { visibilityOf } from '../tables/visibility.js';
import { effectsOnCast } from '../time/effect-uses.js';
import type { ForChannel } from '../types.js';
import type { Call, CallLine, ChanceOrObstacle } from './types.js';

interface CalledCast {
  readonly spell?: IndexedSpell;
  readonly name?: string;
  readonly level?: number;
}

export function callById(table: Table, id: number): CallRow {
  const call = table.store.calls.byId.get(table.id, id);
  if (call) return call;
  throw new Refusal('That call is not at this table.', {
    typed: 'A GM makes a new one with /call.',
    tapped: 'A GM makes a new one.',
    place: 'panel',
  });
}

/** Returns the book spell that a call asks for, unless that spell has since been hidden or removed. */
function spellCalledFor(table: Table, { spellId }: CallRow): IndexedSpell | undefined {
  const spell = table.store.spells.indexed.get(table.id, spellId ?? 0);
  return spell && visibilityOf(table, 'table', { spell }).name ? spellAsPlayed(spell, table.rules) : undefined;
}

/**
 * Returns the spell and level that a call asks for. A book spell has its current name and level, which may have changed
 * since the call.
 */
export function castCalledFor(table: Table, call: CallRow): CalledCast {
  const spell = spellCalledFor(table, call);
  const level = table.rules.dice ? (spell?.level ?? call.level ?? undefined) : undefined;
  return { spell, name: spell?.name ?? call.spell ?? undefined, level };
}

export function isClosed(table: Table, call: CallRow): boolean {
  return call.closed === 1 || (call.spellId !== null && !spellCalledFor(table, call));
}

/**
 * Chooses which of a user's characters answers a call. It is never an NPC, and one whose name is public is preferred.
 */
export function chooseAnswerer(table: Table, call: CallRow, user: string): Character | undefined {
  const own = ableToAnswer(table, call, charactersOf(table, user));
  const named = own.filter((character) => visibilityOf(table, 'table', { character }).name);
  return named.find(({ id }) => id === call.character) ?? inUseAmong(named) ?? inUseAmong(own);
}

/**
 * Filters out the characters that are retired, are NPCs, or have already answered this call, perhaps under another
 * player.
 */
export function ableToAnswer({ store }: Table, call: CallRow, characters: readonly Character[]): Character[] {
  const answered = store.calls.answeredWith.all(call.id);
  return withoutRetired(characters).filter(({ id, npc }) => !npc && !answered.includes(id));
}

/**
 * Returns the character that was called for a user. If it has since retired or changed hands, `hasLeft` is true and no
 * other replaces it.
 */
export function calledCharacter(
  table: Table,
  call: CallRow,
  user: string,
  called: number | null,
): { character?: Character; hasLeft: boolean } {
  if (called === null) return { character: chooseAnswerer(table, call, user), hasLeft: false };
  const character = table.store.characters.byId.get(table.id, called);
  return { character, hasLeft: character?.user !== user || ableToAnswer(table, call, [character]).length === 0 };
}

/** Returns the table as it looks to an anonymous reader in the channel where the call's card is. */
export function tableAsCardReadersSeeIt(table: Table, call: CallRow): Table {
  const seat = { ...table.seat, user: '', roles: [], moderator: false, direct: false };
  return { ...table, seat, privateAreas: call.privateArea === null ? [] : [call.privateArea] };
}

function testProspect(table: Table, call: CallRow, stat: string, character: Character): ChanceOrObstacle {
  const dice = diceOfStat(table, character, statNamed(stat));
  // A secret stat is shown as missing, until its player answers with it.
  if (dice === undefined || isSecretStat(table, character, statNamed(stat))) return { obstacle: 'noStats' };
  const pool = testPool(dice, call.modifier ?? 0, effectsOnTest(table, character));
  if (pool === 0) return { obstacle: 'noDice' };
  return {
    chance: call.against ? contestOdds(pool, call.against).win : chanceToCast({ reservoir: pool, hlakme: 0, level: 1 }),
  };
}

export function chanceOrObstacle(table: Table, call: CallRow, character: Character): ChanceOrObstacle {
  if (call.stat !== null) return testProspect(table, call, call.stat, character);
  const { spell, level } = castCalledFor(table, call);
  const pool = casterPool(character, character.drain, call.modifier ?? 0, effectsOnCast(table, character));
  const { obstacle } = checkCast(table, { caster: character, spell, level, pool, isCalledFor: true });
  if (obstacle) return { obstacle };
  return { chance: pool && level ? chanceToCast({ ...pool, level }) : 1 };
}

function linesOf(table: Table, call: CallRow, closed: boolean): CallLine[] {
  return table.store.calls.lines.all(call.id).flatMap(({ user, name, character: called, entry }): CallLine[] => {
    const answer = entry === null ? undefined : seeEntry(table, entryById(table, entry), 'channel');
    if ((answer?.kind === 'cast' || answer?.kind === 'roll') && answer.caster) {
      return [{ character: answer.caster.character, player: answer.caster.player, hasCharacter: true, answer }];
    }
    if (user === null) return [];
    const { character, hasLeft } = calledCharacter(table, call, user, called);
    if (hasLeft) {
      const shown = character ? casterNameOf(table, character, 'channel').character : null;
      return [{ character: shown, player: name, hasCharacter: shown !== null, waitsFor: user, hasLeft }];
    }
    if (!character)
      return [{ character: null, player: name, hasCharacter: false, waitsFor: user, obstacle: 'noStats' }];
    const prospect = closed ? {} : chanceOrObstacle(table, call, character);
    return [
      {
        ...casterNameOf(table, character, 'channel'),
        ...prospect,
        hasCharacter: true,
        waitsFor: user,
        answerer: character.id,
      },
    ];
  });
}

export function cardOf(asked: Table, call: CallRow): ForChannel<Call> {
  const table = tableAsCardReadersSeeIt(asked, call);
  const { name, level } = castCalledFor(table, call);
  const closed = isClosed(table, call);
  const lines = linesOf(table, call, closed);
  const mentions = closed || !call.mayMention ? [] : lines.flatMap(({ waitsFor }) => waitsFor ?? []);
  return {
    audience: 'channel',
    id: call.id,
    gm: call.gmName,
    level,
    spell: name,
    stat: call.stat ?? undefined,
    against: call.against ?? undefined,
    modifier: call.modifier ?? undefined,
    note: call.note ?? undefined,
    lines,
    isClosed: closed,
    isInPrivateArea: call.privateArea !== null,
    mentions,
  };
}

// Changes a character's name or stats.

import type { NamedStat } from '../../engine/dice/stats.js';
import type { Character } from '../../store/characters/characters.js';
import { flag } from '../../store/connection.js';
import { fold, requireVisibleName } from '../../text/names.js';
import { quote, Refusal } from '../../text/refusal.js';
import { saveDraft, takeDraft } from '../casting/drafts.js';
import { permit } from '../tables/permissions.js';
import type { Table } from '../tables/table.js';
import { inPrivateArea } from '../tables/table.js';
import { playsAsNpc, resultOf, visibilityOf } from '../tables/visibility.js';
import type { Result } from '../types.js';
import { charactersNamed, charactersOf, chooseCharacter } from './choose.js';
import { changeCharacter } from './journalled.js';
import { seeStatChanges, setNamedStats } from './named-stats.js';
import {
  fixedStatChanged,
  isMagus,
  statsAsPlayed,
  statsDiffer,
  wasChosenByDefault,
  withNewName,
  withStats,
} from './profile.js';
import type { CharacterChoice, CharacterEdited, EditResult, GivenStats } from './types.js';
import { characterNewsOf, isTableNews } from './views.js';

interface Edit extends GivenStats, CharacterChoice {
  readonly name?: string;
  readonly stats?: readonly NamedStat[];
  /** The edit was made on a sheet that has Secret on. */
  readonly secret?: boolean;
}

function requireFreeName(table: Table, character: Character, name: string): void {
  const [namesake] = charactersNamed(charactersOf(table, character.user), name);
  if (!namesake || namesake.id === character.id) return;
  throw new Refusal(`${quote(namesake.name)} exists already, and name would rename ${quote(character.name)}.`, {
    typed: `To edit that one, use character:${namesake.name} instead.`,
    tapped: 'Choose another name.',
  });
}

/** True when a rename that looks private would still show the new name on the board and in the history. */
function wouldPublishName(table: Table, character: Character, { secret }: Edit): boolean {
  const looksPrivate = secret === true || inPrivateArea(table) || playsAsNpc(table, character);
  return looksPrivate && !table.seat.direct && visibilityOf(table, 'table', { character }).name;
}

/**
 * Only a GM changes Pedhétl or Will once a character has rolled, whether it is a Magus once it has spent points, or its
 * health while it is hurt.
 */
function requireMayChangeStats(table: Table, was: Character, now: Character): void {
  const { journal } = table.store;
  const fixed = fixedStatChanged(was, now);
  if (fixed && journal.standingDiceBy.get(was.id, was.id))
    permit(table, 'changeFixedStat', undefined, `${quote(was.name)} has cast or rolled, so it keeps its ${fixed}.`);
  if (isMagus(was) !== isMagus(now) && journal.standingPaymentBy.get(was.id))
    permit(
      table,
      'changeFixedStat',
      undefined,
      `${quote(was.name)} has spent points, so it keeps its standing as a Magus.`,
    );
  if (was.damage > 0 && was.health !== null && was.health !== now.health)
    permit(table, 'changeFixedStat', undefined, `${quote(was.name)} is hurt, so it keeps its health of ${was.health}.`);
}

function applyEdit(table: Table, was: Character, name: string, edit: Edit): Result<CharacterEdited> | undefined {
  const now = withStats(withNewName(was, name), edit);
  const namedStats = setNamedStats(table, was.id, edit.stats ?? []);
  const changesStats = statsDiffer(was, now) || namedStats.length > 0;
  if (!changesStats && name === was.name) return undefined;
  requireMayChangeStats(table, was, now);
  const isNews = isTableNews(table, was, changesStats ? 'figures' : 'name');
  const journalled = namedStats.map(({ name, was: before, now: after }) => {
    // A stat that is new becomes known when the whole table hears of the edit.
    const open = before?.open ?? flag(isNews && !inPrivateArea(table));
    if (after && open) table.store.stats.open.run(was.id, after.key);
    return { name, was: before?.dice, now: after?.dice, open };
  });
  const character = changeCharacter(table, was, now, journalled);
  return resultOf(isNews, (audience) => ({
    ...characterNewsOf(table, audience, character, was),
    namedStats: seeStatChanges(table, audience, character, namedStats),
    wasUnasked: wasChosenByDefault(table, edit, was),
    isForOtherRule:
      statsDiffer(was, now) && !statsDiffer(statsAsPlayed(was, table.rules), statsAsPlayed(now, table.rules)),
    staysInPrivateArea: journalled.some(({ open }) => !open),
  }));
}

/** A new name that the table would see waits for `confirmRename`, and the rest of the edit is made at once. */
export function editCharacter(table: Table, edit: Edit): EditResult {
  const was = chooseCharacter(table, edit, 'editCharacter');
  const name = edit.name ?? was.name;
  requireFreeName(table, was, name);
  const mustAsk = fold(name) !== was.key && wouldPublishName(table, was, edit);
  const edited = applyEdit(table, was, mustAsk ? was.name : name, edit);
  if (mustAsk)
    return {
      edited,
      question: { was: was.name, name, draft: saveDraft(table, { newName: requireVisibleName(name) }, was) },
    };
  if (edited) return { edited };
  throw new Refusal(
    `That leaves ${quote(name)} as it is. Give a new name or a new stat.${edit.stats ? ' To take another stat away, give it 0.' : ''}`,
  );
}

export function confirmRename(table: Table, draft: number): Result<CharacterEdited> {
  const { newName, character, player } = takeDraft(table, draft);
  const was = chooseCharacter(table, { character, player }, 'editCharacter');
  const name = newName ?? was.name;
  requireFreeName(table, was, name);
  const edited = applyEdit(table, was, name, { character });
  if (edited) return edited;
  throw new Refusal(`That character is called ${quote(name)} already, so nothing changed.`);
}

// Makes casts from buttons and menus, by working out the /cast that would have been typed.

import type { EntryRow } from '../../store/journal/journal.js';
import { quote, Refusal, see, unlessRefused } from '../../text/refusal.js';
import { chooseCharacter } from '../characters/choose.js';
import { optionsNaming } from '../characters/views.js';
import { loadAim } from '../fights/aims.js';
import { targetOfEntry } from '../fights/targets.js';
import { casterUserOf, entryById, entryResult, entryToActOn } from '../journal/entry-results.js';
import { findSpell, spellById } from '../spells/book.js';
import { permit } from '../tables/permissions.js';
import { scenarioById } from '../tables/scenarios.js';
import type { Table } from '../tables/table.js';
import { visibilityOf } from '../tables/visibility.js';
import { cast } from './cast.js';
import { sheetOf } from './sheet.js';
import type { ButtonCast, CastOptions, CastResult, NewcomerView, Sheet, SheetState } from './types.js';

function spellFor(table: Table, { spell: id, label, level }: ButtonCast): Pick<CastOptions, 'spell' | 'level'> {
  // The spell is looked up again, so that an old button uses its current level.
  const spell = id === undefined ? findSpell(table, label ?? '') : spellById(table, id);
  return { spell: spell?.name ?? label, level: spell?.level ?? level };
}

/**
 * Turns false into undefined, so that a button leaves secrecy to the caster's default. Only a sheet's Secret toggle can
 * force a public cast.
 */
export function secretOrDefault(isSecret: boolean): true | undefined {
  return isSecret || undefined;
}

export function castFromButton(table: Table, tap: ButtonCast): CastResult {
  const { character, modifier, secret, pedhetl, hlakme } = tap;
  const caster = character === undefined ? undefined : chooseCharacter(table, { character }, 'cast');
  const address = caster && optionsNaming(table, caster);
  return cast(table, {
    ...spellFor(table, tap),
    modifier: modifier || undefined,
    ...address,
    pedhetl,
    hlakme,
    secret,
    target: tap.target,
    ...loadAim(table, tap.aim),
  });
}

export function castFromOdds(table: Table, asker: string, tap: ButtonCast): CastResult {
  permit(table, 'castFromOdds', asker);
  return castFromButton(table, { ...tap, secret: secretOrDefault(tap.secret === true) });
}

/** Returns the spell and level with which to repeat an earlier cast, as far as the asker may know them. */
function repeatOf(table: Table, row: EntryRow): ButtonCast {
  const entry = entryResult(table, row, ['cast']).forAsker;
  const isLabel = row.description === null;
  if (!isLabel && row.spellId === null) {
    throw new Refusal('That cannot be cast again by a button.', see('sheet', 'Type /cast for your sheet.'));
  }
  const level = entry.check?.level;
  return isLabel ? { label: entry.spell ?? undefined, level } : { spell: row.spellId ?? undefined, level };
}

/** True if an entry is secret from this channel, so that repeating it in public would reveal it. */
export function isSecretHere(table: Table, entry: EntryRow): boolean {
  return !visibilityOf(table, 'channel', { entry }).name;
}

/** Returns the id of the character that made a cast, or undefined if that has been deleted or has changed hands. */
function casterOfCast({ store, id }: Table, row: EntryRow): number | undefined {
  const change = store.journal.caster.get(row.id);
  const character = change && store.characters.byId.get(id, change.character);
  return character?.player === change?.owner ? character?.id : undefined;
}

/** Casts a spell that is not in the book from a sheet, taking its name and level from the earlier entry `entry`. */
export function castLikeEntry(table: Table, state: SheetState, entry: number): CastResult {
  const row = entryById(table, entry);
  return castFromButton(table, { ...state, ...repeatOf(table, row), secret: state.secret || isSecretHere(table, row) });
}

export function castAgain(table: Table, id: number, secret: boolean): CastResult {
  const row = entryToActOn(table, id, 'castAgain');
  const { name, state } = scenarioById(table, row.scenario);
  if (state !== 'running') {
    const since = state === 'ended' ? 'has ended' : 'is paused';
    throw new Refusal(
      `That cast belongs to ${quote(name)}, which ${since}.`,
      see('sheet', 'Press Sheet, or type /cast, for a new one.'),
    );
  }
  const character = casterOfCast(table, row);
  if (character === undefined) {
    throw new Refusal(
      'That character is gone, or has changed hands.',
      see('sheet', 'Press Sheet, or type /cast, for your own.'),
    );
  }
  return castFromButton(table, {
    ...repeatOf(table, row),
    character,
    target: targetOfEntry(row),
    modifier: row.modifier ?? 0,
    secret: secretOrDefault(secret || isSecretHere(table, row)),
  });
}

/**
 * Returns the sheet that a Sheet button opens. Under the asker's own cast it is that character's, as secret as the
 * cast, and otherwise their usual one.
 */
export function sheetForEntry(table: Table, id: number | undefined, secret: boolean): Sheet | NewcomerView {
  const row = id === undefined ? undefined : table.store.journal.byId.get(table.id, id);
  if (!row || casterUserOf(table, row) !== table.seat.user) return sheetOf(table, { secret: secretOrDefault(secret) });
  const whose = { character: casterOfCast(table, row), secret: secretOrDefault(secret || isSecretHere(table, row)) };
  return unlessRefused(() => sheetOf(table, whose)) ?? sheetOf(table, { secret: whose.secret });
}

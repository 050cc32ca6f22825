// Adds, edits and removes the spells in a table's book.

import { type DesignText, roundingOf } from '../../engine/points/design.js';
import {
  lacksPrice,
  needsNoApproval,
  readSpell,
  type Spell,
  type SpellText,
  sameSpell,
  spellAsPlayed,
  termsRoundedUp,
  writeSpell,
} from '../../engine/points/spell.js';
import type { Rules } from '../../engine/rules.js';
import { flag, idOf } from '../../store/connection.js';
import type { BookSpell, IndexedSpell } from '../../store/spells/spells.js';
import { LIMITS } from '../../text/limits.js';
import { quote, Refusal } from '../../text/refusal.js';
import { asTyped, formatNumber, joined } from '../../text/words.js';
import { may, permit } from '../tables/permissions.js';
import { withBothRules } from '../tables/rules.js';
import type { Table } from '../tables/table.js';
import { inPrivateArea } from '../tables/table.js';
import { extendResult, resultOf } from '../tables/visibility.js';
import type { Result } from '../types.js';
import { isHiddenHere, requireExactSpell, spellById, spellNamed, spellOf } from './book.js';
import { requestNewSpell } from './requests.js';
import type { SpellNews } from './types.js';

const LONGEST_LINE = 900;

export function requireSpaceInBook({ store, id }: Table, adding: number): void {
  const spells = (store.spells.count.get(id)?.spells ?? 0) + adding;
  if (spells <= LIMITS.spells) return;
  throw new Refusal(
    `A spellbook holds ${formatNumber(LIMITS.spells)} spells, and this would make ${formatNumber(spells)}.`,
    { typed: 'A GM can make room with /spell remove.', tapped: 'A GM can remove some.', place: 'panelBook' },
  );
}

export function addToBook(table: Table, spell: Spell): number {
  requireSpaceInBook(table, 1);
  const { store, id } = table;
  return idOf(store.spells.add.run(id, flag(spell.hidden), store.texts.keep(id, spell.description), spell));
}

/**
 * Replaces a spell and keeps its id, so that those who had learned it still know it. It stays as hidden as it was,
 * unless `spell` says otherwise.
 */
export function overwriteSpell({ store, id }: Table, existing: IndexedSpell, spell: Spell): BookSpell {
  const hidden = spell.hidden === undefined ? existing.hidden : flag(spell.hidden);
  const descriptionText = store.texts.keep(id, spell.description);
  store.spells.replace.run(hidden, descriptionText, existing.id, spell);
  return { ...spell, id: existing.id, hidden, descriptionText };
}

/** Returns the table's rules with points turned on, so that whoever prices a spell sees the price at a dice table too. */
function withPrices({ rules }: Table): Rules {
  return { ...rules, points: true };
}

/** Overwrites a spell, and returns the news of it. The news leaves out a level or a price that `shownBy` does not play. */
function revision(
  table: Table,
  kind: 'replaced' | 'edited',
  existing: BookSpell,
  spell: Spell,
  shownBy: Rules,
): Result<SpellNews> {
  const now = overwriteSpell(table, existing, spell);
  // When a hidden spell is made public, its earlier figures are not shown.
  const was =
    isHiddenHere(table, existing) && !isHiddenHere(table, now) ? { ...spellOf(now), hidden: true } : spellOf(existing);
  const wasRenamedInSecret = isHiddenHere(table, existing) && existing.key !== now.key;
  const { rules } = table;
  const nowNeedsApproval = needsNoApproval(was, rules) && !needsNoApproval(now, rules);
  const shown = { was: spellAsPlayed(was, shownBy), spell: spellAsPlayed(spellOf(now), shownBy) };
  return resultOf(!isHiddenHere(table, now), () => ({ kind, ...shown, wasRenamedInSecret, nowNeedsApproval }));
}

/** Returns a ready-to-paste command that replaces a spell with what was typed, keeping whatever was not typed. */
function replaceCommand(existing: BookSpell, spell: Spell): string {
  const given = { ...writeSpell(spell), description: spell.description || undefined };
  const { description, ...merged } = writeSpell(readSpell(given, { ...existing, hidden: undefined }));
  const line = `/spell add ${asTyped({ ...merged, replace: true, description })}`;
  return line.length <= LONGEST_LINE ? `replace it: ${line}` : `change it with /spell edit spell:${existing.name}`;
}

/** Adds a spell to the book at once for a GM, and makes a request to a GM for a player. */
export function addSpell(
  table: Table,
  spell: Spell,
  options: DesignText & { replace?: boolean; secret?: boolean } = {},
): Result<SpellNews> {
  return extendResult(addOrRequest(table, spell, options), () => ({ roundedUp: termsRoundedUp(options, spell) }));
}

function addOrRequest(table: Table, spell: Spell, options: { replace?: boolean; secret?: boolean }): Result<SpellNews> {
  if (spell.hidden) permit(table, 'hideSpell');
  const existing = spellNamed(table, spell.name);
  if (existing && options.replace) {
    permit(table, 'replaceSpell');
    // A replacement drops whatever was left out, so its news must name even a figure that the table does not play by.
    return revision(table, 'replaced', existing, spell, withBothRules(table).rules);
  }
  const mayWrite = may(table, 'writeBook');
  if (existing) {
    const fix = mayWrite ? replaceCommand(existing, spell) : 'ask to learn it with /spell learn.';
    throw new Refusal(`${quote(existing.name)} is in the spellbook already.`, {
      typed: `Choose another name, or ${fix}`,
      tapped: 'Choose another name.',
    });
  }
  if (!mayWrite) {
    requireSpaceInBook(table, 1);
    return requestNewSpell(table, spell);
  }
  const isHidden = isHiddenHere(table, { id: addToBook(table, spell), hidden: flag(spell.hidden) });
  const secret = options.secret === true;
  const seemsSecret = !spell.hidden && (secret || inPrivateArea(table));
  return resultOf(!isHidden && !secret, () => ({
    kind: 'added',
    spell: spellAsPlayed(spell, withPrices(table)),
    seemsSecret,
    lacksPrice: lacksPrice(spell, table.rules),
  }));
}

export function editSpell(
  table: Table,
  { spell: typed, ...given }: Partial<SpellText> & { spell: string },
): Result<SpellNews> {
  permit(table, 'editSpell');
  const existing = requireExactSpell(table, typed);
  const was = spellOf(existing);
  const spell = readSpell({ ...given, name: given.name ?? existing.name }, was);
  const namesake = spellNamed(table, spell.name);
  if (namesake && namesake.id !== existing.id) {
    throw new Refusal(`${quote(namesake.name)} is in the spellbook already. Choose another name.`);
  }
  const roundedUp = termsRoundedUp(given, spell);
  if (sameSpell(was, spell) && spell.name === was.name) {
    const since =
      roundedUp.length > 0 ? `, since ${joined(' and ', ...roundedUp.map((term) => roundingOf(term)))}` : '';
    throw new Refusal(
      `That leaves ${quote(was.name)} as it is${since}. Give what is to change, such as its name or description.`,
    );
  }
  const asksForPrice = (given.type ?? given.range ?? given.special) !== undefined;
  const news = revision(table, 'edited', existing, spell, asksForPrice ? withPrices(table) : table.rules);
  return extendResult(news, () => ({ roundedUp }));
}

/** Gives a spell a whole new design, which also holds its damage and its duration. */
export function repriceSpell(table: Table, id: number, design: string): Result<SpellNews> {
  permit(table, 'editSpell');
  const existing = spellById(table, id);
  if (existing.design === design)
    throw new Refusal(`${quote(existing.name)} has that design already. Change it first.`);
  return revision(table, 'edited', existing, { ...spellOf(existing), design, damage: 0, lasts: 0 }, withPrices(table));
}

export function removeSpell(table: Table, typed: string): Result<SpellNews> {
  permit(table, 'removeSpell');
  const spell = requireExactSpell(table, typed);
  table.store.spells.unteachEveryone.run({ table: table.id, spell: spell.id });
  table.store.spells.remove.run(spell.id);
  return resultOf(!isHiddenHere(table, spell), () => ({ kind: 'removed', spell: spellOf(spell) }));
}

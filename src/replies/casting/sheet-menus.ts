// This file builds a sheet's three menus.

import { chanceToCast } from '../../engine/dice/odds.js';
import { spellFigures } from '../../engine/points/spell.js';
import type { CasterPool, OfferedSpell, Sheet } from '../../game/casting/types.js';
import { LIMITS } from '../../text/limits.js';
import { joined, percent } from '../../text/words.js';
import { CHARACTER, control, ENTRY, optional, rangeCodec, rowIdCodec } from '../kit/control.js';
import { clip } from '../kit/fitting.js';
import type { MenuOption } from '../kit/forms.js';
import { markUserText } from '../kit/marks.js';
import { menuPage } from '../kit/pages.js';
import type { Menu, MenuOffsets } from '../kit/reply.js';
import { DISMISS } from '../time/controls.js';
import { PICK_CHARACTER, PICK_LEVEL, PICK_SPELL } from './controls.js';
import { levelsToOffer, OBSTACLES } from './offers.js';

const LABEL_LENGTH = 100;

/**
 * A choice in the spell menu is either a book spell with its level, or the id of an earlier cast whose label is reused.
 */
export const SPELL_CHOICE = control('spell', {
  spell: rowIdCodec('spells'),
  level: optional(rangeCodec(LIMITS.level)),
});
export const LABEL_CHOICE = control('label', { entry: ENTRY });

/** A choice in the last menu that aims the sheet at a character, or with none clears its target. */
export const TARGET_CHOICE = control('aim', { target: optional(CHARACTER) });

function chanceAt(pool: CasterPool | undefined, level: number | undefined): string | undefined {
  if (!pool || level === undefined) return undefined;
  return pool.size === 0 ? 'no dice' : percent(chanceToCast({ ...pool, level }), 0);
}

function spellOption(spell: OfferedSpell, { pool }: Sheet): MenuOption {
  const level = spell.level ?? spell.lastLevel;
  const figures = joined(' · ', spellFigures({ level: level ?? null, design: spell.design }), chanceAt(pool, level));
  return {
    label: joined(' · ', markUserText(clip(spell.name, LABEL_LENGTH - figures.length - 5)), figures),
    value: spell.isLabel ? LABEL_CHOICE.id({ entry: spell.id }) : SPELL_CHOICE.id({ spell: spell.id, level }),
    description: spell.obstacle && OBSTACLES[spell.obstacle].onSheet,
  };
}

/**
 * Builds the sheet's last menu. Only three menus fit, so this one lists the targets in a fight, the spells to dismiss
 * and the player's characters.
 */
function thirdMenu({ state, party, inForce, retired, targets, aim }: Sheet, turned: MenuOffsets): Menu {
  const aims = [
    ...(aim?.target && targets.length > 0 ? [{ label: 'No target', value: TARGET_CHOICE.id({}) }] : []),
    ...targets.map(({ id, name }) => ({
      label: `Target ${markUserText(clip(name, LABEL_LENGTH - 10))}`,
      value: TARGET_CHOICE.id({ target: id }),
    })),
  ];
  const dismissals = inForce.map(({ entry, name, target }) => ({
    label: `Dismiss ${markUserText(clip(joined(' on ', name, target?.name), LABEL_LENGTH - 10))}`,
    value: DISMISS.id({ entry }),
  }));
  const others = party.length > (retired ? 0 : 1) ? party : [];
  const characters = others.map(({ id, name }) => ({
    label: markUserText(clip(name, LABEL_LENGTH - 2)),
    value: String(id),
  }));
  const titles = [
    aims.length > 0 && 'Target',
    characters.length > 0 && 'Character',
    dismissals.length > 0 && 'Dismiss a spell',
  ];
  return {
    id: PICK_CHARACTER.id(state),
    placeholder: joined(' / ', ...titles),
    options: menuPage([...aims, ...dismissals, ...characters], turned.party ?? 0, (option) => option),
  };
}

export function sheetMenus(sheet: Sheet, turned: MenuOffsets): Menu[] {
  const { state, pool, found, retired } = sheet;
  // Search results cannot be paged, because the search text does not fit in the menu's id.
  const spells = found?.total
    ? found.keys.flatMap((key) => sheet.spells.find((spell) => spell.key === key) ?? [])
    : sheet.spells;
  const levelOption = (level: number): MenuOption => ({
    label: `Level ${level} · ${chanceAt(pool, level)}`,
    value: String(level),
  });

  const casts = [
    {
      id: PICK_SPELL.id(state),
      placeholder: 'Cast a spell',
      options: menuPage(retired ? [] : spells, turned.spells ?? 0, (spell) => spellOption(spell, sheet)),
    },
    {
      id: PICK_LEVEL.id(state),
      placeholder: 'Cast by level',
      options: menuPage(sheet.castsByLevel && !retired ? levelsToOffer(sheet) : [], turned.levels ?? 0, levelOption),
    },
  ];
  const leadsWithSpells = Boolean(found?.total) || spells.some(({ obstacle }) => !obstacle);
  return [...(leadsWithSpells ? casts : casts.toReversed()), thirdMenu(sheet, turned)].filter(
    ({ options }) => options.length > 0,
  );
}

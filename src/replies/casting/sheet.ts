// This file builds a player's sheet, which shows their caster and lets them cast with one tap.

import { chanceToCast } from '../../engine/dice/odds.js';
import { spellFigures } from '../../engine/points/spell.js';
import type { CasterPool, NewcomerView, OfferedSpell, Sheet } from '../../game/casting/types.js';
import { LIMITS } from '../../text/limits.js';
import { count, formatNumber, joined, percent, signed } from '../../text/words.js';
import { damageText, gaugeOf, statsOf } from '../characters/stats.js';
import { aimLine, spellsOnText } from '../fights/targets.js';
import { COLORS } from '../kit/colors.js';
import { CHARACTER, control, ENTRY, optional, rangeCodec, rowIdCodec } from '../kit/control.js';
import { clip } from '../kit/fitting.js';
import { markUserText } from '../kit/marks.js';
import { bold, escaped } from '../kit/markup.js';
import { MENU_SIZE, menuPage } from '../kit/pages.js';
import { playerName } from '../kit/people.js';
import type { MenuOffsets } from '../kit/reply.js';
import { type Button, type Field, type Menu, type MenuOption, type Message, privately } from '../kit/reply.js';
import { GM_PANEL } from '../panel/controls.js';
import { designerButton } from '../spells/price.js';
import { DISMISS } from '../time/controls.js';
import { effectInBrief } from '../time/effects.js';
import { timeLeftField } from '../time/time-left.js';
import {
  ASK_TO_JOIN,
  BRING_BACK,
  EDIT_CASTER,
  FIND,
  MAKE_CASTER,
  PICK_CHARACTER,
  PICK_LEVEL,
  PICK_SPELL,
  ROLL_PAGE,
  SET_TARGET,
  SHEET,
  TOGGLE_SECRET,
} from './controls.js';
import { newcomerReply } from './newcomer.js';
import { levelsToOffer, OBSTACLES } from './offers.js';

const LABEL_LENGTH = 100;
const KNOWN_LENGTH = 900;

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
 * Builds the sheet's last menu. Only three menus fit, so this one lists the targets in a fight, the spells to dismiss and
 * the player's characters.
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

function menusOf(sheet: Sheet, turned: MenuOffsets): Menu[] {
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

function buttonsOf({
  state,
  pool,
  spells,
  retired,
  isOwn,
  isForGm,
  rules,
  mayBringBack,
  mayJoinParty,
}: Sheet): Button[] {
  const shifted = (by: string, label: string, dice: number): Button[] => {
    const modifier = state.modifier + dice;
    const fits = pool && modifier >= LIMITS.modifier.min && modifier <= LIMITS.modifier.max;
    return fits ? [SHEET.button(label, { ...state, modifier, by })] : [];
  };
  return [
    ...shifted('less', 'Penalty die', -1),
    ...shifted('more', 'Bonus die', 1),
    TOGGLE_SECRET.button('Secret', { ...state, secret: !state.secret }, state.secret ? 'primary' : 'plain'),
    ...(retired ? [] : [SET_TARGET.button('Target', state, state.aim ? 'primary' : 'plain')]),
    EDIT_CASTER.button('Edit', state),
    ...(mayBringBack ? [BRING_BACK.button('Bring back', state, 'primary')] : []),
    ...(retired ? [] : [ROLL_PAGE.button('Roll', state)]),
    ...(spells.length > MENU_SIZE && !retired ? [FIND.button('Find', state)] : []),
    ...(isOwn ? [MAKE_CASTER.button('New character', { secret: state.secret || undefined })] : []),
    // A GM's panel leads to the designer too, and an NPC's sheet has no space for both buttons.
    ...(isOwn && mayJoinParty ? [ASK_TO_JOIN.button('Join the party', state)] : []),
    ...(isOwn && rules.points && !(mayJoinParty && spells.length > MENU_SIZE) ? [designerButton(state.secret)] : []),
    ...(isForGm ? [GM_PANEL.button('GM panel', {})] : []),
  ];
}

function knownField({ spells, knowsBook, view, rules }: Sheet): Field[] {
  const takesLessons = view.magus || rules.learning;
  const names = spells.flatMap(({ name, isOwn }) => (isOwn ? escaped(name) : []));
  if (knowsBook && takesLessons) return [{ name: 'Known spells', value: 'The whole book, as a GM’s character.' }];
  if (names.length === 0)
    return takesLessons ? [{ name: 'Known spells', value: 'None yet. Ask with `/spell learn`.' }] : [];
  const fitting = names.filter((_, index) => index < 50 && names.slice(0, index + 1).join(', ').length <= KNOWN_LENGTH);
  const more =
    names.length > fitting.length && `and ${formatNumber(names.length - fitting.length)} more, first in Cast a spell`;
  return [{ name: 'Known spells', value: joined(', ', ...fitting, more) }];
}

function foundLine({ found }: Sheet): string | undefined {
  if (!found) return undefined;
  const [typed, length] = [`“${escaped(found.typed)}”`, found.total];
  if (length === 0) return `🔍 Nothing matches ${typed}. Press Find, and try fewer letters.`;
  if (length <= MENU_SIZE) return `🔍 ${count(length, 'spell')} found for ${typed}, in the first menu.`;
  return `🔍 ${formatNumber(length)} spells found for ${typed}. The first menu has the best ${MENU_SIZE}: add a word for fewer.`;
}

function secrecyLine({ state, isHiddenNpc }: Sheet): string | false {
  if (!isHiddenNpc) return state.secret && '🔒 Each cast from this sheet is secret.';
  return state.secret
    ? '🔒 The table does not know this character. Each cast from this sheet is secret.'
    : '⚠️ The table does not know this character. Secret is off, so its next cast or roll shows it to this channel.';
}

function inForceField({ inForce }: Sheet): Field[] {
  return timeLeftField('In force', {
    items: inForce.map(({ name, target, left }) => ({ name, target, left })),
    total: inForce.length,
  });
}

export function sheetReply(sheet: Sheet | NewcomerView, turned: MenuOffsets = {}): Message {
  if (sheet.kind === 'newcomer') return newcomerReply(sheet, turned.party);
  const { view, state, pool, effects, retired, isOwn, namedStats, rules } = sheet;
  const gauge = (name: string, left: number | null, max: number | null): string | false =>
    left !== null && max !== null && `${name} ${gaugeOf(left, max)}`;
  const modifiers = [
    ...effects.map(effectInBrief),
    state.modifier !== 0 && `${signed(state.modifier)} on each cast from this sheet`,
    pool?.isCapped && `held to ${signed(pool.modifier)} in all`,
  ];
  return privately({
    embed: {
      title: clip(`${escaped(view.character ?? '')} · ${statsOf(view)}`, 256),
      color: COLORS.table,
      description:
        joined(
          '\n',
          !isOwn && `${bold(playerName(view.player))}’s character. A cast from here is made for them.`,
          retired && (sheet.mayBringBack ? 'Retired.' : 'Retired by a GM. Only a GM can bring it back.'),
          joined(' · ', gauge('Reservoir', view.reservoir, view.pedhetl), ...modifiers),
          gauge('Power', view.power, view.will),
          joined(' · ', damageText(view), ...spellsOnText(sheet.spellsOn)).replace(/^health/, 'Health'),
          namedStats.map(({ name, dice }) => `${escaped(name)} ${dice}`).join(', '),
          pool?.size === 0 && 'No dice to roll. It takes a GM’s rest, or bonus dice.',
          !pool &&
            !view.magus &&
            `To cast, it needs ${joined(', or ', rules.dice && 'Pedhétl and Hlákme', rules.points && 'Will')}. Press Edit.`,
          !sheet.castsByLevel &&
            pool &&
            sheet.spells.length === 0 &&
            'No spell in the book can be cast yet. Ask a GM to add one.',
          aimLine(sheet),
          secrecyLine(sheet),
          foundLine(sheet),
        ) || undefined,
      fields: [...inForceField(sheet), ...knownField(sheet)],
    },
    menus: menusOf(sheet, turned),
    buttons: buttonsOf(sheet),
    live: { kind: 'sheet', state, page: 'casts', turned, found: sheet.found },
  });
}

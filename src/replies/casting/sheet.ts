// This file builds a player's sheet, which shows their caster and lets them cast with one tap.

import type { NewcomerView, Sheet } from '../../game/casting/types.js';
import { LIMITS } from '../../text/limits.js';
import { count, formatNumber, joined, signed } from '../../text/words.js';
import { damageText, gaugeOf, statsOf } from '../characters/stats.js';
import { aimLine, spellsOnText } from '../fights/targets.js';
import { COLORS } from '../kit/colors.js';
import { clip } from '../kit/fitting.js';
import { bold, escaped } from '../kit/markup.js';
import { MENU_SIZE } from '../kit/pages.js';
import { playerName } from '../kit/people.js';
import type { MenuOffsets } from '../kit/reply.js';
import { BUTTONS_BESIDE_THREE_MENUS, type Button, type Field, type Message, privately } from '../kit/reply.js';
import { GM_PANEL } from '../panel/controls.js';
import { designerButton } from '../spells/price.js';
import { effectInBrief } from '../time/effects.js';
import { timeLeftField } from '../time/time-left.js';
import {
  ASK_TO_JOIN,
  BRING_BACK,
  EDIT_CASTER,
  FIND,
  MAKE_CASTER,
  ROLL_PAGE,
  SET_TARGET,
  SHEET,
  TOGGLE_SECRET,
  USE_CHARACTER,
} from './controls.js';
import { newcomerReply } from './newcomer.js';
import { sheetMenus } from './sheet-menus.js';

const KNOWN_LENGTH = 900;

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
  mayUse,
}: Sheet): Button[] {
  const shifted = (by: string, label: string, dice: number): Button[] => {
    const modifier = Math.min(LIMITS.modifier.max, Math.max(LIMITS.modifier.min, state.modifier + dice));
    const button = SHEET.button(label, { ...state, modifier, by });
    return pool ? [{ ...button, disabled: modifier === state.modifier || undefined }] : [];
  };
  const designer = designerButton(state.secret);
  const all = [
    ...shifted('less', 'Penalty die', -1),
    ...shifted('more', 'Bonus die', 1),
    TOGGLE_SECRET.button('Secret', { ...state, secret: !state.secret }, state.secret ? 'primary' : 'plain'),
    ...(retired ? [] : [SET_TARGET.button('Target', state, state.aim ? 'primary' : 'plain')]),
    EDIT_CASTER.button('Edit', state),
    ...(mayBringBack ? [BRING_BACK.button('Bring back', state, 'primary')] : []),
    ...(retired ? [] : [ROLL_PAGE.button('Roll', state)]),
    ...(spells.length > MENU_SIZE && !retired ? [FIND.button('Find', state)] : []),
    ...(isOwn ? [MAKE_CASTER.button('New character', { secret: state.secret || undefined })] : []),
    ...(isOwn && mayJoinParty ? [ASK_TO_JOIN.button('Join the party', state)] : []),
    ...(isOwn && rules.points ? [designer] : []),
    ...(isForGm ? [GM_PANEL.button('GM panel', {})] : []),
    ...(mayUse ? [USE_CHARACTER.button('Play this one', state, 'primary')] : []),
  ];
  // Only a GM's sheet can have too many buttons. Design a spell is the one left out, because the GM's panel has it too.
  return all.length > BUTTONS_BESIDE_THREE_MENUS ? all.filter((button) => button !== designer) : all;
}

function knownField({ spells, knowsBook, view, rules }: Sheet): Field[] {
  const takesLessons = view.magus || rules.learning;
  const names = spells.flatMap(({ name, isOwn }) => (isOwn ? escaped(name) : []));
  if (knowsBook && takesLessons) return [{ name: 'Known spells', value: 'The whole book, as a GM’s character.' }];
  if (names.length === 0)
    return takesLessons
      ? [{ name: 'Known spells', value: 'None yet. Pick one in Cast a spell, then ask the GM.' }]
      : [];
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
    menus: sheetMenus(sheet, turned),
    buttons: buttonsOf(sheet),
    live: { kind: 'sheet', state, page: 'casts', turned, found: sheet.found },
  });
}

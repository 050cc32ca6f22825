// This file builds the GM's panel, a private message with controls for running a game.

import { DAY } from '../../engine/points/measures.js';
import { timeInWords } from '../../engine/time.js';
import type { NamedItem, OpenSeat, Panel } from '../../game/panel/types.js';
import { formatNumber, joined } from '../../text/words.js';
import { casterLine, tableTitle } from '../board/status.js';
import { entryName } from '../journal/lines.js';
import { COLORS } from '../kit/colors.js';
import { oneOf } from '../kit/control.js';
import { clip, firstLines } from '../kit/fitting.js';
import type { MenuOption } from '../kit/forms.js';
import { markUserText } from '../kit/marks.js';
import { menuPage } from '../kit/pages.js';
import { BUTTONS_BESIDE_THREE_MENUS, type Button, type Message, privately } from '../kit/reply.js';
import { effectInBrief } from '../time/effects.js';
import {
  BECOME_GM,
  PANEL_CHARACTER,
  PANEL_DIE,
  PANEL_FORM,
  PANEL_INTRODUCE,
  PANEL_MORE,
  type PANEL_PAGE,
  PANEL_REST,
  PANEL_ROUND,
  PANEL_SHEET,
  PANEL_TIME,
  PANEL_UNDO,
} from './controls.js';
import type { PanelForm } from './forms.js';
import { waitingButtons, waitingLine, waitingOptions } from './waiting.js';

export type PanelPage = ReturnType<typeof PANEL_PAGE.read>['page'];

export const ALL_CHARACTERS_CHOICE = 'everyone';
/** The list of characters is limited to this length, so that it fits a phone's screen. The board has the full list. */
const LINES_LENGTH = 900;
const [MINUTE, HOUR] = [60, 3600];
const TIMES = [10, MINUTE, 5 * MINUTE, 10 * MINUTE, 30 * MINUTE, HOUR, 8 * HOUR, 12 * HOUR, DAY, 7 * DAY];

const MORE = [
  { value: 'scenarios', label: 'Scenarios', description: 'Start, resume, rename, end or look back' },
  {
    value: 'character',
    label: 'One character',
    description: 'Adjust it, roll its contest, give it to a player or retire it',
  },
  { value: 'rest', label: 'Short rest', description: 'Restores only part, and takes no time' },
  { value: 'call', label: 'Call with a modifier' },
  { value: 'spell', label: 'A new spell' },
  { value: 'book', label: 'Spellbook', description: 'Edit, teach, hide or remove a spell' },
  { value: 'effects', label: 'End an effect' },
  { value: 'board', label: 'Post the board' },
  { value: 'history', label: 'History' },
  { value: 'undo', label: 'Undo an earlier entry' },
  { value: 'backfires', label: 'Backfire table' },
  { value: 'rules', label: 'Rules', description: 'Dice, points or both, and learning' },
  { value: 'gms', label: 'GMs', description: 'Add or remove one' },
  { value: 'channels', label: 'Channels', description: 'Join one, make a GM’s screen, or give a thread its own game' },
  { value: 'style', label: 'Style', description: 'Plain text, for screen readers' },
  { value: 'import', label: 'Import', description: 'A campaign, characters or another list' },
  { value: 'export', label: 'Export', description: 'The campaign, the journal or the spellbook' },
] as const;

export const MORE_CHOICE = oneOf([...MORE.map(({ value }) => value), 'requests', 'narrate']);

export function listedOption({ id, name }: NamedItem, description?: string): MenuOption {
  return { label: markUserText(clip(name, 98)), value: String(id), description };
}

function describe(panel: Panel): string {
  const { effects, casters, chosen, round } = panel;
  const lines = firstLines(
    casters.items.map((caster) => casterLine(caster, round !== undefined)),
    LINES_LENGTH,
  );
  return joined(
    '\n',
    waitingLine(panel),
    effects.length > 0 && clip(`On everyone: ${effects.map(effectInBrief).join(' · ')}`, LINES_LENGTH),
    ...lines,
    casters.total > lines.length && `and ${formatNumber(casters.total - lines.length)} more`,
    casters.total === 0 && 'No player has a caster yet. They type `/cast`, or answer your Call.',
    chosen?.isSecret && '🔒 The table does not know of it, so its sheet opens with Secret on.',
  );
}

/**
 * Builds the panel's buttons. When they do not all fit, those that this character has least use for are left out. Each
 * of those is there when Everyone is chosen, or under More.
 */
function buttonsOf(panel: Panel): Button[] {
  const { chosen, casters, scenario, seatIsOpen, requests, toUndo, rules, round } = panel;
  const state = { character: chosen?.id };
  const hasDice = rules.dice && (!chosen || casters.items[0]?.pedhetl !== null);
  const form = (label: string, name: PanelForm, style?: Button['style']): Button =>
    PANEL_FORM.button(label, { ...state, form: name }, style);
  const [call, newNpc] = [form('Call', 'call'), form('New NPC', 'npc')];
  const sheet = PANEL_SHEET.button('Sheet', state);
  const waiting = waitingButtons(panel);
  const adjust = chosen !== undefined && casters.items[0]?.power !== null && form('Adjust', 'adjust');
  const start = seatIsOpen
    ? BECOME_GM.button('Become GM', { inPanel: true }, 'primary')
    : (scenario?.isProvisional ?? true) && form('Start scenario', 'start', 'primary');
  const all = [
    hasDice && PANEL_DIE.button('−1 die', { ...state, dice: -1 }),
    hasDice && PANEL_DIE.button('+1 die', { ...state, dice: 1 }),
    form('Effect', 'effect'),
    PANEL_REST.button('Rest', state),
    toUndo !== undefined && {
      ...PANEL_UNDO.button(`Undo ${entryName(toUndo.entry)}`, { ...state, entry: toUndo.id }),
      varies: true,
    },
    PANEL_ROUND.button('Next round', state, round ? 'primary' : 'plain'),
    call,
    sheet,
    chosen !== undefined && form('Damage', 'damage'),
    adjust,
    newNpc,
    waiting.requests,
    waiting.backfires,
    waiting.call,
    chosen?.isHiddenNpc === true && PANEL_INTRODUCE.button('Introduce', { character: chosen.id }),
    start,
  ].filter((button) => button !== false);
  const noRequests = requests === 0 && waiting.requests;
  const leastUsed = chosen
    ? [adjust, start, noRequests, !chosen.player && call, newNpc, waiting.backfires, waiting.call, waiting.requests]
    : [sheet, noRequests, start, newNpc];
  const leftOut = [...new Set(leastUsed)]
    .filter((button) => button !== false)
    .slice(0, Math.max(0, all.length - BUTTONS_BESIDE_THREE_MENUS));
  return all.filter((button) => !leftOut.includes(button));
}

function openSeatReply(): Message {
  return privately({
    text: 'Nobody is GM at this table. Take the seat, and the panel is yours. The table is told.',
    buttons: [BECOME_GM.button('Become GM', { inPanel: true }, 'primary')],
    standsInFor: 'panel',
  });
}

/** Builds the GM's panel. `offset` is the position of the first character shown in its menu. */
export function panelReply(panel: Panel | OpenSeat, offset: number = 0): Message {
  if (panel.kind === 'openSeat') return openSeatReply();
  const { scenario, requests, characters, chosen } = panel;
  const state = { character: chosen?.id };
  const everyone = { label: 'Everyone', value: ALL_CHARACTERS_CHOICE };
  const choices = menuPage([undefined, ...characters], offset, (each) =>
    each ? listedOption(each, each.role) : everyone,
  );
  return privately({
    embed: {
      title: tableTitle(scenario?.name ?? null, requests, panel.round),
      color: COLORS.table,
      description: describe(panel),
    },
    menus: [
      {
        id: PANEL_CHARACTER.id(state),
        placeholder: `Character: ${chosen ? markUserText(chosen.name) : 'Everyone'}`,
        options: choices,
      },
      {
        id: PANEL_TIME.id(state),
        placeholder: 'Time passes',
        options: TIMES.map((time) => ({ label: timeInWords(time), value: String(time) })),
      },
      {
        id: PANEL_MORE.id(state),
        placeholder: 'More',
        options: [...waitingOptions(panel), ...MORE.filter(({ value }) => panel.rules.dice || value !== 'backfires')],
        isBelow: true,
      },
    ],
    buttons: buttonsOf(panel),
    live: { kind: 'panel', ...state, offset },
  });
}

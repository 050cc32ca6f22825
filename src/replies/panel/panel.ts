// This file builds the GM's panel, a private message with controls for running a game.

import { DAY } from '../../engine/points/measures.js';
import { timeInWords } from '../../engine/time.js';
import type { CasterStatus } from '../../game/board/types.js';
import type { NamedItem, OpenSeat, Panel } from '../../game/panel/types.js';
import { formatNumber, joined } from '../../text/words.js';
import { tableTitle } from '../board/status.js';
import { reservoirAndPowerGauges, statsOf } from '../characters/stats.js';
import { entryName } from '../journal/lines.js';
import { COLORS } from '../kit/colors.js';
import { oneOf } from '../kit/control.js';
import { clip, firstLines } from '../kit/fitting.js';
import { markUserText } from '../kit/marks.js';
import { menuPage } from '../kit/pages.js';
import { casterName } from '../kit/people.js';
import { type Button, type MenuOption, type Message, privately } from '../kit/reply.js';
import { effectInBrief } from '../time/effects.js';
import {
  BECOME_GM,
  PANEL_CHARACTER,
  PANEL_DIE,
  PANEL_FORM,
  PANEL_INTRODUCE,
  PANEL_MORE,
  PANEL_PAGE,
  PANEL_REST,
  PANEL_SHEET,
  PANEL_TIME,
  PANEL_UNDO,
} from './controls.js';

export type PanelPage = ReturnType<typeof PANEL_PAGE.read>['page'];

export const ALL_CHARACTERS_CHOICE = 'everyone';
/** The list of characters is limited to this length, so that it fits a phone's screen. The board has the full list. */
const LINES_LENGTH = 900;
/** A message has five rows, and the panel's menus take three of them. */
const MOST_BUTTONS = 10;
const [MINUTE, HOUR] = [60, 3600];
const TIMES = [10, MINUTE, 5 * MINUTE, 10 * MINUTE, 30 * MINUTE, HOUR, 8 * HOUR, 12 * HOUR, DAY, 7 * DAY];

const MORE = [
  { value: 'scenarios', label: 'Scenarios', description: 'Start, resume, rename, recap or end' },
  { value: 'spell', label: 'A new spell' },
  { value: 'effects', label: 'End an effect' },
  { value: 'board', label: 'Post the board' },
  { value: 'history', label: 'History' },
  { value: 'backfires', label: 'Backfire table' },
  { value: 'rules', label: 'Rules', description: 'Dice, points or both, and learning' },
  { value: 'gms', label: 'GMs' },
  { value: 'channels', label: 'Channels' },
  { value: 'export', label: 'Export', description: 'The campaign, or the journal' },
] as const;

export const MORE_CHOICE = oneOf(MORE.map(({ value }) => value));

export function listedOption({ id, name }: NamedItem, description?: string): MenuOption {
  return { label: markUserText(clip(name, 98)), value: String(id), description };
}

function casterLine(caster: CasterStatus): string {
  const totals = reservoirAndPowerGauges(caster).split('\n');
  return `${casterName(caster)} ${joined(' · ', ...totals, ...caster.effects.map(effectInBrief)) || statsOf(caster)}`;
}

function describe({ effects, casters, chosen }: Panel): string {
  const lines = firstLines(casters.items.map(casterLine), LINES_LENGTH);
  return joined(
    '\n',
    effects.length > 0 && clip(`On everyone: ${effects.map(effectInBrief).join(' · ')}`, LINES_LENGTH),
    ...lines,
    casters.total > lines.length && `and ${formatNumber(casters.total - lines.length)} more`,
    casters.total === 0 && 'No player has a caster yet. They type `/cast`, or answer your Call.',
    chosen?.isSecret && '🔒 The table does not know of it, so its sheet opens with Secret on.',
  );
}

function buttonsOf({ chosen, scenario, seatIsOpen, requests, toUndo, rules }: Panel): Button[] {
  const state = { character: chosen?.id };
  const nextSteps = [
    chosen?.isHiddenNpc === true && PANEL_INTRODUCE.button('Introduce', { character: chosen.id }),
    seatIsOpen
      ? BECOME_GM.button('Become GM', { inPanel: true }, 'primary')
      : (scenario?.isProvisional ?? true) &&
        PANEL_FORM.button('Start scenario', { ...state, form: 'start' }, 'primary'),
  ];
  return [
    ...(rules.dice
      ? [PANEL_DIE.button('−1 die', { ...state, dice: -1 }), PANEL_DIE.button('+1 die', { ...state, dice: 1 })]
      : []),
    PANEL_FORM.button('Effect', { ...state, form: 'effect' }),
    PANEL_REST.button('Rest', state),
    ...(toUndo ? [PANEL_UNDO.button(`Undo ${entryName(toUndo.entry)}`, { ...state, entry: toUndo.id })] : []),
    PANEL_FORM.button('Call', { ...state, form: 'call' }),
    PANEL_SHEET.button('Sheet', state),
    PANEL_FORM.button('New NPC', { ...state, form: 'npc' }),
    PANEL_PAGE.button('Requests', { ...state, page: 'requests' }, requests > 0 ? 'primary' : 'plain'),
    ...nextSteps.filter((button) => button !== false),
  ].slice(0, MOST_BUTTONS);
}

function openSeatReply(): Message {
  return privately({
    text: 'Nobody is GM at this table. Take the seat, and the panel is yours. The table is told.',
    buttons: [BECOME_GM.button('Become GM', { inPanel: true }, 'primary')],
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
      title: tableTitle(scenario?.name ?? null, requests),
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
        options: MORE.filter(({ value }) => panel.rules.dice || value !== 'backfires'),
        isBelow: true,
      },
    ],
    buttons: buttonsOf(panel),
    live: { kind: 'panel', ...state, offset },
  });
}

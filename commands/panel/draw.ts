// Draws each page of the panel in the place of the one that was tapped.

import type { Game } from '../../src/game/game.js';
import type { Panel } from '../../src/game/panel/types.js';
import type { Seat } from '../../src/game/tables/types.js';
import { type Message, replacingMessage } from '../../src/replies/kit/reply.js';
import { characterPage } from '../../src/replies/panel/character-page.js';
import type { PanelSelection } from '../../src/replies/panel/controls.js';
import {
  backfiresPage,
  callPage,
  effectsPage,
  exportPage,
  importPage,
  newSpellPage,
  requestsPage,
  shortRestPage,
  stylePage,
} from '../../src/replies/panel/pages.js';
import { type PanelPage, panelReply } from '../../src/replies/panel/panel.js';
import { scenariosPage } from '../../src/replies/panel/scenario-pages.js';
import { bookPage } from '../../src/replies/panel/spell-pages.js';
import { ENTRIES_TO_UNDO, undoPage } from '../../src/replies/panel/undo-page.js';
import { backfirePage, openCallPage } from '../../src/replies/panel/waiting-pages.js';

/** Draws a backfire that waits, or the main page once none does. */
function waitingBackfire(seat: Seat, panel: Panel, game: Game, offset: number): Message {
  const index = offset % panel.backfires.length;
  const backfire = panel.backfires[index];
  if (!backfire) return panelReply(panel);
  return backfirePage(
    { character: panel.chosen?.id },
    game.viewDice(seat, backfire.id).forAsker,
    index,
    panel.backfires.length,
  );
}

export function drawPage(
  page: PanelPage,
  seat: Seat,
  { character }: PanelSelection,
  game: Game,
  offset: number = 0,
): Message {
  const panel = game.panel(seat, character);
  if (page === 'main' || panel.kind === 'openSeat') return replacingMessage(panelReply(panel));
  const state = { character: panel.chosen?.id };
  const pages = {
    requests: () => requestsPage(state, game.listRequests(seat), offset),
    narrate: () => waitingBackfire(seat, panel, game, offset),
    scenarios: () => scenariosPage(state, panel.scenario?.name ?? null, game.stoppedScenarios(seat), offset),
    character: () => characterPage(panel, game.retiredCharacters(seat), { inPlay: offset }),
    call: () => callPage(state, panel.rules),
    effects: () => effectsPage(state, game.effectsToEnd(seat, state.character), offset),
    spell: () => newSpellPage(state, panel.rules),
    book: () => bookPage(state, game.spellsOnPanel(seat), offset),
    backfires: () => backfiresPage(state),
    rest: () => shortRestPage(panel),
    undo: () => undoPage(panel, game.entriesToUndo(seat, ENTRIES_TO_UNDO, state.character)),
    style: () => stylePage(state),
    import: () => importPage(state, panel.rules),
    export: () => exportPage(state),
  };
  return replacingMessage(pages[page]());
}

/** Draws an open call, or the main page if that call has closed. */
export function drawOpenCall(seat: Seat, state: PanelSelection & { call: number }, game: Game): Message {
  const panel = game.panel(seat, state.character);
  if (panel.kind === 'openSeat' || !panel.calls.some(({ id }) => id === state.call))
    return replacingMessage(panelReply(panel));
  return replacingMessage(openCallPage(state, game.openCallCard(seat, state.call), panel.calls));
}

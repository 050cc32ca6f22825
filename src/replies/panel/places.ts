// Gives the button that leads to each place that a refusal may offer.

import type { Place } from '../../text/refusal.js';
import { STATUS } from '../board/controls.js';
import { MY_SHEET } from '../casting/controls.js';
import { OPEN_HISTORY } from '../journal/controls.js';
import type { Button } from '../kit/reply.js';
import { SPELLS } from '../spells/controls.js';
import { GMS, OPEN_CHANNELS, OPEN_RULES, SCENARIOS } from '../tables/controls.js';
import { EFFECTS } from '../time/controls.js';
import { GM_PANEL, PANEL_PAGE } from './controls.js';

export const BUTTON_TO: Readonly<Record<Place, Button>> = {
  sheet: MY_SHEET.button('My sheet', { secret: false }),
  history: OPEN_HISTORY.button('History', {}),
  board: STATUS.button('See the party', { secret: true, offset: 0 }),
  spells: SPELLS.button('Spells and requests', { page: 0 }),
  scenarios: SCENARIOS.button('Scenarios', { offset: 0 }),
  effects: EFFECTS.button('Effects', { offset: 0 }),
  gms: GMS.button('GMs', { offset: 0 }),
  channels: OPEN_CHANNELS.button('Channels', {}),
  rules: OPEN_RULES.button('Rules', {}),
  panel: GM_PANEL.button('GM panel', {}),
  panelCharacter: PANEL_PAGE.button('One character', { page: 'character' }),
  panelBook: PANEL_PAGE.button('Spellbook', { page: 'book' }),
  panelEffects: PANEL_PAGE.button('End an effect', { page: 'effects' }),
  panelScenarios: PANEL_PAGE.button('Scenarios', { page: 'scenarios' }),
  panelBackfires: PANEL_PAGE.button('Backfire table', { page: 'backfires' }),
  panelImport: PANEL_PAGE.button('Import', { page: 'import' }),
};

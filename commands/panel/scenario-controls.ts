// Handles the panel's pages for the table's scenarios.

import { NUMBER } from '../../src/replies/kit/control.js';
import { replacingMessage } from '../../src/replies/kit/reply.js';
import {
  PANEL_LOOK_BACK,
  PANEL_RESUME,
  PANEL_SCENARIO,
  RENAME_FORM,
  START_SCENARIO_FORM,
} from '../../src/replies/panel/controls.js';
import { earlierScenarioPage, endPage } from '../../src/replies/panel/scenario-pages.js';
import { renamedReply, startedReply } from '../../src/replies/tables/scenarios.js';
import { onPick, onPress, onSubmit } from '../../src/slash/dispatch/command.js';
import { name, required } from '../../src/slash/dispatch/options.js';
import { sendJournal } from '../journal/export.js';
import { latestHistory } from '../journal/history.js';
import { recapPage } from '../tables/scenario.js';
import { onPanelForm, pageOrMain, withPanelRedrawn } from './controls.js';

const scenarioFields = { name: required(name('Its name')) };

export const scenarioPageControls = [
  onPick(PANEL_RESUME, pageOrMain('scenarios'), ({ seat, choice }, game) =>
    startedReply(game.resumeScenario(seat, NUMBER.read(choice))),
  ),
  onPanelForm(
    START_SCENARIO_FORM,
    scenarioFields,
    (seat, given, game) => startedReply(game.startScenario(seat, given)),
    { needsChosen: false },
  ),
  onSubmit(RENAME_FORM, scenarioFields, ({ seat, state, fields }, game) =>
    withPanelRedrawn(renamedReply(game.renameScenario(seat, fields.name, state.scenario)), seat, {}, game),
  ),
  onPick(PANEL_LOOK_BACK, pageOrMain('scenarios'), ({ seat, state, choice }, game) => {
    game.permit(seat, 'usePanel');
    return replacingMessage(earlierScenarioPage(state, game.journal(seat, NUMBER.read(choice)).scenario));
  }),
  onPress(PANEL_SCENARIO, (call, game) => {
    const { seat, state } = call;
    game.permit(seat, 'usePanel');
    switch (state.action) {
      case 'recap':
        return recapPage(call, game, game.journal(seat, state.scenario), 0, false);
      case 'history':
        return latestHistory(call, game, state.scenario);
      case 'journal':
        return sendJournal(call, game, state.scenario);
      case 'end':
        return replacingMessage(endPage(state, game.scenarioToEnd(seat, state.scenario)));
    }
  }),
];

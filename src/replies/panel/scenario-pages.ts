// Builds the panel's pages for the table's scenarios.

import type { StoppedScenario } from '../../game/panel/types.js';
import type { ScenarioSummary } from '../../game/tables/types.js';
import { bold } from '../kit/markup.js';
import { menuPage } from '../kit/pages.js';
import type { Message } from '../kit/reply.js';
import { confirmEndReply } from '../tables/scenarios.js';
import { PANEL_FORM, PANEL_LOOK_BACK, PANEL_RESUME, PANEL_SCENARIO, type PanelSelection } from './controls.js';
import { backButton, panelPage } from './pages.js';
import { listedOption } from './panel.js';

/** `offset` is the position of the first option in each of the page's menus. */
export function scenariosPage(
  state: PanelSelection,
  running: string | null,
  stopped: readonly StoppedScenario[],
  offset: number,
): Message {
  const whileRunning = [
    PANEL_FORM.button('Rename', { ...state, form: 'rename' }),
    PANEL_SCENARIO.button('Recap', { action: 'recap' }),
    PANEL_SCENARIO.button('End scenario', { ...state, action: 'end' }, 'danger'),
  ];
  const paused = stopped.filter(({ hasEnded }) => !hasEnded);
  return panelPage(
    state,
    'Scenarios',
    running === null ? 'None is running.' : `${bold(running)} is running. Starting or resuming another pauses it.`,
    [
      PANEL_FORM.button('Start scenario', { ...state, form: 'start' }, 'primary'),
      ...(running === null ? [] : whileRunning),
    ],
    {
      id: PANEL_RESUME.id(state),
      placeholder: 'Resume a scenario',
      options: menuPage(paused, offset, (each) => listedOption(each)),
    },
    {
      id: PANEL_LOOK_BACK.id(state),
      placeholder: 'Look back at a scenario',
      // Each label starts with Paused or Ended, so that in the terminal `pick Tomb` can only mean Resume a scenario.
      options: menuPage(stopped, offset, ({ id, name, hasEnded }) =>
        listedOption({ id, name: `${hasEnded ? 'Ended' : 'Paused'}: ${name}` }),
      ),
    },
  );
}

export function earlierScenarioPage({ character }: PanelSelection, { id, name, state }: ScenarioSummary): Message {
  const chosen = { character, scenario: id };
  return panelPage(chosen, 'A scenario', `${bold(name)} ${state === 'ended' ? 'has ended' : `is ${state}`}.`, [
    PANEL_SCENARIO.button('Recap', { ...chosen, action: 'recap' }),
    PANEL_SCENARIO.button('History', { ...chosen, action: 'history' }),
    PANEL_SCENARIO.button('Journal', { ...chosen, action: 'journal' }),
    ...(state === 'ended' ? [] : [PANEL_SCENARIO.button('End scenario', { ...chosen, action: 'end' }, 'danger')]),
  ]);
}

export function endPage(state: PanelSelection, ending: { scenario: ScenarioSummary; channel: string }): Message {
  const { buttons = [], ...question } = confirmEndReply(ending);
  return { ...question, buttons: [...buttons.slice(0, 1), backButton(state)] };
}

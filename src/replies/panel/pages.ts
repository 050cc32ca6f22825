// This file builds the panel's other pages. Each replaces the panel's message and has a button back to it.

import type { Rules } from '../../engine/rules.js';
import type { EffectToEnd, Panel } from '../../game/panel/types.js';
import type { SpellRequest } from '../../game/spells/types.js';
import { joined } from '../../text/words.js';
import { NEW_TABLE_BUTTONS } from '../backfires/backfire-table.js';
import { CHOOSE_FILE } from '../imports/controls.js';
import { COLORS } from '../kit/colors.js';
import { clip } from '../kit/fitting.js';
import { markUserText } from '../kit/marks.js';
import { bold } from '../kit/markup.js';
import { menuPage } from '../kit/pages.js';
import { type Button, type Menu, type Message, privately } from '../kit/reply.js';
import { designerButton } from '../spells/price.js';
import { requestText, spellCard, uncastableWarning } from '../spells/spells.js';
import { SET_STYLE } from '../tables/controls.js';
import {
  PANEL_END_EFFECT,
  PANEL_FILE,
  PANEL_FORM,
  PANEL_PAGE,
  PANEL_SCENARIO,
  PANEL_SETTLE,
  type PanelSelection,
} from './controls.js';
import { listedOption } from './panel.js';

export function backButton({ character }: PanelSelection): Button {
  return PANEL_PAGE.button('Back', { character, page: 'main' });
}

export function panelPage(
  state: PanelSelection,
  title: string,
  description: string,
  buttons: readonly Button[],
  ...menus: readonly Menu[]
): Message {
  return privately({
    embed: { title, color: COLORS.table, description },
    menus: menus.filter(({ options }) => options.length > 0),
    buttons: [...buttons, backButton(state)],
  });
}

/** Builds the panel's page of spell requests, which shows one request at a time with its spell. */
export function requestsPage(state: PanelSelection, requests: readonly SpellRequest[], offset: number): Message {
  const index = offset % requests.length;
  const request = requests[index];
  if (!request)
    return panelPage(state, 'Requests', 'None is waiting. Players ask to learn a spell, or to add one.', []);
  return privately({
    text: joined(
      '\n',
      `Request ${index + 1} of ${requests.length}: ${requestText(request)}.`,
      uncastableWarning(request),
    ),
    ...spellCard(request.spell),
    buttons: [
      PANEL_SETTLE.button('Approve', { ...state, id: request.id, verdict: 'approved' }, 'primary'),
      PANEL_SETTLE.button('Decline', { ...state, id: request.id, verdict: 'declined' }),
      ...(requests.length > 1 ? [PANEL_PAGE.button('Next', { ...state, page: 'requests', offset: index + 1 })] : []),
      backButton(state),
    ],
  });
}

export function effectsPage(state: PanelSelection, effects: readonly EffectToEnd[], offset: number): Message {
  const options = menuPage(effects, offset, (effect) =>
    listedOption(effect, effect.on ? `On ${markUserText(clip(effect.on, 90))}` : 'On everyone'),
  );
  const description =
    effects.length > 0 ? 'Pick the one that ends now.' : 'There is none to end. The panel’s Effect sets one.';
  return panelPage(state, 'Effects', description, [], {
    id: PANEL_END_EFFECT.id(state),
    placeholder: 'End an effect',
    options,
  });
}

export function newSpellPage(state: PanelSelection, { dice, points }: Rules): Message {
  const byLevel = [
    PANEL_FORM.button('By level', { ...state, form: 'spell' }, 'primary'),
    PANEL_FORM.button('Hidden, by level', { ...state, form: 'hiddenSpell' }),
  ];
  const description = joined(
    ' ',
    dice && 'One with a level rolls dice. A hidden one is kept from players until they are taught it.',
    points && 'A designed one costs power points.',
  );
  return panelPage(state, 'A new spell', description, [
    ...(dice ? byLevel : []),
    ...(points ? [designerButton(true)] : []),
  ]);
}

export function backfiresPage(state: PanelSelection): Message {
  return panelPage(state, 'Backfire table', 'Each backfire draws a row of your own table.', [
    PANEL_FILE.button('Show', { file: 'backfires' }),
    ...NEW_TABLE_BUTTONS,
  ]);
}

export function exportPage(state: PanelSelection): Message {
  return panelPage(
    state,
    'Export',
    'The campaign is the whole table as it stands, and the spellbook is a spreadsheet. The journal is this scenario’s dice, and earlier ones are under Scenarios.',
    [
      PANEL_FILE.button('Campaign', { file: 'campaign' }),
      PANEL_SCENARIO.button('Journal', { action: 'journal' }),
      PANEL_FILE.button('Spellbook', { file: 'spells' }),
    ],
  );
}

export function importPage(state: PanelSelection, { dice }: Rules): Message {
  return panelPage(state, 'Import', 'What does the file hold? If anything in it is unclear, you see a preview first.', [
    CHOOSE_FILE.button('Spells', { kind: 'spells' }),
    CHOOSE_FILE.button('Campaign or characters', { kind: 'campaign' }),
    ...(dice ? [CHOOSE_FILE.button('Backfire table', { kind: 'backfires' })] : []),
  ]);
}

export function callPage(state: PanelSelection, { dice }: Rules): Message {
  return panelPage(state, 'Call with a modifier', 'What is it for? A test may also be on a stat that is not listed.', [
    ...(dice ? [PANEL_FORM.button('A cast', { ...state, form: 'callCast' })] : []),
    PANEL_FORM.button('A test or contest', { ...state, form: 'callTest' }),
  ]);
}

export function shortRestPage({ chosen }: Panel): Message {
  const state = { character: chosen?.id };
  const description = `It gives ${chosen ? bold(chosen.name) : 'everyone'} back as much as you choose. It heals no damage, and no time passes.`;
  return panelPage(state, 'Short rest', description, [
    PANEL_FORM.button('Choose how much', { ...state, form: 'rest' }, 'primary'),
  ]);
}

export function stylePage(state: PanelSelection): Message {
  return panelPage(state, 'Style', 'Plain text suits screen readers, and anyone whose replies look blank.', [
    SET_STYLE.button('Plain text', { plain: true }),
    SET_STYLE.button('Cards', { plain: false }),
  ]);
}

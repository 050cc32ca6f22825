// Builds the panel's page for what is done to one character.

import type { NamedItem, Panel } from '../../game/panel/types.js';
import { casterLine } from '../board/status.js';
import { OPEN_CONTEST } from '../casting/controls.js';
import { markUserText } from '../kit/marks.js';
import { bold } from '../kit/markup.js';
import { menuPage } from '../kit/pages.js';
import type { Button, Message } from '../kit/reply.js';
import {
  PAGE_CHARACTER,
  PANEL_BRING_BACK,
  PANEL_DELETE,
  PANEL_FORM,
  PANEL_MAGUS,
  PANEL_RETIRE,
  PANEL_SHEET,
} from './controls.js';
import { panelPage } from './pages.js';
import { listedOption } from './panel.js';

/** The positions of the first options in the page's two menus. */
export interface CharacterPageOffsets {
  readonly inPlay?: number;
  readonly retired?: number;
}

function buttonsOf({ chosen, casters }: Panel): Button[] {
  const [caster] = casters.items;
  if (!chosen || !caster) return [PANEL_FORM.button('New NPC', { form: 'npc' })];
  const state = { character: chosen.id };
  return [
    ...((caster.power ?? caster.reservoir) === null ? [] : [PANEL_FORM.button('Adjust', { ...state, form: 'adjust' })]),
    OPEN_CONTEST.button('Contest', { ...state, modifier: 0, secret: chosen.isSecret }),
    PANEL_SHEET.button('Sheet', state),
    ...(caster.will === null
      ? []
      : [
          PANEL_MAGUS.button(caster.magus ? 'Stop it being a Magus' : 'Make it a Magus', {
            ...state,
            magus: !caster.magus,
          }),
        ]),
    PANEL_FORM.button('Give', { ...state, form: 'give' }),
    PANEL_RETIRE.button('Retire', state),
    PANEL_DELETE.button('Delete', { ...state, isConfirmed: false }, 'danger'),
  ];
}

export function characterPage(
  panel: Panel,
  retired: readonly NamedItem[],
  offsets: CharacterPageOffsets = {},
): Message {
  const { chosen, casters, characters } = panel;
  const state = { character: chosen?.id };
  const [caster] = chosen ? casters.items : [];
  const unchosen = characters.length > 0 ? 'Choose one first.' : 'There is none in play yet.';
  return panelPage(
    state,
    'One character',
    caster ? casterLine(caster, false) : unchosen,
    buttonsOf(panel),
    {
      id: PAGE_CHARACTER.id(state),
      placeholder: `Character: ${chosen ? markUserText(chosen.name) : 'choose one'}`,
      options: menuPage(characters, offsets.inPlay ?? 0, (each) => listedOption(each, each.role)),
    },
    {
      id: PANEL_BRING_BACK.id(state),
      placeholder: 'Bring back a retired one',
      options: menuPage(retired, offsets.retired ?? 0, (each) => listedOption(each)),
    },
  );
}

export function deleteQuestionPage({ id: character, name }: NamedItem): Message {
  const question = `${bold(name)} loses its stats, spells and effects, and this cannot be undone. Retiring it keeps them.`;
  return panelPage({ character }, 'Delete this character?', question, [
    PANEL_RETIRE.button('Retire', { character }),
    PANEL_DELETE.button('Delete for good', { character, isConfirmed: true }, 'danger'),
  ]);
}

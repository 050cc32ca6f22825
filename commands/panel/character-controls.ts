// Handles the panel's page for one character.

import { changesReply } from '../../src/replies/characters/changes.js';
import {
  deletedReply,
  editResultReply,
  givenReply,
  retiredReply,
  returnedReply,
} from '../../src/replies/characters/characters.js';
import { NUMBER } from '../../src/replies/kit/control.js';
import { replacingMessage } from '../../src/replies/kit/reply.js';
import { characterPage, deleteQuestionPage } from '../../src/replies/panel/character-page.js';
import {
  ADJUST_FORM,
  GIVE_FORM,
  PAGE_CHARACTER,
  PANEL_BRING_BACK,
  PANEL_DELETE,
  PANEL_MAGUS,
  PANEL_RETIRE,
} from '../../src/replies/panel/controls.js';
import { onPick, onPress } from '../../src/slash/dispatch/command.js';
import { required, user } from '../../src/slash/dispatch/options.js';
import { note } from '../casting/options.js';
import { power, reservoir } from '../characters/options.js';
import { onPanelForm, onTap, requireGmPanel, withPanelRedrawn } from './controls.js';
import { drawPage } from './draw.js';

export const characterPageControls = [
  onPick(
    PAGE_CHARACTER,
    (seat, state, game, offset) => drawPage('character', seat, state, game, offset),
    ({ seat, choice }, game) => drawPage('character', seat, { character: NUMBER.read(choice) }, game),
  ),
  onPick(
    PANEL_BRING_BACK,
    (seat, state, game, retired) =>
      characterPage(requireGmPanel(seat, state, game, false), game.retiredCharacters(seat), { retired }),
    ({ seat, choice }, game) => {
      game.permit(seat, 'usePanel');
      const state = { character: NUMBER.read(choice) };
      return withPanelRedrawn(returnedReply(game.bringBack(seat, state)), seat, state, game);
    },
  ),
  onPanelForm(ADJUST_FORM, { power, reservoir: { ...reservoir, label: 'dice' }, reason: note }, (seat, given, game) =>
    changesReply(game.adjust(seat, given)),
  ),
  onPanelForm(GIVE_FORM, { player: required(user('Who is to have it')) }, (seat, given, game) =>
    givenReply(game.giveCharacter(seat, given)),
  ),
  onTap(PANEL_MAGUS, (seat, state, game) => editResultReply(game.editCharacter(seat, state))),
  onTap(PANEL_RETIRE, (seat, state, game) => retiredReply(game.retireCharacter(seat, state))),
  onPress(PANEL_DELETE, ({ seat, state }, game) => {
    const { chosen } = requireGmPanel(seat, state, game);
    if (chosen && !state.isConfirmed) return replacingMessage(deleteQuestionPage(chosen));
    return withPanelRedrawn(deletedReply(game.deleteCharacter(seat, state)), seat, {}, game);
  }),
];

// Draws the panel's other pages, such as Requests and Export, and handles their controls.

import { readSpell } from '../../src/engine/points/spell.js';
import { statusReply } from '../../src/replies/board/status.js';
import { changesReply } from '../../src/replies/characters/changes.js';
import { controlName, NUMBER } from '../../src/replies/kit/control.js';
import { followedBy } from '../../src/replies/kit/reply.js';
import {
  PANEL_CALL,
  PANEL_END_EFFECT,
  PANEL_FILE,
  PANEL_MORE,
  PANEL_PAGE,
  PANEL_SETTLE,
  PANEL_UNDO_EARLIER,
  SHORT_REST_FORM,
  SPELL_FORM,
} from '../../src/replies/panel/controls.js';
import { MORE_CHOICE } from '../../src/replies/panel/panel.js';
import { spellNewsReply } from '../../src/replies/spells/news.js';
import { tableReply } from '../../src/replies/tables/channels.js';
import { gmsReply } from '../../src/replies/tables/gms.js';
import { rulesReply } from '../../src/replies/tables/rules.js';
import { effectReply } from '../../src/replies/time/effects.js';
import { needs, onPick, onPress } from '../../src/slash/dispatch/command.js';
import { name, required } from '../../src/slash/dispatch/options.js';
import { showBackfires } from '../backfires/controls.js';
import { sendCampaign } from '../campaigns/controls.js';
import { level } from '../casting/options.js';
import { shortRest } from '../characters/options.js';
import { latestHistory } from '../journal/history.js';
import { sendBook } from '../spells/spell.js';
import { mainPanelPage, onPanelForm, pageOrMain } from './controls.js';
import { drawOpenCall, drawPage } from './draw.js';
import { spellFields } from './spell-controls.js';

const newSpellFields = { ...spellFields, name: required(name('Its name')), level: required(level) };

export const panelPageControls = [
  onPress(
    PANEL_PAGE,
    ({ seat, state }, game) => drawPage(state.page, seat, state, game, state.offset),
    needs('usePanel'),
  ),
  onPick(PANEL_MORE, mainPanelPage, (call, game) => {
    const { seat, state, choice } = call;
    game.permit(seat, 'usePanel');
    if (controlName(choice) === PANEL_CALL.name)
      return drawOpenCall(seat, { ...state, call: PANEL_CALL.read(choice).call }, game);
    const chosen = MORE_CHOICE.read(choice);
    if (chosen === 'board') return statusReply(game.status(seat, false, 0));
    if (chosen === 'rules') return rulesReply(game.rules(seat));
    if (chosen === 'gms') return gmsReply(game.listGms(seat), 0);
    if (chosen === 'channels') return tableReply(game.showTable(seat));
    return chosen === 'history' ? latestHistory(call, game) : drawPage(chosen, seat, state, game);
  }),

  onPress(PANEL_SETTLE, ({ seat, state }, game) => {
    const news = { ...spellNewsReply(game.settleRequest(seat, state.id, state.verdict)), replaces: false };
    return followedBy(drawPage(game.listRequests(seat).length > 0 ? 'requests' : 'main', seat, state, game), news);
  }),
  // Fields that are left empty count as 0, since a rest with no amount would be a full one.
  onPanelForm(SHORT_REST_FORM, shortRest, (seat, { character, dice = 0, points = 0 }, game) =>
    changesReply(game.rest(seat, { character, dice, points })),
  ),
  onPick(PANEL_UNDO_EARLIER, mainPanelPage, ({ seat, choice }, game) => {
    const id = NUMBER.read(choice);
    game.requireNoneLost([{ kind: 'entries', id }]);
    return changesReply(game.undo(seat, { id }));
  }),
  onPick(PANEL_END_EFFECT, pageOrMain('effects'), ({ seat, choice }, game) =>
    effectReply(game.endEffect(seat, NUMBER.read(choice))),
  ),
  onPanelForm(
    SPELL_FORM,
    newSpellFields,
    (seat, given, game) =>
      spellNewsReply(game.addSpell(seat, readSpell({ ...given, hidden: given.hidden || undefined }))),
    { needsChosen: false },
  ),

  onPress(PANEL_FILE, (call, game) => {
    game.permit(call.seat, 'usePanel');
    return { backfires: showBackfires, campaign: sendCampaign, spells: sendBook }[call.state.file](call, game);
  }),
];

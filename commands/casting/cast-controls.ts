// Handles the buttons under a cast, and the forms that they open.

import { NARRATE, NARRATION_FORM } from '../../src/replies/backfires/controls.js';
import { castReply, statsFormReply } from '../../src/replies/casting/cast.js';
import {
  AGAIN,
  DAMAGE,
  DETAILS,
  REVEAL,
  SHOW_TO_TABLE,
  STATS,
  STATS_FORM,
  VIEW,
} from '../../src/replies/casting/controls.js';
import { detailsReply } from '../../src/replies/casting/details.js';
import {
  damageReply,
  narrationFormReply,
  redrawnDiceReply,
  revealReply,
  shownToTableReply,
  viewReply,
} from '../../src/replies/casting/result.js';
import { ASK, TEACH } from '../../src/replies/spells/controls.js';
import { spellNewsReply } from '../../src/replies/spells/news.js';
import { DISMISS } from '../../src/replies/time/controls.js';
import { dismissedReply } from '../../src/replies/time/time-left.js';
import { needs, onOwnEntry, onPress, onSubmit } from '../../src/slash/dispatch/command.js';
import { hlakme, pedhetl, will } from '../characters/options.js';
import { narration } from './options.js';

export const castControls = [
  onPress(STATS, ({ seat, state }, game) => statsFormReply(game.statsForm(seat, state.draft))),
  onSubmit(STATS_FORM, { pedhetl, hlakme, will }, ({ seat, state, fields }, game) =>
    castReply(game.castFromForm(seat, state.draft, fields)),
  ),
  onPress(ASK, ({ seat, state }, game) => spellNewsReply(game.askToLearn(seat, state))),
  onPress(TEACH, ({ seat, state }, game) =>
    spellNewsReply(game.learnSpell(seat, { character: state.character, spell: game.nameOfSpell(seat, state.spell) })),
  ),
  onPress(
    VIEW,
    ({ seat, state }, game) => viewReply(game.viewDice(seat, state.entry)),
    (seat, { entry }, game) => game.viewDice(seat, entry),
  ),
  onPress(
    REVEAL,
    ({ seat, state }, game) => revealReply(game.reveal(seat, state.entry)),
    (seat, { entry }, game) => game.permitReveal(seat, entry),
  ),
  onPress(SHOW_TO_TABLE, ({ seat, state }, game) => shownToTableReply(game.showToTable(seat, state.entry))),

  onPress(
    AGAIN,
    ({ seat, state }, game) => castReply(game.castAgain(seat, state.entry, state.secret)),
    onOwnEntry('castAgain'),
  ),
  onPress(DETAILS, ({ seat, state }, game) => detailsReply(game.details(seat, state.entry))),
  onPress(
    DAMAGE,
    ({ seat, state }, game) => damageReply(game.rollSpellDamage(seat, state.entry)),
    onOwnEntry('rollDamage'),
  ),
  onPress(
    DISMISS,
    ({ seat, state }, game) => dismissedReply(game.dismiss(seat, state.entry)),
    (seat, { entry }, game) => game.permitDismiss(seat, entry),
  ),
  onPress(
    NARRATE,
    ({ seat, state }, game) => narrationFormReply(game.backfireToNarrate(seat, state.entry), NARRATION_FORM.id(state)),
    needs('narrate'),
  ),
  onSubmit(NARRATION_FORM, { narration }, ({ seat, state, fields }, game) => {
    const narrated = game.narrate(seat, state.entry, fields.narration);
    return redrawnDiceReply({ ...narrated, opened: state.opened ? narrated.scenario : undefined }, state.private);
  }),
];

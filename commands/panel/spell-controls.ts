// Handles the panel's pages for the spellbook and for one spell.

import type { Game } from '../../src/game/game.js';
import type { Seat } from '../../src/game/tables/types.js';
import { NUMBER } from '../../src/replies/kit/control.js';
import { followedBy, type Message, replacingMessage } from '../../src/replies/kit/reply.js';
import {
  EDIT_SPELL,
  EDIT_SPELL_FORM,
  FIND_BOOK_SPELL,
  FIND_BOOK_SPELL_FORM,
  HIDE_SPELL,
  type PanelSelection,
  PICK_BOOK_SPELL,
  REMOVE_SPELL,
  TEACH_SPELL,
  UNTEACH_SPELL,
} from '../../src/replies/panel/controls.js';
import {
  bookPage,
  editSpellForm,
  findInBookForm,
  removeSpellQuestionPage,
  type SpellPageOffsets,
  spellPage,
} from '../../src/replies/panel/spell-pages.js';
import { spellNewsReply } from '../../src/replies/spells/news.js';
import { onPick, onPress, onSubmit } from '../../src/slash/dispatch/command.js';
import { name, paragraphs, required } from '../../src/slash/dispatch/options.js';
import { level } from '../casting/options.js';
import { designOptions } from '../spells/options.js';
import { withPanelRedrawn } from './controls.js';
import { drawPage } from './draw.js';

type SpellState = PanelSelection & { readonly spell: number };

function drawSpell(seat: Seat, state: SpellState, game: Game, offsets?: SpellPageOffsets): Message {
  return replacingMessage(spellPage(state, game.spellOnPanel(seat, state.spell), offsets));
}

export const spellFields = {
  name: name('Its name'),
  level,
  description: paragraphs('What it does'),
  damage: designOptions.damage,
  duration: designOptions.duration,
};

export const spellPageControls = [
  onPick(
    PICK_BOOK_SPELL,
    (seat, state, game, offset) => drawPage('book', seat, state, game, offset),
    ({ seat, state, choice }, game) => drawSpell(seat, { ...state, spell: NUMBER.read(choice) }, game),
  ),
  onPress(FIND_BOOK_SPELL, ({ seat, state }, game) => {
    game.permit(seat, 'editSpell');
    return findInBookForm(state);
  }),
  onSubmit(
    FIND_BOOK_SPELL_FORM,
    { words: required(name('What to look for')) },
    ({ seat, state, fields: { words } }, game) =>
      replacingMessage(bookPage(state, game.spellsOnPanel(seat, words), 0, words)),
  ),

  onPress(EDIT_SPELL, ({ seat, state }, game) => editSpellForm(state, game.spellOnPanel(seat, state.spell))),
  onSubmit(EDIT_SPELL_FORM, spellFields, ({ seat, state, fields, request }, game) => {
    // The form showed what the spell has, so a field that was emptied takes that away.
    const { description = 'description' in request.values ? '' : undefined, damage = 0, duration = 'instant' } = fields;
    const edit = { ...fields, description, damage, duration, spell: game.nameOfSpell(seat, state.spell) };
    const news = spellNewsReply(game.editSpell(seat, edit));
    return followedBy(drawSpell(seat, state, game), news);
  }),
  onPress(HIDE_SPELL, ({ seat, state }, game) => {
    const news = spellNewsReply(
      game.editSpell(seat, { spell: game.nameOfSpell(seat, state.spell), hidden: state.hidden }),
    );
    return followedBy(drawSpell(seat, state, game), news);
  }),
  onPress(REMOVE_SPELL, ({ seat, state }, game) => {
    const spell = game.spellOnPanel(seat, state.spell);
    if (!state.isConfirmed) return replacingMessage(removeSpellQuestionPage(state, spell));
    return withPanelRedrawn(spellNewsReply(game.removeSpell(seat, spell.stored.name)), seat, state, game);
  }),

  onPick(
    TEACH_SPELL,
    (seat, state, game, teachable) => drawSpell(seat, state, game, { teachable }),
    ({ seat, state, choice }, game) =>
      spellNewsReply(
        game.learnSpell(seat, { spell: game.nameOfSpell(seat, state.spell), character: NUMBER.read(choice) }),
      ),
  ),
  onPick(
    UNTEACH_SPELL,
    (seat, state, game, knownBy) => drawSpell(seat, state, game, { knownBy }),
    ({ seat, state, choice }, game) =>
      spellNewsReply(
        game.unlearnSpell(seat, { spell: game.nameOfSpell(seat, state.spell), character: NUMBER.read(choice) }),
      ),
  ),
];

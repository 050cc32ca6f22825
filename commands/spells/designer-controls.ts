// Handles the controls under a spell's price, and those of the spell designer.

import { missingFactors, packDesign, unpackDesign, writeDesign } from '../../src/engine/points/design.js';
import { FACTOR_NAMES } from '../../src/engine/points/factors.js';
import { withoutTerm, withTerm } from '../../src/engine/points/revise.js';
import { readSpell } from '../../src/engine/points/spell.js';
import type { Game } from '../../src/game/game.js';
import type { Seat } from '../../src/game/tables/types.js';
import { OFFSET, OutOfDateControl } from '../../src/replies/kit/control.js';
import type { Message } from '../../src/replies/kit/reply.js';
import { replacingMessage } from '../../src/replies/kit/reply.js';
import type { DesignerState } from '../../src/replies/spells/controls.js';
import { OPEN_DESIGNER, PICK_TERM, REDESIGN, SAVE, SAVE_FORM } from '../../src/replies/spells/controls.js';
import { designerReply } from '../../src/replies/spells/designer.js';
import { spellNewsReply } from '../../src/replies/spells/news.js';
import { saveFormReply } from '../../src/replies/spells/spells.js';
import { onPick, onPress, onSubmit } from '../../src/slash/dispatch/command.js';
import { name, paragraphs, required } from '../../src/slash/dispatch/options.js';

function wholeDesign(packed: string): string {
  if (missingFactors(unpackDesign(packed)).length === 0) return packed;
  throw new OutOfDateControl();
}

function designer(seat: Seat, state: DesignerState, game: Game): Message {
  return designerReply(state, state.spell === undefined ? game.willOf(seat)?.forAsker : undefined);
}

export const designerControls = [
  onPress(OPEN_DESIGNER, ({ seat, state }, game) => designer(seat, state, game)),
  onPress(REDESIGN, ({ seat, state }, game) => replacingMessage(designer(seat, state, game))),
  onPick(PICK_TERM, designer, ({ seat, state, choice }, game) => {
    // The menu's value is a row's factor: positive to add that row to the design, and negative to remove it.
    const factor = OFFSET.read(choice);
    const design = (factor < 0 ? withoutTerm : withTerm)(
      unpackDesign(state.design),
      FACTOR_NAMES[state.factor] ?? 'type',
      Math.abs(factor),
    );
    return replacingMessage(designer(seat, { ...state, design: packDesign(design) }, game));
  }),
  onPress(SAVE, ({ seat, state }, game) => {
    const design = wholeDesign(state.design);
    if (state.spell === undefined) return saveFormReply({ ...state, design }, !game.may(seat, 'writeBook'));
    return spellNewsReply(game.repriceSpell(seat, state.spell, design));
  }),
  onSubmit(
    SAVE_FORM,
    { name: required(name('The spell’s name')), description: paragraphs('What it does') },
    ({ seat, state, fields }, game) => {
      const spell = readSpell({ ...fields, ...writeDesign(unpackDesign(wholeDesign(state.design))) });
      return spellNewsReply(game.addSpell(seat, spell, { secret: state.secret }));
    },
  ),
];

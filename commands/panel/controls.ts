// Handles the main page of the GM's panel. Each tap makes the same move as its command would, and then redraws the
// panel.

import { readTime } from '../../src/engine/time.js';
import { secretOrDefault } from '../../src/game/casting/taps.js';
import type { Game } from '../../src/game/game.js';
import type { Panel } from '../../src/game/panel/types.js';
import type { Seat } from '../../src/game/tables/types.js';
import { callReply } from '../../src/replies/calls/card.js';
import { sheetReply } from '../../src/replies/casting/sheet.js';
import { changesReply } from '../../src/replies/characters/changes.js';
import { editedReply, introducedReply, npcsIntroducedReply } from '../../src/replies/characters/characters.js';
import { type Control, NUMBER } from '../../src/replies/kit/control.js';
import { followedBy, type Message, replacingMessage } from '../../src/replies/kit/reply.js';
import {
  BECOME_GM,
  CALL_FORM,
  DAMAGE_FORM,
  EFFECT_FORM,
  FORMS_FOR_CHOSEN,
  GM_PANEL,
  NPC_FORM,
  PANEL_CHARACTER,
  PANEL_DIE,
  PANEL_FORM,
  PANEL_INTRODUCE,
  PANEL_REST,
  PANEL_ROUND,
  PANEL_SHEET,
  PANEL_TIME,
  PANEL_UNDO,
  type PanelSelection,
} from '../../src/replies/panel/controls.js';
import { panelFormReply } from '../../src/replies/panel/forms.js';
import { ALL_CHARACTERS_CHOICE, type PanelPage, panelReply } from '../../src/replies/panel/panel.js';
import { gmsAddedReply } from '../../src/replies/tables/gms.js';
import { withMagicOffer } from '../../src/replies/tables/rules.js';
import { effectReply } from '../../src/replies/time/effects.js';
import { type ControlHandler, onPick, onPress, onSubmit } from '../../src/slash/dispatch/command.js';
import { integer, name, type Options, required, type Values } from '../../src/slash/dispatch/options.js';
import { LIMITS } from '../../src/text/limits.js';
import { Refusal } from '../../src/text/refusal.js';
import { against, level, modifier, note, statChoice, withChosenStat } from '../casting/options.js';
import { casterFields, damage, health } from '../characters/options.js';
import { spellName } from '../spells/options.js';
import { casts, effectDice, effectName, lasts, tests } from '../time/effect-options.js';
import { drawPage } from './draw.js';

export function mainPanelPage(seat: Seat, { character }: PanelSelection, game: Game, offset?: number): Message {
  return replacingMessage(panelReply(game.panel(seat, character), offset));
}

/**
 * Returns the function that redraws the panel after a pick from a menu on `page`. Picking More… or Back… stays on
 * `page`, and any other pick returns to the panel's main page.
 */
export function pageOrMain(page: PanelPage): typeof mainPanelPage {
  return (seat, state, game, offset) => drawPage(offset === undefined ? 'main' : page, seat, state, game, offset);
}

/**
 * Returns the panel, and refuses anyone but a GM. With `needsChosen`, it also refuses if the chosen character has gone.
 */
export function requireGmPanel(
  seat: Seat,
  { character }: PanelSelection,
  game: Game,
  needsChosen: boolean = true,
): Panel {
  game.permit(seat, 'usePanel');
  const panel = game.panel(seat, character);
  if (panel.kind === 'panel' && (panel.chosen?.id === character || !needsChosen)) return panel;
  throw new Refusal('That character is gone or retired. Choose another in the panel’s first menu.');
}

/** Redraws the panel in place, and then posts `result`, the reply to a move that the panel has just made. */
export function withPanelRedrawn(result: Message, seat: Seat, state: PanelSelection, game: Game): Message {
  return followedBy(mainPanelPage(seat, state, game), { ...result, replaces: false });
}

export function onTap<State extends PanelSelection>(
  button: Control<State>,
  move: (seat: Seat, state: State, game: Game) => Message,
): ControlHandler {
  return onPress(button, ({ seat, state }, game) => {
    requireGmPanel(seat, state, game);
    return withPanelRedrawn(move(seat, state, game), seat, state, game);
  });
}

export function onPanelForm<State extends PanelSelection, O extends Options>(
  form: Control<State>,
  fields: O,
  move: (seat: Seat, given: Values<O> & State, game: Game) => Message,
  { needsChosen }: { needsChosen: boolean } = { needsChosen: true },
): ControlHandler {
  return onSubmit(form, fields, ({ seat, state, fields: given }, game) => {
    requireGmPanel(seat, state, game, needsChosen);
    return withPanelRedrawn(move(seat, { ...given, ...state }, game), seat, state, game);
  });
}

export const panelControls = [
  onPress(
    GM_PANEL,
    ({ seat }, game) => panelReply(game.panel(seat)),
    (seat, _, game) => game.permitPanel(seat),
  ),
  onPress(
    BECOME_GM,
    ({ seat, state }, game) => {
      const news = withMagicOffer(gmsAddedReply(game.becomeGm(seat)), game.rules(seat));
      return state.inPanel ? withPanelRedrawn(news, seat, {}, game) : followedBy(news, panelReply(game.panel(seat)));
    },
    (seat, _, game) => game.permitPanel(seat),
  ),

  onPick(PANEL_CHARACTER, mainPanelPage, ({ seat, choice }, game) =>
    replacingMessage(
      panelReply(
        requireGmPanel(seat, { character: choice === ALL_CHARACTERS_CHOICE ? undefined : NUMBER.read(choice) }, game),
      ),
    ),
  ),
  onPick(PANEL_TIME, mainPanelPage, ({ seat, choice }, game) =>
    changesReply(game.passTime(seat, readTime(`${NUMBER.read(choice)} seconds`))),
  ),

  onTap(PANEL_DIE, (seat, { character, dice }, game) =>
    changesReply(
      character === undefined ? game.adjustParty(seat, dice) : game.adjust(seat, { character, reservoir: dice }),
    ),
  ),
  onTap(PANEL_REST, (seat, state, game) => changesReply(game.rest(seat, state))),
  onTap(PANEL_UNDO, (seat, { entry }, game) => changesReply(game.undo(seat, { id: entry }))),
  onPress(PANEL_SHEET, ({ seat, state }, game) => {
    const { chosen } = requireGmPanel(seat, state, game);
    if (!chosen) return drawPage('character', seat, state, game);
    return sheetReply(game.sheet(seat, { character: chosen.id, secret: secretOrDefault(chosen.isSecret) }));
  }),
  onTap(PANEL_INTRODUCE, (seat, { character }, game) => introducedReply(game.introduceNpc(seat, character))),

  onPress(PANEL_FORM, ({ seat, state }, game) => {
    const panel = requireGmPanel(
      seat,
      state,
      game,
      FORMS_FOR_CHOSEN.some((form) => form === state.form),
    );
    return panelFormReply(state.form, panel, () => game.suggestStats(seat, ''));
  }),
  onPanelForm(EFFECT_FORM, { name: effectName, dice: effectDice, lasts, casts, tests }, (seat, given, game) =>
    effectReply(game.addEffect(seat, given)),
  ),
  onPanelForm(
    CALL_FORM,
    { level, spell: spellName('A spell'), ...statChoice, against, modifier, note },
    (seat, given, game) => callReply(game.call(seat, withChosenStat(given)), seat.user),
  ),
  onTap(PANEL_ROUND, (seat, _, game) => changesReply(game.nextRound(seat))),
  onSubmit(DAMAGE_FORM, { damage, reason: note, health }, ({ seat, state, fields }, game) => {
    requireGmPanel(seat, state, game);
    const { edited, adjusted } = game.setHealthAndDamage(seat, { ...fields, character: state.character ?? 0 });
    const news = [edited && editedReply(edited), adjusted && changesReply(adjusted)];
    return news.reduce(followedBy, mainPanelPage(seat, state, game));
  }),
  onSubmit(
    NPC_FORM,
    {
      ...casterFields,
      name: required(name('Its name')),
      count: { ...integer('How many', LIMITS.npcsAtOnce), label: 'How many to introduce' },
    },
    ({ seat, fields }, game) => {
      game.permit(seat, 'usePanel');
      if (fields.count !== undefined)
        return withPanelRedrawn(
          npcsIntroducedReply(game.createKnownNpcs(seat, { ...fields, count: fields.count })),
          seat,
          {},
          game,
        );
      game.createCharacter(seat, fields);
      return replacingMessage(panelReply(game.panel(seat, fields.name)));
    },
  ),
];

// Handles the buttons, menus and forms of a character's sheet.

import { readNamedStats } from '../../src/engine/dice/stats.js';
import { secretOrDefault } from '../../src/game/casting/taps.js';
import type { SheetState } from '../../src/game/casting/types.js';
import type { CharacterChoice } from '../../src/game/characters/types.js';
import type { Game } from '../../src/game/game.js';
import type { Seat } from '../../src/game/tables/types.js';
import { castReply } from '../../src/replies/casting/cast.js';
import {
  ASK_TO_JOIN,
  BRING_BACK,
  EDIT_CASTER,
  EDIT_FORM,
  FIND,
  FIND_FORM,
  JOIN_PARTY,
  MAKE_CASTER,
  MAKE_FORM,
  MY_SHEET,
  NEW_CONTEST_FORM,
  OPEN_CONTEST,
  PICK_CHARACTER,
  PICK_LEVEL,
  PICK_SPELL,
  PICK_STAT,
  ROLL_PAGE,
  SET_TARGET,
  SHEET,
  TARGET_FORM,
  TOGGLE_SECRET,
  USE_CHARACTER,
} from '../../src/replies/casting/controls.js';
import { sheetReply } from '../../src/replies/casting/sheet.js';
import {
  editFormReply,
  findFormReply,
  joinQuestionReply,
  makeFormReply,
  targetFormReply,
} from '../../src/replies/casting/sheet-forms.js';
import { LABEL_CHOICE, SPELL_CHOICE, TARGET_CHOICE } from '../../src/replies/casting/sheet-menus.js';
import {
  createdReply,
  editResultReply,
  inUseReply,
  joinedPartyReply,
  returnedReply,
} from '../../src/replies/characters/characters.js';
import { statsPlayed } from '../../src/replies/characters/stats.js';
import { CHARACTER, rangeCodec } from '../../src/replies/kit/control.js';
import type { MenuOffsets } from '../../src/replies/kit/reply.js';
import { followedBy, type Message, replacingMessage } from '../../src/replies/kit/reply.js';
import { newContestFormReply } from '../../src/replies/rolls/forms.js';
import { rollReply, statsPageReply, statValue } from '../../src/replies/rolls/roll.js';
import { DISMISS } from '../../src/replies/time/controls.js';
import { dismissedReply } from '../../src/replies/time/time-left.js';
import { onPick, onPress, onSubmit } from '../../src/slash/dispatch/command.js';
import { name, paragraphs, required } from '../../src/slash/dispatch/options.js';
import { LIMITS } from '../../src/text/limits.js';
import { Refusal, unlessRefused, WrongValues } from '../../src/text/refusal.js';
import { joined } from '../../src/text/words.js';
import { casterFields, withoutPrefilledName } from '../characters/options.js';
import { against, modifier, note, statChoice, target, withChosenStat } from './options.js';

function redrawn(
  seat: Seat,
  state: CharacterChoice & Partial<Omit<SheetState, 'character'>>,
  game: Game,
  turned?: MenuOffsets,
): Message {
  return replacingMessage(sheetReply(game.sheet(seat, state), turned));
}

/** Draws the sheet that `menu` is on. If its character is gone, or is not the presser's, it draws their own sheet. */
function sheetWith(menu?: keyof MenuOffsets): (seat: Seat, state: SheetState, game: Game, offset?: number) => Message {
  return (seat, state, game, offset) =>
    menu && offset !== undefined
      ? redrawn(seat, state, game, { [menu]: offset })
      : (unlessRefused(() => redrawn(seat, state, game)) ??
        redrawn(seat, { secret: secretOrDefault(state.secret) }, game));
}

export const sheetControls = [
  onPress(MY_SHEET, ({ seat, state }, game) => sheetReply(game.sheetForEntry(seat, state.entry, state.secret))),
  onPress(SHEET, ({ seat, state }, game) => redrawn(seat, state, game)),
  onPress(TOGGLE_SECRET, ({ seat, state }, game) => redrawn(seat, state, game)),
  onPick(PICK_SPELL, sheetWith('spells'), ({ seat, state, choice }, game) =>
    castReply(
      choice.startsWith(LABEL_CHOICE.name)
        ? game.castLikeEntry(seat, state, LABEL_CHOICE.read(choice).entry)
        : game.castFromButton(seat, { ...state, ...SPELL_CHOICE.read(choice) }),
    ),
  ),
  onPick(PICK_LEVEL, sheetWith('levels'), ({ seat, state, choice }, game) =>
    castReply(game.castFromButton(seat, { ...state, level: rangeCodec(LIMITS.level).read(choice) })),
  ),
  onPick(PICK_CHARACTER, sheetWith('party'), ({ seat, state, choice }, game) => {
    if (choice.startsWith(DISMISS.name)) return dismissedReply(game.dismiss(seat, DISMISS.read(choice).entry));
    if (choice.startsWith(TARGET_CHOICE.name))
      return redrawn(seat, { ...state, aim: game.saveAim(seat, TARGET_CHOICE.read(choice)) }, game);
    return redrawn(seat, { ...state, character: CHARACTER.read(choice), secret: secretOrDefault(state.secret) }, game);
  }),
  onPress(SET_TARGET, ({ seat, state }, game) => targetFormReply(game.sheet(seat, state))),
  onSubmit(TARGET_FORM, { target, note }, ({ seat, state, fields }, game) =>
    redrawn(seat, { ...state, aim: game.saveAim(seat, fields) }, game),
  ),
  onPress(ROLL_PAGE, ({ seat, state }, game) => {
    const sheet = game.sheet(seat, state);
    return replacingMessage(sheet.kind === 'sheet' ? statsPageReply(sheet) : sheetReply(sheet));
  }),
  onPick(PICK_STAT, sheetWith(), ({ seat, state, choice }, game) => {
    const sheet = game.sheet(seat, state);
    const stat = sheet.kind === 'sheet' && sheet.tests.find(({ name }) => statValue(name) === choice);
    if (!stat) throw new Refusal('That stat has been taken away. Press Roll for those that are left.');
    return rollReply(game.rollFromSheet(seat, state, { stat: stat.name }));
  }),
  onPress(OPEN_CONTEST, ({ seat, state }, game) => {
    const sheet = game.sheet(seat, state);
    if (sheet.kind === 'newcomer') return sheetReply(sheet);
    return newContestFormReply(sheet, game.suggestStats(seat, ''), game.suggestTargets(seat, ''));
  }),
  onSubmit(NEW_CONTEST_FORM, { ...statChoice, target, against, modifier }, ({ seat, state, fields }, game) => {
    const order = withChosenStat(fields);
    if (order.stat === undefined) throw new WrongValues('Choose the stat to roll, or write another.', ['stat']);
    if (order.target && order.against)
      throw new WrongValues('Choose an opponent or give the other side’s dice, but not both.', ['target', 'against']);
    return rollReply(game.rollFromSheet(seat, state, order));
  }),
  onPress(FIND, ({ seat, state }, game) => findFormReply(game.sheet(seat, state))),
  onSubmit(
    FIND_FORM,
    { words: required(name('What to look for')) },
    ({ seat, state, fields: { words }, jobs }, game) => {
      if (!game.isLongBook(seat)) return replacingMessage(sheetReply(game.findOnSheet(seat, state, words)));
      const finish = async (): Promise<Message> =>
        replacingMessage(sheetReply(await jobs.run('find', seat, state, words)));
      return jobs.later(seat, { private: true, replaces: true }, finish);
    },
  ),

  onPress(MAKE_CASTER, ({ seat, state }, game) =>
    makeFormReply(game.rules(seat), game.listCharacters(seat).length > 0 ? null : seat.name, state.secret),
  ),
  onSubmit(MAKE_FORM, casterFields, ({ seat, state, fields }, game) => {
    if (fields.will === undefined && (fields.pedhetl === undefined || fields.hlakme === undefined)) {
      const { dice, points } = game.rules(seat);
      const needs = joined(', or else ', dice && 'both Pedhétl and Hlákme', points && 'Will');
      const empty = statsPlayed(game.rules(seat)).filter((stat) => fields[stat] === undefined);
      throw new WrongValues(`A caster needs ${needs}.${dice ? ' If in doubt, try 4 and 4.' : ''}`, empty);
    }
    const created = game.createCharacter(seat, { ...withoutPrefilledName(fields, seat), ...state });
    return followedBy(
      redrawn(seat, { character: created.forAsker.address?.character, ...state }, game),
      createdReply(created),
    );
  }),
  onPress(BRING_BACK, ({ seat, state }, game) => {
    const news = returnedReply(game.bringBack(seat, state));
    return followedBy(redrawn(seat, { ...state, secret: secretOrDefault(state.secret) }, game), news);
  }),
  onPress(USE_CHARACTER, ({ seat, state }, game) => {
    const news = inUseReply(game.useCharacter(seat, state.character));
    return followedBy(redrawn(seat, state, game), news);
  }),
  onPress(ASK_TO_JOIN, ({ seat, state }, game) => replacingMessage(joinQuestionReply(game.sheet(seat, state)))),
  onPress(JOIN_PARTY, ({ seat, state }, game) => {
    const news = joinedPartyReply(game.joinParty(seat, state.character));
    return followedBy(redrawn(seat, { ...state, secret: false }, game), news);
  }),
  onPress(EDIT_CASTER, ({ seat, state }, game) => editFormReply(game.sheet(seat, state))),
  onSubmit(EDIT_FORM, { ...casterFields, stats: paragraphs('Its other stats') }, ({ seat, state, fields }, game) => {
    const edited = game.editCharacter(seat, {
      ...fields,
      stats: readNamedStats(fields.stats ?? ''),
      character: state.character,
      secret: state.secret,
    });
    return followedBy(redrawn(seat, state, game), editResultReply(edited));
  }),
];

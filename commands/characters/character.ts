import { sheetReply } from '../../src/replies/casting/sheet.js';
import {
  charactersReply,
  confirmedRenameReply,
  createdReply,
  deletedReply,
  editResultReply,
  givenReply,
  inUseReply,
  retiredReply,
} from '../../src/replies/characters/characters.js';
import { CHARACTERS, CONFIRM_CHARACTER_RENAME } from '../../src/replies/characters/controls.js';
import { replacingMessage } from '../../src/replies/kit/reply.js';
import { type CommandGroup, defineCommand, onPress } from '../../src/slash/dispatch/command.js';
import { boolean, name, required, user } from '../../src/slash/dispatch/options.js';
import { characterName, completeCharacter, health, hlakme, pedhetl, player, will } from './options.js';

const stats = {
  pedhetl,
  hlakme,
  will,
  magus: boolean('False for a character who has points and cannot spend them'),
  health,
};
const which = required(name('Which character'));

const create = defineCommand({
  name: 'create',
  description: 'Make a character',
  options: { name: required(name('Its name')), ...stats, player: user('GM: make it for this player') },
  run: ({ seat, options }, game) => createdReply(game.createCharacter(seat, options)),
});

const show = defineCommand({
  name: 'show',
  description: 'Open a character’s sheet: stats, reservoir, points and spells',
  options: { character: characterName, player },
  complete: { character: completeCharacter('seeCharacter') },
  run: ({ seat, options }, game) => sheetReply(game.sheet(seat, options)),
});

const edit = defineCommand({
  name: 'edit',
  description: 'Rename a character or change its stats',
  options: { name: name('A new name'), ...stats, character: characterName, player },
  complete: { character: completeCharacter('editCharacter') },
  run: ({ seat, options }, game) => editResultReply(game.editCharacter(seat, options)),
  controls: [
    onPress(CONFIRM_CHARACTER_RENAME, ({ seat, state }, game) =>
      confirmedRenameReply(game.confirmRename(seat, state.draft)),
    ),
  ],
});

const use = defineCommand({
  name: 'use',
  description: 'Choose the character that you cast with, or bring back a retired one',
  options: { character: required(name('Which of yours')) },
  complete: { character: completeCharacter('useCharacter') },
  run: ({ seat, options }, game) => inUseReply(game.useCharacter(seat, options.character)),
});

const list = defineCommand({
  name: 'list',
  description: 'See your characters',
  options: {},
  run: ({ seat }, game) => charactersReply(game.listCharacters(seat), 0),
  controls: [
    onPress(CHARACTERS, ({ seat, state }, game) =>
      replacingMessage(charactersReply(game.listCharacters(seat), state.offset)),
    ),
  ],
});

const give = defineCommand({
  name: 'give',
  description: 'GM: hand a character to a player, with its drain and spells',
  options: { character: which, player: required(user('Who is to have it')) },
  // In this command `player` is the receiver, so it must not narrow down which characters are suggested.
  complete: { character: (call, game) => completeCharacter('giveCharacter')({ ...call, options: {} }, game) },
  run: ({ seat, options }, game) => givenReply(game.giveCharacter(seat, options)),
});

const retire = defineCommand({
  name: 'retire',
  description: 'Take a character out of play, and keep its name in history',
  options: { character: which, player },
  complete: { character: completeCharacter('retireCharacter') },
  run: ({ seat, options }, game) => retiredReply(game.retireCharacter(seat, options)),
});

const remove = defineCommand({
  name: 'delete',
  description: 'Delete a character; its journal entries stay',
  options: { character: which, player },
  complete: { character: completeCharacter('deleteCharacter') },
  run: ({ seat, options }, game) => deletedReply(game.deleteCharacter(seat, options)),
});

export const character: CommandGroup = {
  name: 'character',
  description: 'Your casters at this table',
  subcommands: [create, show, edit, use, list, give, retire, remove],
};

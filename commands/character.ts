import {
  charactersReply,
  createdReply,
  deletedReply,
  editedReply,
  inUseReply,
} from '../src/replies/characters/characters.js';
import { inPlace } from '../src/replies/kit/reply.js';
import { type CommandGroup, defineButton, defineCommand } from '../src/slash/command.js';
import { boolean, name, required, user } from '../src/slash/options.js';
import { completeAnyCharacter, completeOwnCharacter, hlakme, pedhetl, stateNumber, will } from './shared.js';

const stats = { pedhetl, hlakme, will, magus: boolean('False for a character who has points and cannot spend them') };
const player = user('GM: whose character, if not yours');

const create = defineCommand({
  name: 'create',
  description: 'Make a character',
  options: { name: required(name('Its name')), ...stats },
  run: ({ seat, options }, game) => createdReply(game.createCharacter(seat, options)),
});

const edit = defineCommand({
  name: 'edit',
  description: 'Rename a character or change its stats',
  options: { name: name('A new name'), ...stats, character: name('Which character, if not the one in use'), player },
  complete: { character: completeAnyCharacter },
  run: ({ seat, options }, game) => editedReply(game.editCharacter(seat, options)),
});

const use = defineCommand({
  name: 'use',
  description: 'Choose the character that you cast with',
  options: { character: required(name('Which of yours')) },
  complete: { character: completeOwnCharacter },
  run: ({ seat, options }, game) => inUseReply(game.useCharacter(seat, options.character)),
});

const list = defineCommand({
  name: 'list',
  description: 'See your characters',
  options: {},
  run: ({ seat }, game) => charactersReply(game.listCharacters(seat), 0),
  buttons: [
    defineButton({
      name: 'characters',
      options: { offset: stateNumber },
      run: ({ seat, options }, game) => inPlace(charactersReply(game.listCharacters(seat), options.offset)),
    }),
  ],
});

const remove = defineCommand({
  name: 'delete',
  description: 'Delete a character; its journal entries stay',
  options: { character: required(name('Which character')), player },
  complete: { character: completeAnyCharacter },
  run: ({ seat, options }, game) => deletedReply(game.deleteCharacter(seat, options)),
});

export const character: CommandGroup = {
  name: 'character',
  description: 'Your casters at this table',
  subcommands: [create, edit, use, list, remove],
};

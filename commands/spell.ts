import { readSpell } from '../src/engine/points/spell.js';
import { readSpellList } from '../src/formats/spell-list/read.js';
import { inPlace } from '../src/replies/kit/reply.js';
import { importedReply, spellExportReply } from '../src/replies/spells/files.js';
import { spellListReply, spellNewsReply, spellReply } from '../src/replies/spells/spells.js';
import { type CommandGroup, defineButton, defineCommand } from '../src/slash/command.js';
import { boolean, file, name, paragraphs, required, user } from '../src/slash/options.js';
import { patiently } from '../src/slash/patience.js';
import { readUpload } from '../src/slash/upload.js';
import { LIMITS } from '../src/text/limits.js';
import {
  completeAnyCharacter,
  completeDesign,
  completeSpell,
  designOptions,
  level,
  spellOption,
  stateNumber,
} from './shared.js';

const saved = required(spellOption('A spell from the book'));
const request = { id: stateNumber };

const add = defineCommand({
  name: 'add',
  description: 'Add a spell to the book; a player’s waits for a GM',
  options: {
    name: required(name('Its name')),
    description: paragraphs('What it does, exactly'),
    level,
    ...designOptions,
    replace: boolean('GM: replace the spell of that name'),
  },
  complete: completeDesign,
  run: ({ seat, options }, game) => spellNewsReply(game.addSpell(seat, readSpell(options), options.replace ?? false)),
  buttons: [
    defineButton({
      name: 'approve',
      options: request,
      run: ({ seat, options }, game) => spellNewsReply(game.settleRequest(seat, options.id, 'approved')),
    }),
    defineButton({
      name: 'decline',
      options: request,
      run: ({ seat, options }, game) => spellNewsReply(game.settleRequest(seat, options.id, 'declined')),
    }),
  ],
});

const show = defineCommand({
  name: 'show',
  description: 'Show a spell’s description, level and price',
  options: { spell: saved },
  complete: { spell: completeSpell },
  run: ({ seat, options }, game) => spellReply(game.spell(seat, options.spell)),
});

const list = defineCommand({
  name: 'list',
  description: 'See the spellbook and the requests that wait for a GM',
  options: {},
  run: ({ seat }, game) => spellListReply(game.searchBook(seat, ''), game.listRequests(seat), 0),
  buttons: [
    defineButton({
      name: 'spells',
      options: { page: stateNumber },
      run: ({ seat, options }, game) =>
        inPlace(spellListReply(game.searchBook(seat, ''), game.listRequests(seat), options.page)),
    }),
    defineButton({
      name: 'review',
      options: request,
      run: ({ seat, options }, game) => spellNewsReply(game.reviewRequest(seat, options.id)),
    }),
  ],
});

const learn = defineCommand({
  name: 'learn',
  description: 'Ask to learn a priced spell; a GM teaches it at once',
  options: {
    spell: saved,
    player: user('GM: whom to teach'),
    character: name('Which character, if not the one in use'),
  },
  complete: { spell: completeSpell, character: completeAnyCharacter },
  run: ({ seat, options }, game) => spellNewsReply(game.learnSpell(seat, options)),
});

const remove = defineCommand({
  name: 'remove',
  description: 'GM: take a spell out of the book',
  options: { spell: saved },
  complete: { spell: completeSpell },
  run: ({ seat, options }, game) => spellNewsReply(game.removeSpell(seat, options.spell)),
});

const importList = defineCommand({
  name: 'import',
  description: 'GM: bring in a spell list from a spreadsheet',
  options: {
    file: required(file('A CSV or TSV file')),
    replace: boolean('Replace spells that differ from the book’s'),
  },
  defers: true,
  run: async ({ seat, options }, game) => {
    game.requireImporter(seat);
    const spells = readSpellList(await readUpload(options.file, LIMITS.importBytes));
    // Waiting here saves fetching the file again for each try.
    return importedReply(await patiently(() => game.importSpells(seat, spells, options.replace ?? false)));
  },
});

const exportList = defineCommand({
  name: 'export',
  description: 'Get the spellbook as a CSV file',
  options: {},
  run: ({ seat }, game) => spellExportReply(game.wholeBook(seat)),
});

export const spell: CommandGroup = {
  name: 'spell',
  description: 'This table’s spellbook',
  subcommands: [add, show, list, learn, remove, importList, exportList],
};

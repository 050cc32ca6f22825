import { readSpell, requireFigures } from '../../src/engine/points/spell.js';
import { FILES_TAKEN } from '../../src/replies/imports/file-form.js';
import { replacingMessage } from '../../src/replies/kit/reply.js';
import { APPROVE, DECLINE, REVIEW, SPELLS, WITHDRAW } from '../../src/replies/spells/controls.js';
import { spellNewsReply } from '../../src/replies/spells/news.js';
import { spellListReply, spellReply } from '../../src/replies/spells/spells.js';
import {
  type CommandGroup,
  defineCommand,
  type HandlerContext,
  needs,
  onPress,
} from '../../src/slash/dispatch/command.js';
import { boolean, file, name, paragraphs, required, user } from '../../src/slash/dispatch/options.js';
import { importFile } from '../../src/slash/imports/import.js';
import type { DeferredReply } from '../../src/slash/jobs/job-runner.js';
import { level } from '../casting/options.js';
import { characterName, completeCharacter, player } from '../characters/options.js';
import { importControls } from '../imports/controls.js';
import { completeDesign, completeSpell, designOptions, spellName } from './options.js';

const saved = required(spellName('A spell from the book'));
const hidden = boolean('GM: keep it from players until one is taught it');
const particulars = { description: paragraphs('What it does, exactly'), level, ...designOptions };

const add = defineCommand({
  name: 'add',
  description: 'Add a spell to the book; a player’s waits for a GM',
  options: {
    name: required(name('Its name')),
    ...particulars,
    replace: boolean('GM: replace the spell of that name'),
    hidden,
  },
  complete: completeDesign,
  run({ seat, options }, game) {
    requireFigures(options, game.rules(seat));
    return spellNewsReply(game.addSpell(seat, readSpell(options), options));
  },
  controls: [
    onPress(
      APPROVE,
      ({ seat, state }, game) => spellNewsReply(game.settleRequest(seat, state.id, 'approved')),
      needs('settleRequest'),
    ),
    onPress(
      DECLINE,
      ({ seat, state }, game) => spellNewsReply(game.settleRequest(seat, state.id, 'declined')),
      needs('settleRequest'),
    ),
    onPress(
      WITHDRAW,
      ({ seat, state }, game) => spellNewsReply(game.withdrawRequest(seat, state.id)),
      (seat, { id }, game) => game.permitWithdraw(seat, id),
    ),
  ],
});

const edit = defineCommand({
  name: 'edit',
  description: 'GM: change only what is given of a spell',
  options: { spell: saved, name: name('A new name'), ...particulars, hidden },
  complete: { ...completeDesign, spell: completeSpell },
  run: ({ seat, options }, game) => spellNewsReply(game.editSpell(seat, options)),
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
  controls: [
    onPress(SPELLS, ({ seat, state }, game) =>
      replacingMessage(spellListReply(game.searchBook(seat, ''), game.listRequests(seat), state.page)),
    ),
    onPress(
      REVIEW,
      ({ seat, state }, game) => spellNewsReply(game.reviewRequest(seat, state.id)),
      (seat, { id }, game) => game.reviewRequest(seat, id),
    ),
  ],
});

const learn = defineCommand({
  name: 'learn',
  description: 'Put a spell on a character’s own list; a priced one waits for a GM',
  options: { spell: saved, player: user('GM: whom to teach'), character: characterName },
  complete: { spell: completeSpell, character: completeCharacter('teach') },
  run: ({ seat, options }, game) => spellNewsReply(game.learnSpell(seat, options)),
});

const unlearn = defineCommand({
  name: 'unlearn',
  description: 'Make a character forget a spell',
  options: { spell: saved, player, character: characterName },
  complete: { spell: completeSpell, character: completeCharacter('unlearn') },
  run: ({ seat, options }, game) => spellNewsReply(game.unlearnSpell(seat, options)),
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
    file: required(file(FILES_TAKEN.spells)),
    replace: boolean('Replace spells that differ from the book’s'),
    hidden: boolean('Keep these spells from players, unless a row says otherwise'),
  },
  run(call, game) {
    const { file, replace, hidden } = call.options;
    return importFile(call, game, { kind: 'spells', replace, hidden }, file);
  },
  controls: importControls,
});

export async function sendBook({ seat, request: { sizeLimit }, jobs }: HandlerContext): Promise<DeferredReply> {
  await jobs.countHeavyRequest(seat);
  return jobs.later(seat, { private: true }, () => jobs.run('exportBook', seat, sizeLimit));
}

const exportList = defineCommand({
  name: 'export',
  description: 'Get the spellbook as a CSV file',
  options: {},
  run: sendBook,
});

export const spell: CommandGroup = {
  name: 'spell',
  description: 'This table’s spellbook',
  subcommands: [add, edit, show, list, learn, unlearn, remove, importList, exportList],
};

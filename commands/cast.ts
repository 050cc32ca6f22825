import { castReply } from '../src/replies/play/cast.js';
import { sheetReply } from '../src/replies/play/sheet.js';
import { defineCommand } from '../src/slash/command.js';
import { user } from '../src/slash/options.js';
import { castControls } from './controls/cast.js';
import { sheetControls } from './controls/sheet.js';
import { completeWithOdds, level, modifier, note, secretRoll } from './options/casting.js';
import { characterName, hlakme, pedhetl, will } from './options/characters.js';
import { spellName } from './options/spells.js';

export const cast = defineCommand({
  name: 'cast',
  description: 'Cast a spell, or with no options open your sheet',
  options: {
    spell: spellName('A spell from the book, or any name with a level'),
    level,
    modifier,
    character: characterName,
    pedhetl,
    hlakme,
    will,
    note,
    secret: secretRoll,
    player: user('GM: cast for this player'),
  },
  complete: completeWithOdds('cast'),
  run({ seat, options }, game) {
    // A sheet has no place for these, so with any of them a cast was meant.
    const { spell, level, pedhetl, hlakme, will, note } = options;
    const isBare = (spell ?? level ?? pedhetl ?? hlakme ?? will ?? note) === undefined;
    return isBare ? sheetReply(game.sheet(seat, options)) : castReply(game.cast(seat, options));
  },
  controls: [...castControls, ...sheetControls],
});

import { castReply } from '../../src/replies/casting/cast.js';
import { sheetReply } from '../../src/replies/casting/sheet.js';
import { defineCommand } from '../../src/slash/dispatch/command.js';
import { user } from '../../src/slash/dispatch/options.js';
import { characterName, hlakme, pedhetl, will } from '../characters/options.js';
import { spellName } from '../spells/options.js';
import { castControls } from './cast-controls.js';
import { completeTarget, completeWithOdds, level, modifier, note, secretRoll, target } from './options.js';
import { sheetControls } from './sheet-controls.js';

export const cast = defineCommand({
  name: 'cast',
  description: 'Cast a spell, or with no options open your sheet',
  options: {
    spell: { ...spellName('A spell from the book, or any name with a level'), leads: true },
    level: { ...level, leads: true },
    target,
    modifier,
    character: characterName,
    pedhetl,
    hlakme,
    will,
    note,
    secret: secretRoll,
    player: user('GM: cast for this player'),
  },
  complete: { ...completeWithOdds('cast'), target: completeTarget },
  run({ seat, options }, game) {
    // A sheet has no use for these options, so giving any of them means that a cast was intended.
    const { spell, level, pedhetl, hlakme, will, note } = options;
    const isBare = (spell ?? level ?? pedhetl ?? hlakme ?? will ?? note) === undefined;
    if (!isBare) return castReply(game.cast(seat, options));
    const aim = options.target === undefined ? undefined : game.saveAim(seat, options);
    return sheetReply(game.sheet(seat, { ...options, aim }));
  },
  controls: [...castControls, ...sheetControls],
});

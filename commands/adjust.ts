import { changesReply } from '../src/replies/play/changes.js';
import { defineCommand } from '../src/slash/command.js';
import { integer, name, required, text, user } from '../src/slash/options.js';
import { LIMITS } from '../src/text/limits.js';
import { completeAnyCharacter } from './shared.js';

export const adjust = defineCommand({
  name: 'adjust',
  description: 'GM: drain or restore dice or power points',
  options: {
    player: required(user('Whose character')),
    character: name('Which of theirs, if not the one in use'),
    reservoir: integer('Dice to restore, or to drain if negative', { min: -LIMITS.dice.max, max: LIMITS.dice.max }),
    power: integer('Points to restore, or to drain if negative', { min: -LIMITS.will.max, max: LIMITS.will.max }),
    reason: text('Why, for the journal', LIMITS.note),
  },
  complete: { character: completeAnyCharacter },
  run: ({ seat, options }, game) => changesReply(game.adjust(seat, options)),
});

import { changesReply } from '../../src/replies/characters/changes.js';
import { defineCommand } from '../../src/slash/dispatch/command.js';
import { integer, text, user } from '../../src/slash/dispatch/options.js';
import { LIMITS } from '../../src/text/limits.js';
import { characterName, completeCharacter, damage } from './options.js';

export const adjust = defineCommand({
  name: 'adjust',
  description: 'GM: hurt or heal, or drain or restore dice or power points',
  options: {
    player: { ...user('Whose character'), leads: true },
    character: characterName,
    reservoir: integer('Dice to restore, or to drain if negative', { min: -LIMITS.dice.max, max: LIMITS.dice.max }),
    power: integer('Points to restore, or to drain if negative', { min: -LIMITS.will.max, max: LIMITS.will.max }),
    damage,
    reason: text('Why, for the journal', LIMITS.note),
  },
  complete: { character: completeCharacter('adjust') },
  run: ({ seat, options }, game) => changesReply(game.adjust(seat, options)),
});

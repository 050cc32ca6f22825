import { changesReply } from '../../src/replies/characters/changes.js';
import { defineCommand } from '../../src/slash/dispatch/command.js';
import { text, user } from '../../src/slash/dispatch/options.js';
import { LIMITS } from '../../src/text/limits.js';
import { characterName, completeCharacter, damage, power, reservoir } from './options.js';

export const adjust = defineCommand({
  name: 'adjust',
  description: 'GM: hurt or heal, or drain or restore dice or power points',
  options: {
    player: { ...user('Whose character'), leads: true },
    character: characterName,
    reservoir,
    power,
    damage,
    reason: text('Why, for the journal', LIMITS.note),
  },
  complete: { character: completeCharacter('adjust') },
  run: ({ seat, options }, game) => changesReply(game.adjust(seat, options)),
});

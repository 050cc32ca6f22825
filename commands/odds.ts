import { oddsReply } from '../src/replies/odds/odds.js';
import { defineCommand } from '../src/slash/command.js';
import { character, completeWithOdds, hlakme, level, modifier, pedhetl, secret, spellOption } from './shared.js';

export const odds = defineCommand({
  name: 'odds',
  description: 'See the exact chances before you cast',
  options: { level, spell: spellOption('A spell from the book'), modifier, character, pedhetl, hlakme, secret },
  complete: completeWithOdds('odds'),
  run: ({ seat, options }, game) => oddsReply(game.risk(seat, options), options.secret ?? false),
});

import { castReply, statsFormReply } from '../src/replies/play/cast.js';
import { revealReply, viewReply } from '../src/replies/play/changes.js';
import { spellNewsReply } from '../src/replies/spells/spells.js';
import { defineButton, defineCommand } from '../src/slash/command.js';
import { boolean } from '../src/slash/options.js';
import {
  character,
  completeWithOdds,
  hlakme,
  level,
  modifier,
  note,
  pedhetl,
  spellOption,
  stateNumber,
  will,
} from './shared.js';

export const cast = defineCommand({
  name: 'cast',
  description: 'Cast a spell: roll your reservoir, spend power points, or both',
  options: {
    spell: spellOption('A spell from the book, or any name with a level'),
    level,
    modifier,
    character,
    pedhetl,
    hlakme,
    will,
    note,
    secret: boolean('Show it only to you and the GMs'),
  },
  complete: completeWithOdds('cast'),
  run: ({ seat, options }, game) => castReply(game.cast(seat, options)),
  buttons: [
    defineButton({
      name: 'stats',
      options: { draft: stateNumber },
      run: ({ seat, options }, game) => statsFormReply(game.statsForm(seat, options.draft)),
    }),
    defineButton({
      name: 'stats-form',
      options: { draft: stateNumber, pedhetl, hlakme, will },
      run: ({ seat, options: { draft, ...stats } }, game) => castReply(game.castFromForm(seat, draft, stats)),
    }),
    defineButton({
      name: 'ask',
      options: { character: stateNumber, spell: stateNumber },
      run: ({ seat, options }, game) => spellNewsReply(game.askToLearn(seat, options)),
    }),
    defineButton({
      name: 'view',
      options: { entry: stateNumber },
      run: ({ seat, options }, game) => viewReply(game.viewEntry(seat, options.entry)),
    }),
    defineButton({
      name: 'reveal',
      options: { entry: stateNumber },
      run: ({ seat, options }, game) => revealReply(game.reveal(seat, options.entry)),
    }),
  ],
});

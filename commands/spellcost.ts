import { givesDesign, PACKED_DESIGN, packDesign, readDesign, unpackDesign } from '../src/engine/points/design.js';
import { factorTablesReply, priceReply } from '../src/replies/spells/price.js';
import { saveFormReply, spellNewsReply } from '../src/replies/spells/spells.js';
import { defineButton, defineCommand } from '../src/slash/command.js';
import { integer, name, paragraphs, required, text } from '../src/slash/options.js';
import { LIMITS } from '../src/text/limits.js';
import { fold } from '../src/text/names.js';
import { quote, Refusal } from '../src/text/refusal.js';
import { completeDesign, completeSpell, designOptions, secret, spellOption } from './shared.js';

const design = required(
  text('Run /spellcost again', LIMITS.name, (packed) => (PACKED_DESIGN.test(packed) ? packed : '')),
);

export const spellcost = defineCommand({
  name: 'spellcost',
  description: 'Price a spell in power points, or see the tables',
  options: {
    ...designOptions,
    spell: spellOption('A saved spell to check, or to vary with the other options'),
    budget: integer('The most points to spend, if not your Will', LIMITS.will),
    secret,
  },
  complete: { ...completeDesign, spell: completeSpell },
  run: ({ seat, options: { secret = false, ...options } }, game) => {
    if (Object.keys(options).length === 0) return factorTablesReply(secret);
    const saved = options.spell === undefined ? undefined : game.spell(seat, options.spell);
    if (saved?.design === null && !givesDesign(options)) {
      throw new Refusal(
        `${quote(saved.name)} has only a level, so no price. Add type, range and duration to give it one.`,
      );
    }
    const design = readDesign(options, saved?.design ? unpackDesign(saved.design) : undefined);
    const budget = options.budget === undefined ? game.willOf(seat) : { points: options.budget, private: false };
    const isVariant = saved !== undefined && saved.design !== packDesign(design);
    return priceReply({ design, name: saved?.name, isVariant, budget, secret });
  },
  buttons: [
    defineButton({ name: 'save', options: { design }, run: ({ options }) => saveFormReply(options.design) }),
    defineButton({
      name: 'save-form',
      options: { design, name: required(name('The spell’s name')), description: paragraphs('What it does') },
      run: ({ seat, options: { design, name, description = '' } }, game) =>
        spellNewsReply(game.addSpell(seat, { name, key: fold(name), description, design, level: null }, false)),
    }),
  ],
});

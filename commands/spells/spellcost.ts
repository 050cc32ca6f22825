import { hasDesignOptions, packDesign, readDesign, unpackDesign } from '../../src/engine/points/design.js';
import { resultOf } from '../../src/game/tables/visibility.js';
import { factorTablesReply, priceReply } from '../../src/replies/spells/price.js';
import { defineCommand } from '../../src/slash/dispatch/command.js';
import { integer } from '../../src/slash/dispatch/options.js';
import { LIMITS } from '../../src/text/limits.js';
import { quote, Refusal } from '../../src/text/refusal.js';
import { secret } from '../casting/options.js';
import { designerControls } from './designer-controls.js';
import { completeDesign, completeSpell, designOptions, spellName } from './options.js';

export const spellcost = defineCommand({
  name: 'spellcost',
  description: 'Price a spell in power points, or design one by tapping',
  options: {
    ...designOptions,
    spell: spellName('A saved spell to check, or to vary with the other options'),
    budget: integer('The most points to spend, if not your Will', LIMITS.will),
    secret,
  },
  complete: { ...completeDesign, spell: completeSpell },
  run({ seat, options: { secret = false, ...options } }, game) {
    if (Object.keys(options).length === 0) return factorTablesReply(secret);
    const shown = options.spell === undefined ? undefined : game.spellToPrice(seat, options.spell);
    const saved = shown?.forAsker;
    if (saved?.design === null && !hasDesignOptions(options)) {
      throw new Refusal(`${quote(saved.name)} has no price. Add type, range and duration to give it one.`);
    }
    const design = readDesign(
      { ...options, damage: options.damage ?? (saved?.damage || undefined) },
      saved?.design ? unpackDesign(saved.design) : undefined,
    );
    const points = options.budget;
    return priceReply({
      design,
      name: saved?.name,
      isVariant: saved !== undefined && saved.design !== packDesign(design),
      budget: points === undefined ? game.willOf(seat) : resultOf(true, () => ({ points, isWill: false })),
      secret: secret || (shown !== undefined && !shown.forChannel),
      needsApproval: !game.may(seat, 'writeBook'),
    });
  },
  controls: designerControls,
});

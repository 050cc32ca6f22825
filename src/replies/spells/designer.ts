// This file builds the spell designer. The design so far is stored in the ids of its menus and buttons.
import { type Design, missingFactors, packDesign, unpackDesign } from '../../engine/points/design.js';
import { FACTOR_NAMES, FACTORS, type FactorName } from '../../engine/points/factors.js';
import { price } from '../../engine/points/price.js';
import type { Budget } from '../../game/spells/types.js';
import { LIMITS } from '../../text/limits.js';
import { diceCount, formatNumber, joined, listInWords } from '../../text/words.js';
import { COLORS } from '../kit/colors.js';
import { type Button, type Menu, type Message, privately } from '../kit/reply.js';
import type { DesignerState } from './controls.js';
import { PICK_TERM, REDESIGN, SAVE } from './controls.js';
import { FACTOR_HEADINGS, factorField, pointsTitle, priceAsMultiplication } from './price.js';

function menuFor(design: Design, name: FactorName, state: DesignerState): Menu {
  const chosen = design[name];
  const rows = FACTORS[name].map(({ name: label, factor }) => ({
    label,
    value: String(factor),
    description: `Factor ${factor}`,
  }));
  // A duration needs no option to remove it, because choosing another one replaces it.
  const removable = name === 'duration' ? [] : [...new Map(chosen.map((term) => [term.factor, term])).values()];
  const verb =
    name === 'duration'
      ? chosen.length > 0
        ? 'change it'
        : 'choose one'
      : chosen.length > 0
        ? 'add or remove one'
        : 'add one';
  return {
    id: PICK_TERM.id({ ...state, factor: FACTOR_NAMES.indexOf(name) }),
    placeholder: `${FACTOR_HEADINGS[name]}: ${verb}`,
    options: [...rows, ...removable.map((term) => ({ label: `Remove ${term.name}`, value: String(-term.factor) }))],
  };
}

function againstWill(cost: number, will?: Budget): string | undefined {
  if (!will) return undefined;
  return cost > will.points
    ? `⚠️ **Over your Will** of ${formatNumber(will.points)}, by ${formatNumber(cost - will.points)}.`
    : `Within your Will of ${formatNumber(will.points)}.`;
}

export function designerReply(state: DesignerState, will?: Budget): Message {
  const design = unpackDesign(state.design);
  const missing = missingFactors(design);
  const priced = price(design);
  const isWhole = missing.length === 0;
  const damageButton = (label: string, by: number): Button => {
    const damage = Math.min(LIMITS.damage.max, Math.max(LIMITS.damage.min, design.damage + by));
    const button = REDESIGN.button(label, { ...state, design: packDesign({ ...design, damage }) });
    return { ...button, disabled: damage === design.damage || undefined };
  };
  const soFar = FACTOR_NAMES.filter((name) => design[name].length > 0).map((name) => factorField(priced, name));
  return privately({
    embed: {
      title: isWhole ? `Your design: ${pointsTitle(priced)}` : 'Design a spell',
      color: COLORS.book,
      description: joined(
        '\n',
        isWhole
          ? againstWill(priced.cost, will)
          : `Choose ${listInWords(
              missing.map((name) => `a ${name}`),
              'and',
            )} to see its price.`,
        isWhole && priceAsMultiplication(priced),
        ...soFar.map(({ name, value }) => `**${name}:** ${value}`),
        missing.includes('type') && design.damage > 0 && `${diceCount(design.damage)} of damage`,
      ),
    },
    menus: FACTOR_NAMES.map((name) => menuFor(design, name, state)),
    buttons: [
      damageButton('−1 damage die', -1),
      damageButton('+1 damage die', 1),
      ...(isWhole ? [SAVE.button('Save', state, 'primary')] : []),
    ],
  });
}

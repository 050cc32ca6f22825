import { closestWithin } from '../../engine/points/budget.js';
import { type Design, packDesign, writeDesign } from '../../engine/points/design.js';
import { DESTRUCTION, FACTOR_NAMES, FACTORS, type FactorName } from '../../engine/points/factors.js';
import { type Price, price } from '../../engine/points/price.js';
import type { Term } from '../../engine/points/terms.js';
import { asTyped, count, diceCount, figure, joined } from '../../text/words.js';
import { button } from '../kit/control.js';
import { type Field, type Message, message, privately } from '../kit/reply.js';
import { COLORS, clip, escaped } from '../kit/text.js';

const HEADINGS: Readonly<Record<FactorName, string>> = {
  type: 'Type',
  range: 'Range',
  duration: 'Duration',
  special: 'Special',
};

function termOf({ name, factor }: Term): string {
  return `${name} (${factor})`;
}

function factorField({ design, factors, extraDestruction }: Price, name: FactorName): Field {
  const terms = design[name];
  const extra = name === 'type' && extraDestruction > 0;
  const times = extraDestruction > 1 ? `${extraDestruction} × ` : '';
  const sum = joined(' + ', ...terms.map(termOf), extra && `${times}${termOf(DESTRUCTION)}`);
  const readings = terms.flatMap(({ name, roundedFrom, reading }) => [
    reading && `“${escaped(clip(reading.typed, 32))}” is taken as ${reading.taken}`,
    roundedFrom && `${escaped(clip(roundedFrom, 20))} rounds up to ${name}`,
  ]);
  return {
    name: HEADINGS[name],
    value: joined(
      '\n',
      terms.length > 1 || extra ? `${sum} = ${factors[name]}` : sum || 'None (1)',
      name === 'type' && design.damage > 0 && `${diceCount(design.damage)} of damage, paid as Destruction`,
      ...new Set(readings),
    ),
  };
}

export function priceFields(priced: Price): Field[] {
  return FACTOR_NAMES.map((name) => factorField(priced, name));
}

export function multiplication({ factors, cost }: Price): string {
  return `${FACTOR_NAMES.map((name) => factors[name]).join(' × ')} = ${figure(cost)}`;
}

/** What an offer gives up, written as the options to type. */
function sacrifice(design: Design, offer: Price): string {
  const [asked, offered] = [writeDesign(design), writeDesign(offer.design)];
  const changed = (['range', 'duration', 'damage'] as const).filter((option) => asked[option] !== offered[option]);
  const options = Object.fromEntries(changed.map((option) => [option, offered[option]]));
  return `- **${count(offer.cost, 'point')}** with \`${asTyped(options)}\``;
}

function budgetField(design: Design, budget: number): Field {
  const offers = closestWithin(design, budget).map((offer) => sacrifice(design, offer));
  return {
    name: `Over the budget of ${figure(budget)}`,
    value:
      offers.join('\n') ||
      'None fits: even the least range, duration and damage cost more. Try a cheaper type or no special.',
  };
}

interface Quote {
  readonly design: Design;
  readonly name?: string;
  readonly isVariant: boolean;
  /** Private when it is a hidden character's Will. */
  readonly budget?: { readonly points: number; readonly private: boolean };
  readonly secret: boolean;
}

export function priceReply({ design, name, isVariant, budget, secret }: Quote): Message {
  const priced = price(design);
  const over = budget && priced.cost > budget.points ? [budgetField(design, budget.points)] : [];
  const isAside = over.length > 0 && budget?.private && !secret;
  const subject = name === undefined ? 'This spell' : `${escaped(name)}${isVariant ? ', varied' : ''}`;
  return message({
    private: secret,
    embed: {
      title: `${subject}: ${priced.cost} ${priced.cost === 1 ? 'point' : 'points'}`,
      color: COLORS.book,
      description: multiplication(priced),
      fields: [...priceFields(priced), ...(isAside ? [] : over)],
      footer: isVariant ? 'The saved spell is unchanged.' : undefined,
    },
    buttons: [button('Save', ['save', packDesign(design)], 'primary')],
    followUp: isAside ? privately({ embed: { color: COLORS.book, fields: over } }) : undefined,
  });
}

export function factorTablesReply(secret: boolean): Message {
  return message({
    private: secret,
    embed: {
      title: 'Cost = type × range × duration × special',
      color: COLORS.book,
      description:
        'Types, ranges and specials add up. Each damage die costs one Destruction. No special is × 1.\n' +
        '`/spellcost type:creation + movement range:20 ft duration:instant damage:1`',
      fields: FACTOR_NAMES.map((name) => ({
        name: HEADINGS[name],
        value: FACTORS[name].map(termOf).join('\n'),
        inline: true,
      })),
    },
  });
}

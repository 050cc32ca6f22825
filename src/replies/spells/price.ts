import { closestWithin } from '../../engine/points/budget.js';
import { completeTerms } from '../../engine/points/completion.js';
import { type Design, packDesign, roundingOf, writeDesign } from '../../engine/points/design.js';
import { DESTRUCTION, FACTOR_NAMES, FACTORS, type FactorName } from '../../engine/points/factors.js';
import { type Price, price } from '../../engine/points/price.js';
import { BLANK_DESIGN } from '../../engine/points/revise.js';
import type { Term } from '../../engine/points/terms.js';
import type { Budget } from '../../game/spells/types.js';
import type { Result } from '../../game/types.js';
import { asTyped, count, diceCount, formatNumber, joined } from '../../text/words.js';
import { labelledChoice } from '../kit/choices.js';
import { COLORS } from '../kit/colors.js';
import { clip } from '../kit/fitting.js';
import { escaped } from '../kit/markup.js';
import { type Button, type Choice, type Field, type Message, message, privately } from '../kit/reply.js';
import { OPEN_DESIGNER, SAVE } from './controls.js';

export const FACTOR_HEADINGS: Readonly<Record<FactorName, string>> = {
  type: 'Type',
  range: 'Range',
  duration: 'Duration',
  special: 'Special',
};

export const ASKED_IN_PUBLIC = 'Saving asks a GM’s approval in public: the channel will see this design.';

function termOf({ name, factor }: Term): string {
  return `${name} (${factor})`;
}

export function roundingNote(term: Term): string | undefined {
  return roundingOf(term, (typed) => escaped(clip(typed, 20)));
}

export function factorField({ design, factors, extraDestruction }: Price, name: FactorName): Field {
  const terms = design[name];
  const extra = name === 'type' && extraDestruction > 0;
  const times = extraDestruction > 1 ? `${extraDestruction} × ` : '';
  const sum = joined(' + ', ...terms.map(termOf), extra && `${times}${termOf(DESTRUCTION)}`);
  const readings = terms.flatMap((term) => [
    term.reading && `“${escaped(clip(term.reading.typed, 32))}” is taken as ${clip(term.reading.taken, 24)}`,
    roundingNote(term),
  ]);
  return {
    name: FACTOR_HEADINGS[name],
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

export function priceAsMultiplication({ factors, cost }: Price): string {
  return `${FACTOR_NAMES.map((name) => factors[name]).join(' × ')} = ${formatNumber(cost)}`;
}

/** Returns the options that a user would type to change `design` into the cheaper `offer`. */
function sacrifice(design: Design, offer: Price): Record<string, string | number | undefined> {
  const [asked, offered] = [writeDesign(design), writeDesign(offer.design)];
  const changed = (['range', 'duration', 'damage'] as const).filter((option) => asked[option] !== offered[option]);
  return Object.fromEntries(changed.map((option) => [option, offered[option]]));
}

export function pointsTitle({ cost }: Price): string {
  return `${cost} ${cost === 1 ? 'point' : 'points'}`;
}

/** Explains that a price is over the budget, and offers cheaper designs that open in the designer. */
function overBudget(design: Design, { points, isWill }: Budget, secret: boolean) {
  const offers = closestWithin(design, points);
  const none = 'None fits: even the least range, duration and damage cost more. Try a cheaper type or no special.';
  return {
    warning: isWill
      ? `⚠️ **Over your Will** of ${formatNumber(points)}, so you could not cast it.`
      : `⚠️ **Over the budget** of ${formatNumber(points)}.`,
    field: {
      name: `Over the budget of ${formatNumber(points)}`,
      value:
        offers
          .map((offer) => `- **${count(offer.cost, 'point')}** with \`${asTyped(sacrifice(design, offer))}\``)
          .join('\n') || none,
    },
    buttons: offers.map((offer) => {
      const isTied = offers.some((other) => other !== offer && other.cost === offer.cost);
      const label = clip(
        joined(': ', `Try ${count(offer.cost, 'point')}`, isTied && Object.values(sacrifice(design, offer)).join(', ')),
        50,
      );
      return OPEN_DESIGNER.button(label, { design: packDesign(offer.design), secret });
    }),
  };
}

interface Quote {
  readonly design: Design;
  readonly name?: string;
  readonly isVariant: boolean;
  readonly budget?: Result<Budget>;
  readonly secret: boolean;
  /** This is true if saving the spell would only send a request to a GM. */
  readonly needsApproval: boolean;
}

export function priceReply({ design, name, isVariant, budget, secret, needsApproval }: Quote): Message {
  const priced = price(design);
  const over = (seen?: Budget) => (seen && priced.cost > seen.points ? overBudget(design, seen, secret) : undefined);
  const shown = over(secret ? budget?.forAsker : budget?.forChannel);
  const aside = shown ? undefined : over(budget?.forAsker);
  const subject = name === undefined ? 'This spell' : `${escaped(name)}${isVariant ? ', varied' : ''}`;
  return message({
    private: secret,
    embed: {
      title: `${subject}: ${pointsTitle(priced)}`,
      color: COLORS.book,
      description: joined('\n', shown?.warning, priceAsMultiplication(priced)),
      fields: [...priceFields(priced), ...(shown ? [shown.field] : [])],
      footer:
        joined(' ', isVariant && 'The saved spell is unchanged.', secret && needsApproval && ASKED_IN_PUBLIC) ||
        undefined,
    },
    buttons: [SAVE.button('Save', { design: packDesign(design), secret }, 'primary'), ...(shown?.buttons ?? [])],
    followUp:
      aside &&
      privately({
        embed: { color: COLORS.book, description: aside.warning, fields: [aside.field] },
        buttons: aside.buttons,
      }),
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
        name: FACTOR_HEADINGS[name],
        value: FACTORS[name].map(termOf).join('\n'),
        inline: true,
      })),
    },
    buttons: [designerButton(secret, 'primary')],
  });
}

export function withoutFactorLabel(typed: string): string {
  return typed.replace(/\s*·\s*factor\s*\d*/gi, '');
}

export function factorChoices(name: FactorName, typed: string): Choice[] {
  return completeTerms(name, withoutFactorLabel(typed)).map(({ text, factor }) =>
    labelledChoice(text, `factor ${factor}`),
  );
}

export function designerButton(secret: boolean, style?: Button['style']): Button {
  return OPEN_DESIGNER.button('Design a spell', { design: packDesign(BLANK_DESIGN), secret }, style);
}

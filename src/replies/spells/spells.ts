import { unpackDesign } from '../../engine/points/design.js';
import { price } from '../../engine/points/price.js';
import { costOf, type Spell, spellFigures } from '../../engine/points/spell.js';
import { durationInWords } from '../../engine/time.js';
import type { ListedSpell, SpellRequest } from '../../game/spells/types.js';
import type { Result } from '../../game/types.js';
import { LIMITS } from '../../text/limits.js';
import { count, diceCount, formatNumber, joined } from '../../text/words.js';
import { toAudience } from '../kit/audience.js';
import { labelledChoice } from '../kit/choices.js';
import { COLORS } from '../kit/colors.js';
import type { Form } from '../kit/forms.js';
import { formOf, textField } from '../kit/forms.js';
import { wholeText } from '../kit/long-text.js';
import { bold, escaped } from '../kit/markup.js';
import { pageButtons } from '../kit/pages.js';
import { casterName, playerName } from '../kit/people.js';
import { type Attachment, type Choice, type Embed, type Message, privately } from '../kit/reply.js';
import { REVIEW, SAVE_FORM, SPELLS } from './controls.js';
import { ASKED_IN_PUBLIC, priceAsMultiplication, priceFields } from './price.js';

const SPELLS_A_PAGE = 20;
const REQUESTS_A_PAGE = 5;

export function spellCard(spell: Spell): { embed: Embed; files: Attachment[] } {
  const priced = spell.design === null ? undefined : price(unpackDesign(spell.design));
  const { shown, files } = wholeText(spell.description, 'description.txt');
  const unpriced = [
    ...(spell.lasts > 0 ? [{ name: 'Duration', value: durationInWords(spell.lasts) }] : []),
    ...(spell.damage > 0 ? [{ name: 'Damage', value: diceCount(spell.damage) }] : []),
  ];
  const embed = {
    title: joined(': ', escaped(spell.name), spellFigures(spell)),
    color: COLORS.book,
    description: joined('\n', shown, priced && priceAsMultiplication(priced)) || undefined,
    fields: priced ? priceFields(priced) : unpriced,
    footer: spell.hidden ? 'Hidden from players who have not been taught it.' : undefined,
  };
  return { embed, files };
}

export function spellReply(result: Result<Spell>): Message {
  return toAudience(result, spellCard);
}

export function requesterName(request: SpellRequest): string {
  return request.character === null ? bold(playerName(request.player)) : casterName(request);
}

export function requestText(request: SpellRequest): string {
  return `${requesterName(request)} asks to ${request.isNew ? 'add' : 'learn'} ${bold(request.spell.name)}`;
}

export function uncastableWarning({ spell, overWill, lacksPrice }: SpellRequest): string | undefined {
  if (lacksPrice) return '⚠️ It has no price, so nobody could cast it at this table.';
  if (overWill === undefined) return undefined;
  return `⚠️ It costs ${count(costOf(spell) ?? 0, 'point')}, more than their Will of ${formatNumber(overWill)}, so they could not cast it.`;
}

export function saveFormReply(state: { design: string; secret: boolean }, needsApproval: boolean): Form {
  return formOf(
    SAVE_FORM.id(state),
    needsApproval ? 'Ask a GM in public to add it' : 'Save this spell',
    textField('name', 'Name', LIMITS.name, {
      hint: needsApproval ? ASKED_IN_PUBLIC : undefined,
      placeholder: 'Ember Lance',
      required: true,
    }),
    textField('description', 'Description', LIMITS.description, {
      placeholder: 'What it does, exactly. The referee holds you to it.',
      paragraph: true,
    }),
  );
}

export function bookChoices(spells: readonly ListedSpell[]): Choice[] {
  return spells.map((spell) => labelledChoice(spell.name, spellFigures(spell)));
}

/** Builds one page of /spell list. Each page shows the next spells and the next waiting requests. */
export function spellListReply(
  spells: readonly ListedSpell[],
  requests: readonly SpellRequest[],
  wanted: number,
): Message {
  const total = Math.max(1, Math.ceil(spells.length / SPELLS_A_PAGE), Math.ceil(requests.length / REQUESTS_A_PAGE));
  const offset = Math.min(wanted, total - 1);
  const lines = spells
    .slice(offset * SPELLS_A_PAGE, (offset + 1) * SPELLS_A_PAGE)
    .map((spell) =>
      joined(' · ', bold(spell.name), spellFigures(spell), spell.learned && 'learned', spell.hidden && 'hidden'),
    );
  const waiting = requests
    .map((request, index) => ({ request, number: index + 1 }))
    .slice(offset * REQUESTS_A_PAGE, (offset + 1) * REQUESTS_A_PAGE);
  const empty = spells.length === 0 ? 'The book is empty. Fill it with `/spell add` or `/spell import`.' : undefined;
  return privately({
    embed: {
      title: `Spellbook: ${count(spells.length, 'spell')}`,
      color: COLORS.book,
      description: lines.join('\n') || empty,
      fields: waiting.map(({ request, number }) => ({
        name: `Request ${number}, waiting for a GM`,
        value: joined('\n', requestText(request), uncastableWarning(request)),
      })),
      footer: total > 1 ? `Page ${offset + 1} of ${total}` : undefined,
    },
    buttons: [
      ...pageButtons(offset, total, (label, page) => SPELLS.button(label, { page })),
      ...waiting.map(({ request, number }) => REVIEW.button(`Review ${number}`, { id: request.id }, 'primary')),
    ],
  });
}

import { unpackDesign } from '../../engine/points/design.js';
import { price } from '../../engine/points/price.js';
import { type Spell, spellFigures } from '../../engine/points/spell.js';
import type { ListedSpell, SpellNews, SpellRequest } from '../../game/types.js';
import { LIMITS } from '../../text/limits.js';
import { count, joined } from '../../text/words.js';
import { button, customId } from '../kit/control.js';
import { turners } from '../kit/pages.js';
import { announcement, type Embed, type Form, inPlace, type Message, message, privately } from '../kit/reply.js';
import { blockquote, bold, COLORS, casterName, escaped, playerName } from '../kit/text.js';
import { multiplication, priceFields } from './price.js';

const SPELLS_A_PAGE = 20;
const REQUESTS_A_PAGE = 5;

function spellEmbed(spell: Spell): Embed {
  const priced = spell.design === null ? undefined : price(unpackDesign(spell.design));
  return {
    title: `${escaped(spell.name)}: ${spellFigures(spell)}`,
    color: COLORS.book,
    description:
      joined('\n', spell.description && blockquote(spell.description), priced && multiplication(priced)) || undefined,
    fields: priced && priceFields(priced),
  };
}

export function spellReply(spell: Spell): Message {
  return message({ embed: spellEmbed(spell) });
}

function asker(request: SpellRequest): string {
  return request.character === null ? bold(playerName(request.player)) : casterName(request);
}

function wish(request: SpellRequest): string {
  return `${asker(request)} asks to ${request.isNew ? 'add' : 'learn'} ${bold(request.spell.name)}`;
}

export function spellNewsReply(news: SpellNews): Message {
  switch (news.kind) {
    case 'added':
      return announcement({ text: 'Added to the spellbook.', embed: spellEmbed(news.spell) });
    case 'replaced':
      return announcement({
        text: 'Replaced in the spellbook. Past casts stay as they were.',
        embed: spellEmbed(news.spell),
      });
    case 'removed':
      return announcement({
        text: 'Removed from the spellbook. Past casts stay as they were.',
        embed: spellEmbed(news.spell),
      });
    case 'taught':
      return announcement({ text: `${casterName(news.pupil)} has learned ${bold(news.spell.name)}.` });
    case 'requested':
      return announcement({
        text: `${wish(news.request)}. This request waits for a GM.`,
        embed: spellEmbed(news.request.spell),
        buttons: [
          button('Approve', ['approve', news.request.id], 'primary'),
          button('Decline', ['decline', news.request.id]),
        ],
      });
    case 'approved': {
      const { spell, isNew } = news.request;
      const deed = `${asker(news.request)} ${isNew ? 'has added' : 'has learned'} ${bold(spell.name)}`;
      return inPlace({ text: `✅ Approved: ${deed}.`, embed: spellEmbed(spell), news: true });
    }
    case 'declined': {
      const { spell } = news.request;
      const text = `❌ Declined: the request by ${asker(news.request)} for ${bold(spell.name)}.`;
      return inPlace({ text, embed: spellEmbed(spell), news: true });
    }
  }
}

export function saveFormReply(design: string): Form {
  return {
    kind: 'form',
    id: customId(['save-form', design]),
    title: 'Save this spell',
    fields: [
      { name: 'name', label: 'Name', placeholder: 'Ember Lance', required: true, maxLength: LIMITS.name },
      {
        name: 'description',
        label: 'Description',
        placeholder: 'What it does, exactly. The referee holds you to it.',
        required: false,
        maxLength: LIMITS.description,
        paragraph: true,
      },
    ],
  };
}

/** Spells and waiting requests share pages, each list at its own pace. */
export function spellListReply(
  spells: readonly ListedSpell[],
  requests: readonly SpellRequest[],
  wanted: number,
): Message {
  const total = Math.max(1, Math.ceil(spells.length / SPELLS_A_PAGE), Math.ceil(requests.length / REQUESTS_A_PAGE));
  const offset = Math.min(wanted, total - 1);
  const lines = spells
    .slice(offset * SPELLS_A_PAGE, (offset + 1) * SPELLS_A_PAGE)
    .map((spell) => joined(' · ', bold(spell.name), spellFigures(spell), spell.learned && 'learned'));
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
        value: wish(request),
      })),
      footer: total > 1 ? `Page ${offset + 1} of ${total}` : undefined,
    },
    buttons: [
      ...turners({ offset, total }, 1, 1, ['spells']),
      ...waiting.map(({ request, number }) => button(`Review ${number}`, ['review', request.id], 'primary')),
    ],
  });
}

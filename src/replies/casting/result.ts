// This file builds the message for a cast or a roll.

import { totalOf } from '../../engine/dice/roll.js';
import { isForever } from '../../engine/time.js';
import type { DamageResult } from '../../game/casting/types.js';
import type { CastEntry, DiceEntry, EntryResult, SecretRollNotice } from '../../game/journal/types.js';
import type { ScenarioSummary } from '../../game/tables/types.js';
import type { EitherCopy, ForChannel } from '../../game/types.js';
import { LIMITS } from '../../text/limits.js';
import { joined } from '../../text/words.js';
import { liveEntry, redrawnFor, toAsker, toAudience, toChannel } from '../kit/audience.js';
import { COLORS } from '../kit/colors.js';
import type { Form } from '../kit/forms.js';
import { formOf, textField } from '../kit/forms.js';
import { bold, escaped, escapedWithMentions } from '../kit/markup.js';
import { playerName } from '../kit/people.js';
import type { Embed, MessageBody } from '../kit/reply.js';
import { type Field, followedBy, type Message, privately, TABLE_NEWS } from '../kit/reply.js';
import { rollEmbed } from '../rolls/tests.js';
import { withCheckCode } from '../tables/scenarios.js';
import type { Reader } from './buttons.js';
import { castButtons, rollButtons, showButton, spellButtons } from './buttons.js';
import { REVEAL, VIEW } from './controls.js';
import {
  BACKFIRE_BANNER,
  castEmbed,
  colorOf,
  damageFields,
  durationText,
  footerOf,
  hurtText,
  rollerOf,
  subjectOf,
} from './dice.js';

export function diceEmbed(entry: DiceEntry): Embed {
  return entry.kind === 'cast' ? castEmbed(entry) : rollEmbed(entry);
}

export function diceBody(recorded: Reader, entry: EitherCopy<DiceEntry>, notes: readonly Field[] = []): MessageBody {
  const embed = diceEmbed(entry);
  return {
    text: entry.kind === 'cast' && entry.verdict?.backfire ? BACKFIRE_BANNER : undefined,
    embed: {
      ...embed,
      fields: [...(embed.fields ?? []), ...notes],
      ...withCheckCode(embed.footer, recorded.opened),
    },
    buttons: [
      ...(entry.kind === 'cast'
        ? castButtons(recorded, entry, entry.audience === 'asker')
        : rollButtons(recorded, entry, entry.audience === 'asker')),
      ...showButton(entry),
    ],
  };
}

/**
 * Builds a cast's or roll's message as it is first posted. A secret one carries the Reveal button itself if there is no
 * public notice to carry it.
 */
function diceNews(
  recorded: EntryResult<DiceEntry>,
  entry: EitherCopy<DiceEntry>,
  notes?: readonly Field[],
): MessageBody {
  const { buttons = [], ...body } = diceBody(recorded, entry, notes);
  const reveal = entry.secret && !recorded.notice ? [REVEAL.button('Reveal', { entry: entry.id })] : [];
  const live = liveEntry(entry, recorded.opened);
  return { buttons: [...buttons, ...reveal], news: true, tells: [entry.id], live, ...body };
}

function noticeBody(
  notice: ForChannel<SecretRollNotice>,
  fields: readonly Field[],
  opened?: ScenarioSummary,
): MessageBody {
  const { id, kind, player, madeFor } = notice;
  const viewers = madeFor === undefined ? '. A GM' : ` for ${bold(playerName(madeFor))}. They and a GM`;
  return {
    news: true,
    embed: {
      title: `🔒 Secret ${kind}`,
      color: COLORS.table,
      description: `${bold(playerName(player))} ${kind === 'cast' ? 'cast' : 'rolled'} in secret${viewers} can view it.`,
      fields,
      ...withCheckCode(footerOf(notice), opened),
    },
    buttons: [VIEW.button('View', { entry: id }, 'primary'), REVEAL.button('Reveal', { entry: id })],
  };
}

/** Extra fields for each message about a cast: the asker's, the channel's, and the public notice of a secret cast. */
type Notes = Readonly<Record<'asker' | 'channel' | 'notice', readonly Field[]>>;

/**
 * Builds a private follow-up with whatever a public cast had to leave out. A hidden spell's buttons go here too,
 * because they would reveal that it has damage or a duration.
 */
function leftOut({ forAsker, forChannel }: EntryResult<DiceEntry>, notes: Notes): Message | undefined {
  if (forChannel?.kind !== 'cast' || forAsker.kind !== 'cast') return undefined;
  const { hiddenSpell } = forChannel;
  const { damageDice, lasts } = forAsker;
  const buttons = hiddenSpell ? spellButtons(forAsker) : [];
  const text = joined(
    '\n',
    hiddenSpell && damageDice > 0 && !forAsker.damage && 'That hidden spell has damage to roll.',
    hiddenSpell &&
      lasts !== undefined &&
      `That hidden spell ${isForever(lasts) ? 'is ' : ''}${durationText(forAsker)}.`,
    !forChannel.hurt && hurtText(forAsker),
    ...notes.asker.map(
      ({ name, value }) => !notes.channel.some((told) => told.name === name) && `**${name}:** ${value}`,
    ),
  );
  return text ? privately({ text, buttons }) : undefined;
}

export function diceReply(
  recorded: EntryResult<DiceEntry>,
  notes: Notes = { asker: [], channel: [], notice: [] },
): Message {
  const { notice, opened, forAsker, forChannel } = recorded;
  const reply = toAudience(recorded, (entry) => diceNews(recorded, entry, notes[entry.audience]));
  // The command's options would show the channel a target whose name is secret from it.
  const namesSecretTarget = forChannel?.target?.name === null && forAsker.target?.name !== null;
  return followedBy(
    namesSecretTarget ? { ...reply, hidesOptions: true } : reply,
    notice ? toChannel(notice, (seen) => noticeBody(seen, notes.notice, opened)) : leftOut(recorded, notes),
  );
}

export function viewReply(recorded: EntryResult<DiceEntry>): Message {
  return toAsker(recorded.forAsker, (entry) => diceBody(recorded, entry));
}

export function revealReply(recorded: EntryResult<DiceEntry>): Message {
  return toAudience(recorded, (entry) => {
    const body = diceNews(recorded, entry);
    return { ...body, text: joined('\n', body.text, `🔓 Secret ${entry.kind} #${entry.number}, revealed`) };
  });
}

export function shownToTableReply(recorded: EntryResult<DiceEntry>): Message {
  const { kind, number } = recorded.forAsker;
  const done = `Everyone can now read ${kind} #${number} in \`/history\``;
  return { ...revealReply(recorded), forTable: { done, instead: 'tell them to look', isOnlyThere: true } };
}

export function narrationFormReply(entry: CastEntry, id: string): Form {
  return formOf(
    id,
    `Narrate backfire #${entry.number}`,
    textField('narration', 'What happens?', LIMITS.narration, {
      hint: 'It joins the cast and the journal, for whoever may see that cast.',
      value: entry.narration ?? undefined,
      required: true,
      paragraph: true,
    }),
  );
}

/** Tells a narration to whoever may see its cast, which may by now be far up the channel. */
export function narratedReply(recorded: EntryResult<CastEntry>): Message {
  return toAudience(recorded, (entry) => ({
    news: true,
    forTable: entry.inPrivateArea ? undefined : TABLE_NEWS,
    embed: {
      title: `💥 Backfire #${entry.number}`,
      color: colorOf(entry),
      description: joined(
        '\n',
        joined(' · ', rollerOf(entry), subjectOf(entry)),
        `📜 ${escapedWithMentions(entry.narration ?? '')}`,
      ),
      footer: footerOf(entry),
    },
  }));
}

/** Redraws the message of a cast or a roll whose button was just pressed. */
export function redrawnDiceReply(recorded: EntryResult<DiceEntry>, isPrivate: boolean): Message {
  return redrawnFor(recorded, isPrivate, (entry) => diceNews(recorded, entry));
}

function damageEmbed(entry: CastEntry): Embed {
  const dice = entry.damage ?? [];
  return {
    title: `⚔️ ${totalOf(dice)} damage`,
    color: COLORS.cast,
    description: joined(' · ', rollerOf(entry), entry.spell && escaped(entry.spell)),
    fields: damageFields(entry),
    footer: footerOf(entry),
  };
}

export function damageReply(damage: DamageResult): Message {
  const text = 'Its damage was rolled already, and stands.';
  if (damage.isRepeat) return toAsker(damage.forAsker, (entry) => ({ text, embed: damageEmbed(entry) }));
  return toAudience(damage, (entry) => ({ embed: damageEmbed(entry), news: true, tells: [entry.id] }));
}

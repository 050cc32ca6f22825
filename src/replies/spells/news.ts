// This file builds the replies that report a change to the spellbook or to the spells that a character knows.

import { costOf, type Spell, writeSpell } from '../../engine/points/spell.js';
import type { SpellNews, SpellRequest } from '../../game/spells/types.js';
import type { EitherCopy, Result } from '../../game/types.js';
import { count, diceCount, joined, listInWords } from '../../text/words.js';
import { toAudience } from '../kit/audience.js';
import { COLORS } from '../kit/colors.js';
import { wholeLine } from '../kit/long-text.js';
import { ifTyped } from '../kit/marks.js';
import { bold, escaped, pasteableCommand } from '../kit/markup.js';
import { casterName } from '../kit/people.js';
import type { Message, MessageBody } from '../kit/reply.js';
import { BECOME_GM } from '../panel/controls.js';
import { APPROVE, DECLINE, WITHDRAW } from './controls.js';
import { roundingNote } from './price.js';
import { requesterName, requestText, spellCard, uncastableWarning } from './spells.js';

/** Describes what a spell lost when it was replaced by a version that left some of it out. */
function dropped(was: Spell, now: Spell): string | false {
  const [before, after] = [writeSpell(was), writeSpell(now)];
  const lostPrice = was.design !== null && now.design === null;
  const gone = [
    was.level !== null && now.level === null && `its level (${was.level})`,
    lostPrice && `its price (${count(costOf(was) ?? 0, 'point')})`,
    !lostPrice && before.special && !after.special && `its special (${before.special})`,
    !lostPrice && before.damage && !after.damage && `its damage (${diceCount(before.damage)})`,
    !lostPrice && before.duration && !after.duration && `its duration (${before.duration})`,
    was.description && !now.description && 'its description',
  ]
    .filter((part) => typeof part === 'string' && part !== '')
    .map(String);
  return (
    gone.length > 0 &&
    `Dropped, since it was left out: ${listInWords(gone, 'and')}. \`/spell edit\` changes only what is given.`
  );
}

function edits(was: Spell, now: Spell, nowNeedsApproval: boolean): string {
  const changed = joined(
    ', ',
    was.name !== now.name && `renamed from ${bold(was.name)}`,
    was.level !== now.level && `level ${was.level ?? 'none'} → ${now.level}`,
    was.design !== now.design && `price ${costOf(was) ?? 'none'} → ${costOf(now)}`,
    now.design === null && was.damage !== now.damage && `damage dice ${was.damage} → ${now.damage}`,
    now.design === null &&
      was.lasts !== now.lasts &&
      `duration ${writeSpell(was).duration ?? 'none'} → ${writeSpell(now).duration ?? 'none'}`,
    was.description !== now.description && 'a new description',
    was.hidden !== now.hidden && (now.hidden ? 'now hidden from players' : 'no longer hidden'),
  );
  const keeps = nowNeedsApproval
    ? 'Whoever a GM had taught keeps it, and a player who only listed it now needs approval.'
    : 'Whoever had learned it keeps it.';
  if (!changed) return `Edited ${bold(now.name)}: saved for a rule that this table does not play.`;
  return `Edited ${bold(now.name)}: ${changed}. ${keeps}`;
}

function removal(spell: Spell): Pick<Message, 'text' | 'embed' | 'files'> {
  const { shown, files } = wholeLine(pasteableCommand('spell add', { ...writeSpell(spell) }), 'spell.txt');
  return {
    text: 'Removed from the spellbook. Past casts stay as they were.',
    embed: {
      title: escaped(spell.name),
      color: COLORS.book,
      description: `To make it again:\n${shown}`,
    },
    files,
  };
}

function settled(text: string, { spell }: SpellRequest, isPrivate: boolean): MessageBody {
  // The request's message is public, so it is not replaced if the spell has since been hidden.
  return { text, ...spellCard(spell), replaces: !isPrivate };
}

function bodyOf(news: EitherCopy<SpellNews>): MessageBody {
  const isPrivate = news.audience === 'asker';
  switch (news.kind) {
    case 'added': {
      const { name } = news.spell;
      const hide =
        news.seemsSecret &&
        `Players can find it there.${ifTyped(` To hide it: ${pasteableCommand('spell edit', { spell: name, hidden: true })}`)}`;
      const unpriced =
        news.lacksPrice && 'Nobody here can cast it until it is edited to have a type, range and duration.';
      return { text: joined(' ', 'Added to the spellbook.', unpriced, hide), ...spellCard(news.spell) };
    }
    case 'replaced': {
      const text = joined(
        '\n',
        'Replaced in the spellbook. Past casts stay as they were.',
        dropped(news.was, news.spell),
      );
      return { text, ...spellCard(news.spell) };
    }
    case 'edited':
      // If a hidden spell was renamed, the command's options show its secret former name.
      return {
        text: edits(news.was, news.spell, news.nowNeedsApproval),
        ...spellCard(news.spell),
        hidesOptions: news.wasRenamedInSecret,
      };
    case 'removed':
      return removal(news.spell);
    case 'taught':
      return { text: `${casterName(news.pupil)} has learned ${bold(news.spell.name)}.` };
    case 'unlearned':
      return {
        text: news.needsNoLesson
          ? `${bold(news.spell.name)} is off the list of ${casterName(news.pupil)}, who can still cast it, since it needs no learning here.${ifTyped(' With `/table rules learning:true`, players’ spells do.')}`
          : `${casterName(news.pupil)} no longer knows ${bold(news.spell.name)}.${ifTyped(' `/spell learn` brings it back.')}`,
      };
    case 'requested': {
      const { id, spell } = news.request;
      const waits = isPrivate
        ? 'The spell is hidden, so tell a GM to look in `/spell list`.'
        : `This request waits for a GM${news.hasNoGm ? ', and nobody is one yet' : ''}.`;
      const buttons = [
        APPROVE.button('Approve', { id }, 'primary'),
        DECLINE.button('Decline', { id }),
        WITHDRAW.button('Withdraw', { id }),
        ...(news.hasNoGm ? [BECOME_GM.button('Become GM', { inPanel: false })] : []),
      ];
      const text = joined('\n', `${requestText(news.request)}. ${waits}`, uncastableWarning(news.request));
      return { text, ...spellCard(spell), buttons };
    }
    case 'approved': {
      const { request } = news;
      const event = `${requesterName(request)} ${request.isNew ? 'has added' : 'has learned'} ${bold(request.spell.name)}`;
      return settled(`✅ Approved: ${event}.`, request, isPrivate);
    }
    case 'declined':
    case 'withdrawn': {
      const { request } = news;
      const verdict = news.kind === 'declined' ? '❌ Declined' : 'Withdrawn';
      return settled(
        `${verdict}: the request by ${requesterName(request)} for ${bold(request.spell.name)}.`,
        request,
        isPrivate,
      );
    }
  }
}

export function spellNewsReply(result: Result<SpellNews>): Message {
  return toAudience(result, (news) => {
    const body = bodyOf(news);
    const roundings = new Set(news.roundedUp?.map((term) => `${roundingNote(term)}.`));
    return { ...body, text: joined('\n', body.text, ...roundings), news: true };
  });
}

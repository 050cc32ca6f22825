// This file builds the reply to a rest, an adjustment, passing time or an undo.

import { FULL_REST, timeInWords } from '../../engine/time.js';
import type { EntryKind } from '../../formats/journal/format.js';
import type { ChangesEntry, CharacterEntry, EntryResult } from '../../game/journal/types.js';
import type { ScenarioSummary } from '../../game/tables/types.js';
import type { EitherCopy } from '../../game/types.js';
import { formatNumber, joined } from '../../text/words.js';
import { footerOf, restSize } from '../casting/dice.js';
import { NEXT_ROUND } from '../fights/controls.js';
import { UNNAMED_TARGET } from '../fights/targets.js';
import { REDO, UNDO } from '../journal/controls.js';
import { entryLine } from '../journal/lines.js';
import { GM_COPY_HEADING, liveEntry, redrawnFor, toAsker, toAudience } from '../kit/audience.js';
import { COLORS } from '../kit/colors.js';
import { markUserText } from '../kit/marks.js';
import { escaped, escapedWithMentions } from '../kit/markup.js';
import { page } from '../kit/pages.js';
import { casterName, playerName } from '../kit/people.js';
import { refusalReply } from '../kit/refusals.js';
import type { Button, Field, MessageBody } from '../kit/reply.js';
import { followedBy, type Message, TABLE_NEWS } from '../kit/reply.js';
import { withCheckCode } from '../tables/scenarios.js';
import { timeLeftField } from '../time/time-left.js';
import { CHANGES } from './controls.js';
import { magusChange, statChange } from './stats.js';
import { changeText, onlyRealChanges } from './totals.js';

function titleOf(entry: ChangesEntry): string {
  if (entry.kind === 'undo') return entry.redoes ? `↪️ Redid #${entry.redoes}` : `↩️ Undid #${entry.undoes}`;
  if (entry.round) return `⚔️ Round ${entry.round}`;
  if (entry.kind === 'adjust' && entry.dealt)
    return `⚔️ ${formatNumber(entry.dealt.damage)} damage to ${escaped(entry.dealt.target.name ?? UNNAMED_TARGET)}`;
  if (entry.kind === 'adjust') return entry.passes ? `⏳ Time passes: ${timeInWords(entry.passes)}` : '🔧 Adjusted';
  return entry.partial ? `🌙 Rested: up to ${restSize(entry.partial)} each` : '🌙 Rested';
}

/** Lists the spells and effects that ended as time passed, or that came back when it was undone. */
function clockFields(entry: ChangesEntry): Field[] {
  if (entry.kind === 'undo') return entry.revived ? timeLeftField('Back in force', entry.revived) : [];
  if (!entry.passed || !entry.passes) return [];
  const { ended, left } = entry.passed;
  if (entry.kind === 'rest') return timeLeftField(`Ended in those ${timeInWords(entry.passes)}`, ended);
  // In a fight the board shows the time left, and a round is announced too often to repeat it.
  return [...timeLeftField('Ended', ended), ...(entry.round ? [] : timeLeftField('Time left', left))];
}

/** Says how a character stands once its entry is undone, since the entry's own line tells of the opposite change. */
function asPutBack({ on, stats, magus, retired }: CharacterEntry): string {
  const reversed = stats.map(({ name, was, now }) => statChange({ name, was: now, now: was }));
  const standing = retired !== undefined && (retired ? 'back in play' : 'retired again');
  return `${casterName(on)}: ${joined(', ', ...reversed, magus !== undefined && magusChange(!magus), standing)}`;
}

function remarkOn(entry: ChangesEntry): string | undefined {
  if (entry.kind === 'undo')
    return entry.subject?.kind === 'character' && !entry.redoes ? asPutBack(entry.subject) : undefined;
  const endedNothing = entry.passed?.ended.total === 0 && entry.round === undefined;
  if (entry.kind === 'adjust') return endedNothing ? 'Nothing ended.' : escapedWithMentions(entry.reason ?? '');
  // If a rest changed nothing else, the reply says that time passed, so that it does not seem to have done nothing.
  const passed = endedNothing && entry.changes.total === 0 && `${timeInWords(FULL_REST)} passed.`;
  return joined(' ', passed, entry.secret && 'It restored only what the table cannot see, so the table is not told.');
}

function subjectField(entry: ChangesEntry): Field[] {
  if (entry.kind !== 'undo' || !entry.subject) return [];
  return [{ name: entry.redoes ? 'Stands again' : 'Taken back', value: entryLine(entry.subject, 'headline') }];
}

function reversalButtons(entry: ChangesEntry): Button[] {
  const { id, number, undoable, undone } = entry;
  if (entry.kind === 'undo') return entry.redoes || undone ? [] : [REDO.button('Redo', { id })];
  const undo =
    undoable && (entry.kind === 'rest' || entry.passes || entry.round) ? [UNDO.button(`Undo #${number}`, { id })] : [];
  return entry.round ? [NEXT_ROUND.button('Next round', {}, 'primary'), ...undo] : undo;
}

/** Builds one page of the list of who gained or lost what. */
export function changesPage(entry: EitherCopy<ChangesEntry>, opened?: ScenarioSummary): MessageBody {
  const { text, place, buttons } = page(
    onlyRealChanges(entry.changes),
    (label, to) => CHANGES.button(label, { entry: entry.id, secret: entry.audience === 'asker', offset: to }),
    (change) => `${casterName(change)}: ${changeText(change)}`,
  );
  return {
    embed: {
      author: markUserText(playerName(entry.player)),
      title: titleOf(entry),
      color: COLORS.table,
      description:
        joined('\n', entry.kind !== 'undo' && entry.round === 0 && 'The fight is over.', remarkOn(entry), text) ||
        undefined,
      fields: [...subjectField(entry), ...clockFields(entry)],
      ...withCheckCode(joined(' · ', footerOf(entry), place), opened),
    },
    buttons: [...reversalButtons(entry), ...buttons],
  };
}

export function changesReply(recorded: EntryResult<ChangesEntry>): Message {
  const { forAsker, forChannel, opened, isTableNews } = recorded;
  const reply = toAudience(recorded, (entry) => ({
    ...changesPage(entry, opened),
    news: true,
    tells: [entry.id],
    live: liveEntry(entry, opened),
    forTable: isTableNews ? TABLE_NEWS : undefined,
  }));
  const extent = (entry: ChangesEntry): string => JSON.stringify([entry.changes.total, clockFields(entry)]);
  if (!forChannel || extent(forAsker) === extent(forChannel)) return reply;
  return followedBy(
    reply,
    toAsker(forAsker, (entry) => ({ ...changesPage(entry), text: GM_COPY_HEADING })),
  );
}

export function turnedChangesReply(recorded: EntryResult<ChangesEntry>, isPrivate: boolean): Message {
  return redrawnFor(recorded, isPrivate, (entry) => changesPage(entry));
}

/** Builds a refusal for when another entry blocks an undo or a redo, with the button that removes that entry. */
export function inTheWayReply(
  cause: string,
  { id, kind, number }: { id: number; kind: EntryKind; number: number },
): Message {
  const button = kind === 'undo' ? REDO.button('Redo', { id }) : UNDO.button(`Undo #${number}`, { id });
  return { ...refusalReply(cause), buttons: [button] };
}

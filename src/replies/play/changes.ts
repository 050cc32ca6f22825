// The reply to a rest, an adjustment or an undo.

import type { ChangesEntry, Recorded } from '../../game/journal/types.js';
import type { ScenarioSummary } from '../../game/table/types.js';
import type { Seen } from '../../game/types.js';
import { joined } from '../../text/words.js';
import { entryLine } from '../journal/lines.js';
import { redrawn, toAsker, toAudience } from '../kit/audience.js';
import { markUserText } from '../kit/marks.js';
import { page } from '../kit/pages.js';
import type { Body } from '../kit/reply.js';
import { followedBy, type Message } from '../kit/reply.js';
import { COLORS, casterName, moved, movements, playerName, prose } from '../kit/text.js';
import { withCheckCode } from '../table/scenarios.js';
import { CHANGES, UNDO } from './controls.js';
import { footerOf, restSize } from './dice.js';

function titleOf(entry: ChangesEntry): string {
  if (entry.kind === 'undo') return `↩️ Undid #${entry.undoes}`;
  if (entry.kind === 'adjust') return '🔧 Adjusted';
  return entry.partial ? `🌙 Rested: up to ${restSize(entry.partial)} each` : '🌙 Rested';
}

/** One page of who gained or lost what. */
function changesPage(entry: Seen<ChangesEntry>, opened?: ScenarioSummary): Body {
  const { text, place, buttons } = page(
    moved(entry.changes),
    (label, to) => CHANGES.button(label, { entry: entry.id, secret: entry.audience === 'asker', offset: to }),
    (change) => `${casterName(change)}: ${movements(change)}`,
  );
  const takenBack = entry.kind === 'undo' && entry.takenBack;
  const canUndo = entry.kind === 'rest' && !entry.undone;
  return {
    embed: {
      author: markUserText(playerName(entry.player)),
      title: titleOf(entry),
      color: COLORS.table,
      description: joined('\n', entry.kind === 'adjust' && entry.reason && prose(entry.reason), text) || undefined,
      fields: takenBack ? [{ name: 'Taken back', value: entryLine(takenBack, 'headline') }] : [],
      footer: withCheckCode(joined(' · ', footerOf(entry), place), opened),
    },
    buttons: [...(canUndo ? [UNDO.button('Undo', { id: entry.id })] : []), ...buttons],
  };
}

export function changesReply(recorded: Recorded<ChangesEntry>): Message {
  const { forAsker, forChannel, opened } = recorded;
  const reply = toAudience(recorded, (entry) => ({ ...changesPage(entry, opened), news: true, tells: [entry.id] }));
  if (!forChannel || forAsker.changes.total === forChannel.changes.total) return reply;
  const text = 'With what the table does not see:';
  return followedBy(
    reply,
    toAsker(forAsker, (entry) => ({ ...changesPage(entry), text })),
  );
}

export function turnedChangesReply(recorded: Recorded<ChangesEntry>, isPrivate: boolean): Message {
  return redrawn(recorded, isPrivate, (entry) => changesPage(entry));
}

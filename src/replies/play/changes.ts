// The reply to a rest, an adjustment or an undo.
import type { ChangesEntry, Entry, Recorded, SecretEntry } from '../../game/journal/types.js';
import { joined } from '../../text/words.js';
import { entryLine } from '../journal/lines.js';
import { markUserText } from '../kit/marks.js';
import { listPage } from '../kit/pages.js';
import { announcement, inPlace, type Message, message } from '../kit/reply.js';
import { COLORS, casterName, movements, playerName, prose } from '../kit/text.js';
import { withCheckCode } from '../table/scenarios.js';
import { CHANGES, UNDO } from './controls.js';
import { footerOf, restSize } from './dice.js';

function titleOf(entry: ChangesEntry): string {
  if (entry.kind === 'undo') return `↩️ Undid #${entry.undoes}`;
  if (entry.kind === 'adjust') return '🔧 Adjusted';
  return entry.partial ? `🌙 Rested: up to ${restSize(entry.partial)} each` : '🌙 Rested';
}

/** One page of who gained or lost what. */
function changesPage(entry: ChangesEntry, secret: boolean, offset: number, target?: Entry | SecretEntry): Message {
  const { text, place, buttons } = listPage(
    entry.changes.filter((change) => movements(change) !== ''),
    offset,
    (label, to) => CHANGES.button(label, { entry: entry.id, secret, offset: to }),
    (change) => `${casterName(change)}: ${movements(change)}`,
  );
  const canUndo = entry.kind === 'rest' && !entry.undone;
  return message({
    private: secret,
    embed: {
      author: markUserText(playerName(entry.player)),
      title: titleOf(entry),
      color: COLORS.table,
      description: joined('\n', entry.kind === 'adjust' && entry.reason && prose(entry.reason), text) || undefined,
      fields: target ? [{ name: 'Taken back', value: entryLine(target, 'headline') }] : [],
      footer: joined(' · ', footerOf(entry), place),
    },
    buttons: [...(canUndo ? [UNDO.button('Undo', { id: entry.id })] : []), ...buttons],
  });
}

export function changesReply({ entry, shown, takenBack, opened }: Recorded<ChangesEntry>): Message {
  const first = changesPage(shown.kind === 'secret' ? entry : shown, shown.kind === 'secret', 0, takenBack);
  const reply = {
    ...first,
    embed: { ...first.embed, footer: withCheckCode(first.embed?.footer, opened) },
    tells: [entry.id],
  };
  if (shown.kind === 'secret') return reply;
  const hasSecrets = entry.changes.length > shown.changes.length;
  const whole = { ...changesPage(entry, true, 0), text: 'With what the table does not see:' };
  return announcement({ ...reply, followUp: hasSecrets ? whole : undefined });
}

export function turnedChangesReply(
  { entry, shown }: Recorded<ChangesEntry>,
  isPrivate: boolean,
  offset: number,
): Message {
  if (isPrivate || shown.kind !== 'secret')
    return inPlace(changesPage(isPrivate || shown.kind === 'secret' ? entry : shown, isPrivate, offset));
  return changesPage(entry, true, offset);
}

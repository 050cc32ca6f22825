// The reply to a rest, an adjustment or an undo.
import type { Entry, Recorded, SecretEntry } from '../../game/journal/types.js';
import { joined } from '../../text/words.js';
import { entryLine } from '../journal/lines.js';
import { markUserText } from '../kit/marks.js';
import { listPage } from '../kit/pages.js';
import { announcement, inPlace, type Message, message } from '../kit/reply.js';
import { COLORS, casterName, movements, playerName, prose } from '../kit/text.js';
import { withCheckCode } from '../table/scenarios.js';
import { CHANGES, UNDO } from './controls.js';
import { footerOf, restSize } from './dice.js';
import { diceReply } from './result.js';

function titleOf(entry: Entry): string {
  if (entry.kind === 'undo') return `↩️ Undid #${entry.undoes}`;
  if (entry.kind === 'adjust') return '🔧 Adjusted';
  return entry.rest ? `🌙 Rested: up to ${restSize(entry)} each` : '🌙 Rested';
}

/** One page of who gained or lost what. */
function changesPage(entry: Entry, secret: boolean, offset: number, target?: Entry | SecretEntry): Message {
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
      description: joined('\n', entry.note && prose(entry.note), text) || undefined,
      fields: target ? [{ name: 'Taken back', value: entryLine(target, 'headline') }] : [],
      footer: joined(' · ', footerOf(entry), place),
    },
    buttons: [...(canUndo ? [UNDO.button('Undo', { id: entry.id })] : []), ...buttons],
  });
}

export function changesReply({ entry, shown, takenBack, opened }: Recorded): Message {
  const first = changesPage(shown.hidden ? entry : shown, shown.hidden, 0, takenBack);
  const reply = {
    ...first,
    embed: { ...first.embed, footer: withCheckCode(first.embed?.footer, opened) },
    tells: [entry.id],
  };
  if (shown.hidden) return reply;
  const hasSecrets = entry.changes.length > shown.changes.length;
  const whole = { ...changesPage(entry, true, 0), text: 'With what the table does not see:' };
  return announcement({ ...reply, followUp: hasSecrets ? whole : undefined });
}

export function turnedChangesReply({ entry, shown }: Recorded, isPrivate: boolean, offset: number): Message {
  if (isPrivate || !shown.hidden)
    return inPlace(changesPage(isPrivate || shown.hidden ? entry : shown, isPrivate, offset));
  return changesPage(entry, true, offset);
}

/** The same reply again, less whatever would be posted twice. */
export function repeatedReply(recorded: Recorded): Message {
  const { kind } = recorded.entry;
  const reply = kind === 'cast' || kind === 'roll' ? diceReply(recorded) : changesReply(recorded);
  return { ...reply, followUp: undefined, news: false, tells: undefined };
}

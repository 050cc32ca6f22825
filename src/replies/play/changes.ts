// The reply to anything that the journal records.

import type { Entry, HiddenEntry, Recorded } from '../../game/types.js';
import { joined } from '../../text/words.js';
import { entryLine } from '../journal/history.js';
import { button } from '../kit/control.js';
import { listPage } from '../kit/pages.js';
import { announcement, type Embed, type Field, type Message, message, privately } from '../kit/reply.js';
import { bold, COLORS, casterName, escaped, movements, playerName } from '../kit/text.js';
import { openedField } from '../table/scenarios.js';
import { diceEmbed, footerOf } from './dice.js';

function withFields(embed: Embed, fields: readonly Field[]): Embed {
  return { ...embed, fields: [...(embed.fields ?? []), ...fields] };
}

function openedFields({ opened }: Recorded): Field[] {
  return opened ? [openedField(opened)] : [];
}

/** `told` joins the dice; `toldAnyway` is what the table must learn even of a secret cast. */
export function diceReply(recorded: Recorded, told: readonly Field[] = [], toldAnyway: readonly Field[] = []): Message {
  const { entry, byGm } = recorded;
  const embed = withFields(diceEmbed(entry), [...told, ...toldAnyway, ...openedFields(recorded)]);
  if (!entry.secret) return announcement({ embed });

  const reveal = button('Reveal', ['reveal', entry.id]);
  if (byGm) return privately({ embed, buttons: [reveal] });
  const stub = {
    title: `🔒 Secret ${entry.kind}`,
    color: COLORS.table,
    description: `${bold(playerName(entry.player))} ${entry.kind === 'cast' ? 'cast' : 'rolled'} in secret. A GM can view it.`,
    fields: [...toldAnyway, ...openedFields(recorded)],
    footer: footerOf(entry),
  };
  return privately({
    embed,
    followUp: announcement({ embed: stub, buttons: [button('View', ['view', entry.id], 'primary'), reveal] }),
  });
}

export function viewReply({ entry }: Recorded): Message {
  return privately({ embed: diceEmbed(entry) });
}

export function revealReply(recorded: Recorded): Message {
  const { entry } = recorded;
  const embed = withFields(diceEmbed(entry), openedFields(recorded));
  return announcement({ text: `🔓 Secret ${entry.kind} #${entry.number}, revealed`, embed });
}

function titleOf({ kind, undoes }: Entry): string {
  if (kind === 'undo') return `↩️ Undid #${undoes}`;
  return kind === 'rest' ? '🌙 Rested' : '🔧 Adjusted';
}

/** One page of who gained or lost what in a rest, an adjustment or an undo. */
function changesPage(entry: Entry, isPrivate: boolean, offset: number, target?: Entry | HiddenEntry): Message {
  const moved = entry.changes.filter(({ reservoir, power }) => reservoir || power);
  const { text, place, buttons } = listPage(
    moved,
    offset,
    ['changes', entry.id, isPrivate],
    (change) => `${casterName(change)}: ${movements(change)}`,
  );
  const canUndo = entry.kind === 'rest' && !entry.undone;
  return message({
    private: isPrivate,
    embed: {
      author: playerName(entry.player),
      title: titleOf(entry),
      color: COLORS.table,
      description: joined('\n', entry.note && escaped(entry.note), text) || undefined,
      fields: target ? [{ name: 'Taken back', value: entryLine(target, 'headline') }] : [],
      footer: joined(' · ', footerOf(entry), place),
    },
    buttons: [...(canUndo ? [button('Undo', ['undo', entry.id])] : []), ...buttons],
  });
}

export function changesReply(recorded: Recorded): Message {
  const { entry, shown, takenBack } = recorded;
  const first = changesPage(shown.hidden ? entry : shown, shown.hidden, 0, takenBack);
  const reply = { ...first, embed: withFields(first.embed ?? {}, openedFields(recorded)) };
  if (shown.hidden) return reply;
  const hasSecrets = entry.changes.length > shown.changes.length;
  const whole = { ...changesPage(entry, true, 0), text: 'With what the table does not see:' };
  return announcement({ ...reply, followUp: hasSecrets ? whole : undefined });
}

export function turnedChangesReply({ entry, shown }: Recorded, isPrivate: boolean, offset: number): Message {
  return isPrivate || shown.hidden ? changesPage(entry, true, offset) : changesPage(shown, false, offset);
}

/** The same reply again, less whatever would be posted twice. */
export function repeatedReply(recorded: Recorded): Message {
  const reply =
    recorded.entry.kind === 'cast' || recorded.entry.kind === 'roll' ? diceReply(recorded) : changesReply(recorded);
  return { ...reply, followUp: undefined, news: false };
}

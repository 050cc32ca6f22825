// Takes note of the messages that a front end has sent, and edits those that a move has made untrue.

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Game } from '../../game/game.js';
import type { EditNote, EntryMessage, LiveMessage } from '../../game/live-messages/types.js';
import type { Destination } from '../../game/table/types.js';
import { cardReply } from '../../replies/calls/card.js';
import { statusReply } from '../../replies/characters/status.js';
import { entryMessage } from '../../replies/journal/messages.js';
import { withPageLink } from '../../replies/kit/page-link.js';
import { inPlainText } from '../../replies/kit/plain.js';
import type { Message } from '../../replies/kit/reply.js';
import type { Log } from '../log.js';
import type { Request } from '../request.js';
import { retryWhileBusy } from '../waiting.js';

/** A message is `gone` once it or its channel is deleted. An edit that `failed` may work later. */
export interface EditOutcome {
  readonly kind: 'done' | 'gone' | 'lostEmbed' | 'failed';
  readonly cause?: string;
}

export type Editor = (channel: string, message: string, content: Message) => Promise<EditOutcome>;

/** Whom a message was sent for, and where. */
export type SentFor = Pick<Request, 'seat' | 'rights'>;

/** For a message that a request has posted outside its own channel. */
export function sentAt({ channel, parent }: Destination, { seat }: Request): SentFor {
  return { seat: { ...seat, channel, parent, privateThread: false } };
}

/** A message that needs only one more edit is not worth an hour of retries. */
const MOST_FAILURES_OF_A_LAST_EDIT = 2;

function digestOf({ embed, text }: Message): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(embed ?? text)))).slice(0, 24);
}

/** `isSettled` is true when only an undo or a redo could change the message again. */
function drawn(shows: NonNullable<LiveMessage['shows']>): { message: Message; isSettled: boolean } {
  if ('call' in shows) return { message: cardReply(shows.call), isSettled: shows.call.isClosed };
  return 'status' in shows
    ? { message: statusReply(shows.status), isSettled: false }
    : { message: entryMessage(shows.entry, shows.opened), isSettled: true };
}

export class LiveMessages {
  private readonly unsaved: EntryMessage[] = [];

  constructor(
    private readonly game: Game,
    private readonly edit: Editor,
    private readonly log: Log,
    private readonly pageUrl?: string,
  ) {}

  /** Takes note of a sent message that may need editing. Returns its table's id if it may be out of date already. */
  async sent(
    { seat, rights }: SentFor,
    content: Message,
    findId: () => Promise<string | undefined>,
  ): Promise<number | undefined> {
    const { live, replaces } = content;
    const { mayView = true, mayEmbed = true } = rights ?? {};
    if (live?.kind === 'call' && replaces) return retryWhileBusy(() => this.game.markCardStale(seat, live.call));
    const message = live && (live.kind === 'board' || (!replaces && mayView)) && (await findId());
    if (!message) return undefined;
    const sent = { message, channel: seat.channel, parent: seat.parent, mayEmbed };
    if (live.kind === 'entry') return void this.unsaved.push({ ...sent, ...live });
    const shown = digestOf(content);
    const table = await retryWhileBusy(() =>
      live.kind === 'call'
        ? this.game.trackCard(seat, live.call, sent, shown)
        : this.game.trackBoard(seat, sent, shown),
    );
    // A move may have come since the message was drawn. A page that someone turned to stays until the next move.
    return replaces ? undefined : table;
  }

  /** Stores which messages show the entries that were sent since the last call. */
  saveEntryMessages(): void {
    if (this.unsaved.length > 0) this.game.trackEntries(this.unsaved.splice(0));
  }

  /** Returns true if every message of the table is now as true as the game was when this call began. */
  async editAll(table: number, failures: number): Promise<boolean> {
    let isTrue = true;
    for (const live of this.game.watchedMessages(table)) isTrue = (await this.editOne(live, failures)) && isTrue;
    return isTrue;
  }

  private async editOne(live: LiveMessage, failures: number): Promise<boolean> {
    const { key, channel, shows, isPlain } = live;
    const note = (edit: EditNote): void => this.game.noteEdit(key, edit);
    const { message, isSettled } = shows ? drawn(shows) : {};
    if (!message || (isSettled && live.hasFailed && failures > MOST_FAILURES_OF_A_LAST_EDIT)) {
      note({ kind: 'gone' });
      return true;
    }
    const linked = withPageLink(message, this.pageUrl);
    const content = isPlain ? inPlainText(linked) : linked;
    const shown = digestOf(content);
    // Even an edit that changed nothing would tell the table that something was done in secret.
    if (shown === live.shown && !isSettled) return true;
    if (!live.hasFailed) note({ kind: 'begun' });
    const { kind, cause } = await this.edit(channel, key.message, content);
    note(kind === 'done' ? { kind, shown } : { kind });
    if (kind === 'done' && isSettled) note({ kind: 'settled' });
    if (kind === 'failed') {
      if (failures === 0)
        this.log.warn(
          { channel, cause },
          'A board could not be edited. That takes View Channel there, and an open thread',
        );
      return false;
    }
    if (kind === 'gone') this.log.info({ channel, cause }, 'A board was deleted');
    return kind !== 'lostEmbed' || this.editOne({ ...live, isPlain: true }, failures);
  }
}

// Takes note of the messages that a front end has sent, and edits those that a move has made untrue.

import type { Game } from '../../game/game.js';
import type { EditNote, EntryMessage, LiveMessage } from '../../game/live-messages/types.js';
import type { CommitEvent, Destination } from '../../game/tables/types.js';
import { withPageLink } from '../../replies/kit/page-link.js';
import { inPlainText } from '../../replies/kit/plain.js';
import type { Message } from '../../replies/kit/reply.js';
import type { Log } from '../dispatch/log.js';
import type { Request } from '../dispatch/request.js';
import { retryWhileBusy } from '../dispatch/waiting.js';
import { drawPublic, drawView, messageFingerprint } from './drawing.js';
import type { EditOutcome, OpenView, PrivateEditor } from './open-views.js';
import { OpenViews } from './open-views.js';

export type MessageEditor = (channel: string, message: string, content: Message) => Promise<EditOutcome>;

/** What a front end knows of a message that it has sent. */
export interface SentMessageHandle {
  findId(): Promise<string | undefined>;
  /** Returns what edits a private reply. A message that was posted in a channel has no `privateEditor`. */
  privateEditor?(id: string): PrivateEditor;
}

/** Whom a message was sent for, and where. */
export type SentFor = Pick<Request, 'seat' | 'rights'>;

/** Returns the origin of a message that a request has posted outside its own channel. */
export function sentAt({ channel, parent }: Destination, { seat }: Request): SentFor {
  return { seat: { ...seat, channel, parent, privateThread: false } };
}

/** A private view, or a message that needs only one more edit, is not worth an hour of retries. */
const FEW_FAILURES = 2;

export class LiveMessages {
  private readonly unsaved: EntryMessage[] = [];
  private readonly views: OpenViews = new OpenViews();
  /** The messages that a press redrew while an edit of the older view was still on its way. */
  private readonly overtaken: Set<string> = new Set();

  constructor(
    private readonly game: Game,
    private readonly edit: MessageEditor,
    private readonly log: Log,
    private readonly pageUrl?: string,
  ) {}

  /** Returns the id of the table whose messages need a look after `event`, if any. */
  tableToEdit(event: CommitEvent): number | undefined {
    if (!('table' in event)) return undefined;
    return event.kind === 'messagesStale' || this.views.hasAnyAt(event.table) ? event.table : undefined;
  }

  /** Call this before a reply is sent, so that no edit of the old view lands on top of the one that the reply draws. */
  aboutToSend(request: Request, reply: Message): void {
    const old = request.kind === 'press' && reply.replaces ? this.views.shownIn(request.message ?? '') : undefined;
    if (!old) return;
    this.views.remove(old);
    if (old.isBeingEdited && reply.live) this.overtaken.add(old.message);
  }

  /** Takes note of a sent message that may need editing. Returns its table's id if it may be out of date already. */
  async sent(
    { seat, rights }: SentFor,
    content: Message,
    { findId, privateEditor }: SentMessageHandle,
  ): Promise<number | undefined> {
    const { live, replaces } = content;
    const { mayView = true, mayEmbed = true } = rights ?? {};
    if (live?.kind === 'sheet' || live?.kind === 'panel') {
      const [table, message] = [this.game.tableId(seat), await findId()];
      if (table === undefined || !message || !privateEditor) return undefined;
      const shown = this.overtaken.delete(message) ? '' : messageFingerprint(content);
      this.views.add({ table, seat, view: live, message, shown, ...privateEditor(message) });
      return table;
    }
    if (live?.kind === 'call' && replaces) return retryWhileBusy(() => this.game.markCardStale(seat, live.call));
    const message = live && (live.kind === 'board' || (!replaces && mayView)) && (await findId());
    if (!message) return undefined;
    const sent = { message, channel: seat.channel, parent: seat.parent, mayEmbed };
    if (live.kind === 'entry')
      return void this.unsaved.push({ entry: live.entry, hasCheckCode: live.hasCheckCode, ...sent });
    const shown = messageFingerprint(content);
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

  /**
   * Returns true if every message of the table is now as true as the game was when this call began. `pause` lets other
   * tables play between two views, since a table may have dozens.
   */
  async editAll(table: number, failures: number, pause?: () => Promise<void>): Promise<boolean> {
    let isTrue = true;
    for (const live of this.game.watchedMessages(table)) isTrue = (await this.editOne(live, failures)) && isTrue;
    for (const open of this.views.at(table)) {
      await pause?.();
      isTrue = (await this.editView(open, failures)) && isTrue;
    }
    return isTrue;
  }

  private inStyle(message: Message, isPlain: boolean): Message {
    const linked = withPageLink(message, this.pageUrl);
    return isPlain ? inPlainText(linked) : linked;
  }

  private async editView(open: OpenView, failures: number): Promise<boolean> {
    if (!this.views.isOpen(open)) {
      this.views.remove(open);
      return true;
    }
    const { message, isSettled } = drawView(this.game, open.seat, open.view);
    const content = this.inStyle(message, this.game.isPlain(open.seat));
    const shown = messageFingerprint(content);
    if (shown === open.shown) return true;
    open.isBeingEdited = true;
    const { kind } = await open.edit(content);
    open.isBeingEdited = false;
    open.shown = kind === 'done' ? shown : '';
    const willRetry = kind === 'failed' && failures < FEW_FAILURES;
    if (!willRetry && (isSettled || kind !== 'done')) this.views.remove(open);
    return !willRetry;
  }

  private async editOne(live: LiveMessage, failures: number): Promise<boolean> {
    const { key, channel, shows, isPlain } = live;
    const note = (edit: EditNote): void => this.game.noteEdit(key, edit);
    const { message, isSettled } = shows ? drawPublic(shows) : {};
    if (!message || (isSettled && live.hasFailed && failures > FEW_FAILURES)) {
      note({ kind: 'gone' });
      return true;
    }
    const content = this.inStyle(message, isPlain);
    const shown = messageFingerprint(content);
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

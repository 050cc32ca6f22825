// This file records the messages that a front end has sent, and edits those that a move has made out of date.

import type { Game } from '../../game/game.js';
import type { EditNote, EntryMessage, LiveMessage } from '../../game/live-messages/types.js';
import type { CommitEvent, Destination, Seat } from '../../game/tables/types.js';
import { withPageLink } from '../../replies/kit/page-link.js';
import { inPlainText } from '../../replies/kit/plain.js';
import type { LiveView, Message } from '../../replies/kit/reply.js';
import type { Log } from '../dispatch/log.js';
import type { Request } from '../dispatch/request.js';
import { retryWhileBusy } from '../dispatch/waiting.js';
import type { DrawnMessage } from './drawing.js';
import { drawPublic, drawView, messageFingerprint } from './drawing.js';
import type { EditOutcome, OpenView, PrivateEditor } from './open-views.js';
import { OpenViews } from './open-views.js';

export type MessageEditor = (channel: string, message: string, content: Message) => Promise<EditOutcome>;

/** What a front end provides for finding and editing a message that it has sent. */
export interface SentMessageHandle {
  findId(): Promise<string | undefined>;
  /** Returns a way to edit a private reply. A message that was posted in a channel has no `privateEditor`. */
  privateEditor?(id: string): PrivateEditor;
}

/** The user and channel that a message was sent for, and the bot's permissions there. */
export type SentFor = Pick<Request, 'seat' | 'rights'>;

/** Describes where a message was sent, when a request posted it outside its own channel. */
export function sentAt({ channel, parent }: Destination, { seat }: Request): SentFor {
  return { seat: { ...seat, channel, parent, privateThread: false } };
}

/** A private view, or a message that needs only one more edit, is retried only this many times. */
const FEW_FAILURES = 2;

export class LiveMessages {
  private readonly unsaved: EntryMessage[] = [];
  private readonly views: OpenViews = new OpenViews();
  /** These messages were redrawn by a press while an edit with older content was still being sent. */
  private readonly overtaken: Set<string> = new Set();

  constructor(
    private readonly game: Game,
    private readonly edit: MessageEditor,
    private readonly log: Log,
    private readonly pageUrl?: string,
  ) {}

  /** Returns the id of the table whose messages may be out of date after `event`, if there is one. */
  tableToEdit(event: CommitEvent): number | undefined {
    if (!('table' in event)) return undefined;
    return event.kind === 'messagesStale' || this.views.hasAnyAt(event.table) ? event.table : undefined;
  }

  /**
   * Call this before sending a reply, so that a pending edit of a sheet or panel cannot overwrite the newer one in the
   * reply.
   */
  aboutToSend(request: Request, reply: Message): void {
    const old = request.kind === 'press' && reply.replaces ? this.views.shownIn(request.message ?? '') : undefined;
    if (!old) return;
    this.views.remove(old);
    if (old.isBeingEdited && reply.live) this.overtaken.add(old.message);
  }

  /**
   * Records a sent message that may need editing later. Returns its table's id if the message may already be out of
   * date.
   */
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
    // A move may have happened since a new message was drawn. A page that someone has just turned to is left until the
    // next move.
    return replaces ? undefined : table;
  }

  /** Stores the ids of the messages sent for entries since the last call, so that an undo can edit them. */
  saveEntryMessages(): void {
    if (this.unsaved.length > 0) this.game.trackEntries(this.unsaved.splice(0));
  }

  /**
   * Brings all of a table's live messages up to date, and returns false if any edit failed. `pause` lets other tables
   * play between edits, since one table may have dozens of messages.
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

  /** Draws a sheet or a panel as it should look now, in its table's style. */
  redrawView(seat: Seat, view: LiveView): DrawnMessage {
    const { message, isSettled } = drawView(this.game, seat, view);
    return { message: this.inStyle(message, this.game.isPlain(seat)), isSettled };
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
    const { message: content, isSettled } = this.redrawView(open.seat, open.view);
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
    // An unchanged message is not edited, because Discord's "edited" mark would reveal that something happened in
    // secret.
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

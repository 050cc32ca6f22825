// Which sent messages are kept true, and what each should say now.

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Game } from '../game/game.js';
import type { BoardEdit, Kept, Posted } from '../game/kept/types.js';
import { cardReply } from '../replies/calls/card.js';
import { statusReply } from '../replies/characters/status.js';
import { withPageLink } from '../replies/kit/page-link.js';
import { inPlainText } from '../replies/kit/plain.js';
import type { Message } from '../replies/kit/reply.js';
import { undoneReply } from '../replies/play/result.js';
import type { Log } from './log.js';
import type { Request } from './request.js';
import { retryWhileBusy } from './waiting.js';

/** A board is `gone` once its message or channel is deleted. One that `failed` may be edited later. */
export type Editor = (
  channel: string,
  message: string,
  content: Message,
) => Promise<{ readonly kind: 'done' | 'gone' | 'lostEmbed' | 'failed'; readonly cause?: string }>;

/** A last edit is not worth an hour of tries. */
const MOST_FAILURES_OF_A_LAST_EDIT = 2;

function digestOf({ embed, text }: Message): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(embed ?? text)))).slice(0, 24);
}

/** `isLast` when it will never change again. */
function drawn(shows: NonNullable<Kept['shows']>): { message: Message; isLast: boolean } {
  if ('call' in shows) return { message: cardReply(shows.call), isLast: shows.call.isClosed };
  return 'status' in shows
    ? { message: statusReply(shows.status), isLast: false }
    : { message: undoneReply(shows.undone, shows.opened), isLast: true };
}

export class KeptMessages {
  private readonly posted: Posted[] = [];

  constructor(
    private readonly game: Game,
    private readonly edit: Editor,
    private readonly log: Log,
    private readonly pageUrl?: string,
  ) {}

  /** Takes note of a sent message, if it may need editing. Returns its table, if that may be out of date already. */
  async sent(
    { seat, rights }: Request,
    content: Message,
    findId: () => Promise<string | undefined>,
  ): Promise<number | undefined> {
    const { board, card, posts, replaces } = content;
    const { mayView = true, mayEmbed = true } = rights ?? {};
    if (card && replaces) return retryWhileBusy(() => this.game.doubtCard(seat, card));
    const message = (board || ((card ?? posts) && !replaces && mayView)) && (await findId());
    if (!message) return undefined;
    if (posts) return void this.posted.push({ ...posts, channel: seat.channel, message });
    const shown = digestOf(content);
    const table = await retryWhileBusy(() =>
      card
        ? this.game.keepCard(seat, card, message, shown, mayEmbed)
        : this.game.keepBoard(seat, message, shown, mayEmbed),
    );
    // A move may have come between its drawing and now. A page that was turned to stays until the next.
    return replaces ? undefined : table;
  }

  /** Stores which messages show the casts that were sent since this was last called. */
  notePosted(): void {
    if (this.posted.length > 0) this.game.notePosted(this.posted.splice(0));
  }

  /** Says whether every board of the table is as true as it was when this began. */
  async editAll(table: number, failures: number): Promise<boolean> {
    let isTrue = true;
    for (const kept of this.game.keptAt(table)) isTrue = (await this.editOne(table, kept, failures)) && isTrue;
    return isTrue;
  }

  private async editOne(table: number, kept: Kept, failures: number): Promise<boolean> {
    const { channel, shows, isPlain } = kept;
    const note = (edit: BoardEdit): void => this.game.noteEdit(table, kept.message, edit);
    const { message, isLast } = shows ? drawn(shows) : {};
    if (!message || (isLast && kept.hasFailed && failures > MOST_FAILURES_OF_A_LAST_EDIT)) {
      note({ kind: 'gone' });
      return true;
    }
    const linked = withPageLink(message, this.pageUrl);
    const content = isPlain ? inPlainText(linked) : linked;
    const shown = digestOf(content);
    // Even an edit that changed nothing would tell the table that something was done in secret.
    if (shown === kept.shown && !isLast) return true;

    if (!kept.hasFailed) note({ kind: 'begun' });
    const { kind, cause } = await this.edit(channel, kept.message, content);
    note(kind !== 'done' ? { kind } : isLast ? { kind: 'gone' } : { kind, shown });
    if (kind === 'failed') {
      if (failures === 0)
        this.log.warn(
          { channel, cause },
          'A board could not be edited. That takes View Channel there, and an open thread',
        );
      return false;
    }
    if (kind === 'gone') this.log.info({ channel, cause }, 'A board was deleted');
    return kind !== 'lostEmbed' || this.editOne(table, { ...kept, isPlain: true }, failures);
  }
}

// This file remembers each user's latest sheet and panel. They are never stored on disk, because editing a private
// message needs its interaction's token, which is a credential and lasts only 15 minutes.

import type { Seat } from '../../game/tables/types.js';
import type { LiveView, Message } from '../../replies/kit/reply.js';

/** A function that edits a private message, and the time until which it will work. */
export interface PrivateEditor {
  readonly edit: (content: Message) => Promise<EditOutcome>;
  readonly until: number;
}

export interface OpenView extends PrivateEditor {
  readonly table: number;
  readonly seat: Seat;
  readonly view: LiveView;
  readonly message: string;
  /** This is the fingerprint of what the message shows now, or '' if that is not known. */
  shown: string;
  isBeingEdited?: boolean;
}

const SWEEP_EVERY_MS = 60_000;

function keyOf({ seat, view }: OpenView): string {
  return `${seat.user} ${view.kind}`;
}

export class OpenViews {
  private readonly byTable: Map<number, Map<string, OpenView>> = new Map();
  private readonly byMessage: Map<string, OpenView> = new Map();
  private lastSweep: number = Date.now();

  hasAnyAt(table: number): boolean {
    return this.byTable.has(table);
  }

  at(table: number): OpenView[] {
    return [...(this.byTable.get(table)?.values() ?? [])];
  }

  isOpen(open: OpenView): boolean {
    return this.byMessage.get(open.message) === open && open.until > Date.now();
  }

  shownIn(message: string): OpenView | undefined {
    return this.byMessage.get(message);
  }

  /** Remembers a sheet or panel, in place of the user's earlier one at that table. */
  add(open: OpenView): void {
    this.sweep();
    for (const earlier of [this.byTable.get(open.table)?.get(keyOf(open)), this.shownIn(open.message)])
      if (earlier) this.remove(earlier);
    this.byTable.set(open.table, (this.byTable.get(open.table) ?? new Map<string, OpenView>()).set(keyOf(open), open));
    this.byMessage.set(open.message, open);
  }

  remove(open: OpenView): void {
    if (this.byMessage.get(open.message) !== open) return;
    this.byMessage.delete(open.message);
    const views = this.byTable.get(open.table);
    views?.delete(keyOf(open));
    if (views?.size === 0) this.byTable.delete(open.table);
  }

  private sweep(): void {
    if (Date.now() - this.lastSweep < SWEEP_EVERY_MS) return;
    this.lastSweep = Date.now();
    for (const open of this.byMessage.values()) if (!this.isOpen(open)) this.remove(open);
  }
}

/**
 * The outcome of editing a message. It is `gone` if the message or its channel was deleted. An edit that `failed` may
 * work later.
 */
export interface EditOutcome {
  readonly kind: 'done' | 'gone' | 'lostEmbed' | 'failed';
  readonly cause?: string;
}

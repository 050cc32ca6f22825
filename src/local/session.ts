// Plays typed lines and presses against a dispatcher, for the terminal and the page alike.

import type { Destination, Seat } from '../game/tables/types.js';
import { inPlainText } from '../replies/kit/plain.js';
import type { Button, Menu, Message, Reply } from '../replies/kit/reply.js';
import type { Dispatcher } from '../slash/dispatch/dispatch.js';
import type { Press, Request, Upload } from '../slash/dispatch/request.js';
import { type Refusal, unlessRefused } from '../text/refusal.js';
import type { Controls } from './controls.js';
import { readLine } from './line.js';
import { FIRST_CHANNEL, GM, parseLocalPlayer, seatFor } from './seats.js';

/** Says who has the keyboard or the device, and which channel they are in. */
export interface Sitting {
  readonly player: string;
  readonly channel: string;
}

export const FIRST_SITTING: Sitting = { player: GM, channel: FIRST_CHANNEL };

/** A request with its reply, and any messages that it posted in other channels. */
export interface RequestAndReply {
  readonly kind: 'answered';
  readonly request: Request;
  readonly reply: Reply;
  readonly elsewhere: readonly { readonly place: Destination; readonly message: Message }[];
}

/**
 * The outcome of a typed line. Its kind is `unread` if the line could not be parsed, and `moved` if it was an `as` or
 * `in` line.
 */
export type LineOutcome =
  | RequestAndReply
  | { readonly kind: 'blank' | 'quit' }
  | { readonly kind: 'unread'; readonly refusal: Refusal }
  | { readonly kind: 'moved'; readonly to: Partial<Sitting> };

/** What a front end has on show, and how it fetches a file. */
export interface FrontEndContext {
  readonly controls: Controls;
  upload(typed: string): Upload;
  /** Returns the id of the message that a control is on, where messages have ids. */
  messageWith?(control: Button | Menu): string | undefined;
}

/** Returns a seat for looking at the game, which has no request id. */
export function seatAt({ player, channel }: Sitting): Seat {
  return seatFor(player, '', channel);
}

export class LocalSession {
  constructor(
    readonly dispatcher: Dispatcher,
    private readonly nextRequest: () => string,
  ) {}

  /** Makes the first seat a GM. At a table that has a GM already this is refused, harmlessly. */
  seatTheGm(): Promise<RequestAndReply> {
    return this.ask({
      kind: 'command',
      seat: this.seat(FIRST_SITTING),
      name: 'gm add',
      values: { who: parseLocalPlayer(GM) },
    });
  }

  async type(
    sitting: Sitting,
    typed: string,
    { controls, upload, messageWith }: FrontEndContext,
  ): Promise<LineOutcome> {
    const line = unlessRefused(
      () => readLine(typed, this.dispatcher.commands, controls, { seat: seatAt(sitting), upload }),
      (refusal) => ({ kind: 'unread', refusal }) as const,
    );
    switch (line.kind) {
      case 'press':
        return this.press(sitting, { id: line.control.id, choice: line.choice, message: messageWith?.(line.control) });
      case 'command':
        return this.ask({ ...line, seat: this.seat(sitting) });
      default:
        return line;
    }
  }

  press(
    sitting: Sitting,
    press: Pick<Press, 'id'> & Partial<Pick<Press, 'choice' | 'values' | 'message' | 'at'>>,
  ): Promise<RequestAndReply> {
    return this.ask({ ...press, kind: 'press', values: press.values ?? {}, seat: this.seat(sitting) });
  }

  private seat(sitting: Sitting): Seat {
    return { ...seatAt(sitting), request: this.nextRequest() };
  }

  private async ask(request: Request): Promise<RequestAndReply> {
    const elsewhere: RequestAndReply['elsewhere'][number][] = [];
    const post: Request['post'] = async (place, message, isPlain) => {
      elsewhere.push({ place, message: isPlain ? inPlainText(message) : message });
      return true;
    };
    return { kind: 'answered', request, reply: await this.dispatcher.answer({ ...request, post }), elsewhere };
  }
}

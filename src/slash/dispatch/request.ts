import type { Destination, Member, Place, Seat } from '../../game/tables/types.js';
import type { Message } from '../../replies/kit/reply.js';
import { cleanLine, looksBlank } from '../../text/names.js';

/** A file that has not been fetched yet, so that its size and its sender can be checked first. */
export interface Upload {
  readonly kind: 'file';
  readonly name: string;
  readonly size: number;
  open(): AsyncIterable<Uint8Array>;
}

export type RawValue = string | number | boolean | Member | Place | Upload;
export type RawValues = Readonly<Record<string, RawValue | undefined>>;

/** What the bot itself may do in the channel. Replies need neither, but a board's edits and ordinary messages do. */
export interface BotRights {
  readonly mayView: boolean;
  readonly mayEmbed: boolean;
}

interface Common {
  readonly seat: Seat;
  readonly rights?: BotRights;
  readonly values: RawValues;
  /** The most bytes that a reply's file may have. */
  readonly sizeLimit?: number;
  /** The ids of the server's roles, when Discord will say. */
  readonly serverRoles?: () => Promise<readonly string[] | undefined>;
  /** Posts a public message in another channel, and says whether that worked. */
  readonly post?: (place: Destination, message: Message, isPlain: boolean) => Promise<boolean>;
}

/** A button, a menu's choice or a submitted form. */
export interface Press extends Common {
  readonly kind: 'press';
  readonly id: string;
  readonly choice?: string;
  /** The id of the message that the control is on. */
  readonly message?: string;
  /** When the control was tapped, in milliseconds. A typed `press` line has no time. */
  readonly at?: number;
}

/** A command's `name` includes its subcommand. */
export type Request =
  | Press
  | (Common & { readonly kind: 'command'; readonly name: string })
  | (Common & { readonly kind: 'complete'; readonly name: string; readonly focused: string });

const DISPLAY_NAME_LENGTH = 32;

export function displayName(name: string): string {
  const tidy = Array.from(cleanLine(name)).slice(0, DISPLAY_NAME_LENGTH).join('').trim();
  return looksBlank(tidy) ? 'Player' : tidy;
}

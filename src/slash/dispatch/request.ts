import type { ChannelOption, Destination, Member, Seat } from '../../game/tables/types.js';
import type { Message } from '../../replies/kit/reply.js';
import { cleanLine, looksBlank } from '../../text/names.js';

/** An attached file that has not been downloaded yet, so that its size and its sender can be checked first. */
export interface Upload {
  readonly kind: 'file';
  readonly name: string;
  readonly size: number;
  open(): AsyncIterable<Uint8Array>;
}

export type RawValue = string | number | boolean | Member | ChannelOption | Upload;
export type RawValues = Readonly<Record<string, RawValue | undefined>>;

/**
 * The bot's own permissions in a channel. Replies need neither of them, but editing a board and posting a message do.
 */
export interface BotRights {
  readonly mayView: boolean;
  readonly mayEmbed: boolean;
}

interface Common {
  readonly seat: Seat;
  readonly rights?: BotRights;
  readonly values: RawValues;
  /** This is the largest file, in bytes, that a reply may attach. */
  readonly sizeLimit?: number;
  /** Fetches the ids of the server's roles. It returns undefined if Discord does not supply them. */
  readonly serverRoles?: () => Promise<readonly string[] | undefined>;
  /** Posts a public message in another channel, and says whether that worked. */
  readonly post?: (place: Destination, message: Message, isPlain: boolean) => Promise<boolean>;
}

/** A request made by pressing a button, choosing from a menu or submitting a form. */
export interface Press extends Common {
  readonly kind: 'press';
  readonly id: string;
  readonly choice?: string;
  /** This is the id of the message that the control is on. */
  readonly message?: string;
  /** This is the time of the tap, in milliseconds. A typed `press` line has none. */
  readonly at?: number;
}

/** Anything that a user can ask of the bot. A command's `name` includes its subcommand. */
export type Request =
  | Press
  | (Common & { readonly kind: 'command'; readonly name: string })
  | (Common & { readonly kind: 'complete'; readonly name: string; readonly focused: string });

const DISPLAY_NAME_LENGTH = 32;

export function tidyPlayerName(name: string): string {
  const tidy = Array.from(cleanLine(name)).slice(0, DISPLAY_NAME_LENGTH).join('').trim();
  return looksBlank(tidy) ? 'Player' : tidy;
}

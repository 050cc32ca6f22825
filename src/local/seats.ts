import type { ChannelOption, Member, Seat } from '../game/tables/types.js';
import { fold, looksBlank } from '../text/names.js';
import { Refusal } from '../text/refusal.js';

export const GM = 'GM';
/** This is the name of the channel in which every local session starts. */
export const FIRST_CHANNEL = 'table';

/** Local ids contain letters and Discord's are all digits, so the two never collide in a shared database. */
const LOCAL = 'local';
const PREFIX = 'local-';

function idFor(name: string): string {
  return PREFIX + encodeURIComponent(fold(name.toWellFormed()));
}

export function parseLocalPlayer(typed: string): Member {
  const name = typed.replace(/^@/, '');
  return { kind: 'user', id: idFor(name), name, moderator: idFor(name) === idFor(GM) };
}

/** Parses a typed channel, such as "#dice", or a thread of one, such as "#dice/ambush". */
export function parseLocalChannel(typed: string, moderator: boolean): ChannelOption {
  const [name = '', thread] = typed.replace(/^#/, '').split(/\/(.*)/s);
  if (looksBlank(name) || (thread !== undefined && looksBlank(thread))) {
    throw new Refusal(
      `Name a channel, as in #dice, or a thread of one, as in #dice/ambush. The first is #${FIRST_CHANNEL}.`,
    );
  }
  const channel = fold(name) === FIRST_CHANNEL ? LOCAL : idFor(name);
  const where = thread === undefined ? { channel } : { channel: idFor(`${name}/${thread}`), parent: channel };
  return { kind: 'channel', ...where, server: LOCAL, privateThread: false, moderator, isVisible: true };
}

/** Recovers a name from a local id, without its case or accents. Returns undefined for an id that is not local. */
export function nameOf(id: string): string | undefined {
  if (id === LOCAL) return FIRST_CHANNEL;
  if (id === idFor(GM)) return GM;
  return id.startsWith(PREFIX)
    ? (new URLSearchParams(`name=${id.slice(PREFIX.length)}`).get('name') ?? undefined)
    : undefined;
}

export function seatFor(name: string, request: string, where: string = FIRST_CHANNEL): Seat {
  const { id: user, moderator = false } = parseLocalPlayer(name);
  const { server, channel, parent } = parseLocalChannel(where, moderator);
  return {
    request,
    user,
    name: moderator ? GM : name,
    roles: [],
    moderator,
    server,
    channel,
    parent,
    privateThread: false,
    direct: false,
  };
}

import type { Member, Place, Seat } from '../game/tables/types.js';
import { fold, looksBlank } from '../text/names.js';
import { Refusal } from '../text/refusal.js';

export const GM = 'GM';
/** What the channel that every sitting starts in is called. */
export const FIRST_CHANNEL = 'table';

/** Discord's ids are all digits, so this table and its players never meet a server's in a shared database. */
const LOCAL = 'local';
const PREFIX = 'local-';

function idFor(name: string): string {
  return PREFIX + encodeURIComponent(fold(name.toWellFormed()));
}

export function personNamed(typed: string): Member {
  const name = typed.replace(/^@/, '');
  return { kind: 'user', id: idFor(name), name, moderator: idFor(name) === idFor(GM) };
}

/** "#dice", or "#dice/ambush" for a thread of it. */
export function placeNamed(typed: string, moderator: boolean): Place {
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

/** The best name for an id alone, since an id keeps neither case nor accents. Nothing, for one that is not local. */
export function nameOf(id: string): string | undefined {
  if (id === LOCAL) return FIRST_CHANNEL;
  if (id === idFor(GM)) return GM;
  return id.startsWith(PREFIX)
    ? (new URLSearchParams(`name=${id.slice(PREFIX.length)}`).get('name') ?? undefined)
    : undefined;
}

export function seatFor(name: string, request: string, where: string = FIRST_CHANNEL): Seat {
  const { id: user, moderator = false } = personNamed(name);
  const { server, channel, parent } = placeNamed(where, moderator);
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

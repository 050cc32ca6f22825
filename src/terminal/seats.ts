import type { Person, Seat } from '../game/types.js';
import { fold } from '../text/names.js';

export const GM = 'GM';

/** Discord's ids are all digits, so this table and its players never meet a server's in a shared database. */
const CHANNEL = 'local';
const PREFIX = 'local-';

export function personNamed(name: string): Person {
  return { kind: 'user', id: PREFIX + encodeURIComponent(fold(name.replace(/^@/, '').toWellFormed())) };
}

/** The best name for an id alone, since an id keeps neither case nor accents. */
export function nameOf(id: string): string {
  if (id === personNamed(GM).id) return GM;
  return decodeURIComponent(id.slice(PREFIX.length)).replace(/^./u, (first) => first.toUpperCase());
}

export function seatFor(name: string, request: string): Seat {
  const { id } = personNamed(name);
  const moderator = id === personNamed(GM).id;
  return {
    request,
    user: id,
    name: moderator ? GM : name,
    roles: [],
    moderator,
    channel: CHANNEL,
    privateThread: false,
    direct: false,
  };
}

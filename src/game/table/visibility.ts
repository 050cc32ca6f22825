// Who may know what. Every result that leaves the game passes through one of these tests.
import type { Character, Secrecy } from '../../store/characters.js';
import type { EntryRow } from '../../store/journal.js';
import { holds, type Table } from './table.js';

/** `asker` is whoever sent the request, alone; `channel` is everyone who can read where they sent it. */
export type Audience = 'asker' | 'channel';

/** Whether its name stays out of public replies: it has cast only in secret, or is a GM's and has yet to appear. */
export function isUnnamed({ exposure, npc }: Secrecy): boolean {
  return exposure === 'secret' || (exposure === 'unplayed' && npc === 1);
}

/** Whether its totals stay out of public replies. A player's never do; a GM's would betray the secret casts. */
export function isConcealed({ store, channel }: Table, character: Character): boolean {
  if (!character.npc) return false;
  return isUnnamed(character) || store.journal.secretDrainOf.get(character.id, channel) !== undefined;
}

/** Whether the asker made the entry, or is a GM who was seated before it. */
export function isPrivy({ seat, gms, isGm }: Table, entry: EntryRow): boolean {
  if (entry.user === seat.user) return true;
  if (isGm && seat.moderator && entry.openSeat) return true;
  return gms.some((gm) => holds(seat, gm) && gm.seatedAfter < entry.id);
}

export function maySee(table: Table, entry: EntryRow, audience: Audience): boolean {
  if (audience === 'asker' && isPrivy(table, entry)) return true;
  return !entry.secret && (!entry.privateThread || entry.thread === table.seat.channel);
}

import { NAMELESS } from './characters.js';
import { type Connection, isUnavailable } from './database.js';

const PLAYERS = 'SELECT id FROM players WHERE user = @user';
const CHARACTERS = `SELECT id FROM characters WHERE player IN (${PLAYERS})`;
const SCENARIOS = 'SELECT s.id FROM players p JOIN scenarios s USING (channel) WHERE p.user = @user';

// In this order: all but the last find the user through `players`.
const STEPS = [
  'DELETE FROM tables WHERE direct_with = @user',
  "DELETE FROM gms WHERE kind = 'user' AND id = @user",
  `DELETE FROM drafts WHERE player IN (${PLAYERS})`,
  `DELETE FROM proposals WHERE player IN (${PLAYERS})`,
  `DELETE FROM learned WHERE character IN (${CHARACTERS})`,
  // A spell from the book is the table's text; a label is the player's.
  `UPDATE entries SET note = NULL, spell = iif(description IS NULL, NULL, spell)
   WHERE scenario IN (${SCENARIOS}) AND player IN (${PLAYERS})`,
  // A GM's reason for an adjustment is about the player, and may well name them.
  `UPDATE entries SET note = NULL WHERE id IN (SELECT entry FROM changes WHERE character IN (${CHARACTERS}))`,
  `UPDATE characters SET ${NAMELESS} WHERE player IN (${PLAYERS})`,
  'UPDATE players SET user = NULL, name = NULL, character = NULL WHERE user = @user',
];
const RETRY_MS = 1000;
const MOST_PAGES_TO_REWRITE = 8192; // 32 MiB

export function eraseUser(db: Connection, user: string): void {
  for (const step of STEPS) db.prepare(step).run({ user });
}

/**
 * secure_delete misses the copies that SQLite left behind while moving rows between pages. Rewriting the file ends
 * them all; where that would keep every table waiting, rebuilding what names are sorted in ends nearly all.
 */
function rewrite(db: Connection): void {
  const isSmall = Number(db.pragma('page_count', { simple: true })) <= MOST_PAGES_TO_REWRITE;
  db.exec(isSmall ? 'VACUUM' : 'REINDEX players; REINDEX characters');
}

/** Takes erased text out of the file and its log. Another program's lock can delay that. */
export function scrub(db: Connection, isRewritten: boolean = false): void {
  if (!db.open) return;
  try {
    if (!isRewritten) rewrite(db);
    isRewritten = true;
    if (db.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0) return;
  } catch (error) {
    if (!isUnavailable(error)) throw error;
  }
  setTimeout(scrub, RETRY_MS, db, isRewritten).unref();
}

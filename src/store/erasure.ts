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

export function eraseUser(db: Connection, user: string): void {
  for (const step of STEPS) db.prepare(step).run({ user });
}

/** Empties the write-ahead log, which still holds erased text. Another program's read can delay that. */
export function scrubLog(db: Connection): void {
  if (!db.open) return;
  try {
    if (db.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0) return;
  } catch (error) {
    if (!isUnavailable(error)) throw error;
  }
  setTimeout(scrubLog, RETRY_MS, db).unref();
}

// A restore loses the play since its backup, but not that play's buttons, which hold its rows' ids.

import { type Connection, whileLocked } from './connection.js';

const IDS_COUNT_FROM = Date.UTC(2026, 0, 1);
const LEAST_SKIPPED = 1_000_000;

/**
 * Notes the ids that the lost play may have used, and goes on from past them. Ids start from the clock, in milliseconds,
 * so that restoring the same backup twice also skips those of the play in between.
 */
export function skipLostIds(db: Connection): void {
  whileLocked(db, () => {
    db.exec(`
      INSERT INTO sqlite_sequence SELECT name, 0 FROM sqlite_schema
      WHERE sql LIKE '%AUTOINCREMENT%' AND name NOT IN (SELECT name FROM sqlite_sequence)`);
    const next = `max(seq + ${LEAST_SKIPPED}, ${Date.now() - IDS_COUNT_FROM})`;
    db.exec(`
      INSERT INTO lost SELECT name, seq + 1, ${next} FROM sqlite_sequence;
      UPDATE sqlite_sequence SET seq = ${next};
      -- Discord's copies show the lost play.
      UPDATE live_messages SET shown = '', stale = 1 WHERE watched`);
  });
}

export function lostQueries(db: Connection) {
  return {
    has: db.prepare<[kind: string, id: number], unknown>(
      'SELECT 1 FROM lost WHERE kind = ? AND ? BETWEEN first AND last',
    ),
  };
}

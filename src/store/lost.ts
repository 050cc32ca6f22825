// A restore loses the play since its backup, but not that play's buttons, which hold its rows' ids.

import { SECRET_BYTES } from '../engine/dice/roll.js';
import { type Connection, whileLocked } from './connection.js';
import { replayRecord } from './record.js';

const IDS_COUNT_FROM = Date.UTC(2026, 0, 1);
const LEAST_SKIPPED = 1_000_000;

/**
 * Makes a database that has gone back in time safe to play on. `missed` are the record's lines from the lost play.
 *
 * Ids go on from past any that the lost play may have used. They start from the clock, in milliseconds, so that restoring
 * the same backup twice also skips those of the play in between.
 */
export function afterRestore(db: Connection, missed: readonly string[]): void {
  const next = `max(seq + ${LEAST_SKIPPED}, ${Date.now() - IDS_COUNT_FROM})`;
  whileLocked(db, () => {
    db.exec(`
      INSERT INTO sqlite_sequence SELECT name, 0 FROM sqlite_schema
      WHERE sql LIKE '%AUTOINCREMENT%' AND name NOT IN (SELECT name FROM sqlite_sequence);
      INSERT INTO lost SELECT name, seq + 1, ${next} FROM sqlite_sequence;
      UPDATE sqlite_sequence SET seq = ${next};
      -- Discord's copies show the lost play.
      UPDATE live_messages SET shown = '', stale = 1 WHERE watched;
      -- Any scenario may have ended in the lost play, and so published its secret.
      INSERT OR IGNORE INTO earlier_secrets
        SELECT s.id, max(number), s.secret FROM scenarios s JOIN entries e ON e.scenario = s.id WHERE state <> 'ended' GROUP BY s.id;
      UPDATE scenarios SET secret = randomblob(${SECRET_BYTES}), announced = 0 WHERE state <> 'ended'`);
    replayRecord(db, missed);
  });
}

export function lostQueries(db: Connection) {
  return {
    has: db.prepare<[kind: string, id: number], unknown>(
      'SELECT 1 FROM lost WHERE kind = ? AND ? BETWEEN first AND last',
    ),
  };
}

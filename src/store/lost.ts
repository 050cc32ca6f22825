// This file handles play that a restore lost. That play's buttons are still in Discord, and hold the ids of rows that
// no longer exist.

import { SECRET_BYTES } from '../engine/dice/roll.js';
import { type Connection, whileLocked } from './connection.js';
import { replayRecord } from './record.js';

const IDS_COUNT_FROM = Date.UTC(2026, 0, 1);
const LEAST_SKIPPED = 1_000_000;

/**
 * Makes a restored database safe to play on. `missed` holds the record's lines from the play that was lost. New ids
 * skip past any that the lost play may have used. They are based on the clock, so that restoring the same backup twice
 * also skips the ids used in between.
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

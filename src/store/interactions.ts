// This file stores two facts about requests: which have already acted, and which lost their replies.
import type { Connection } from './connection.js';

export function handledQueries(db: Connection) {
  return {
    add: db.prepare<[request: string, at: number]>('INSERT OR IGNORE INTO handled VALUES (?, ?)'),
    /** Deletes old handled requests. Request ids grow with time, so the oldest come first and `at` needs no index. */
    prune: db.prepare<[most: number, before: number]>(
      'DELETE FROM handled WHERE request IN (SELECT request FROM handled ORDER BY request LIMIT ?) AND at < ?',
    ),
  };
}

export function missedQueries(db: Connection) {
  return {
    by: db.prepare<[user: string], number>('SELECT entry FROM missed WHERE user = ?').pluck(),
    add: db.prepare<[user: string, entry: number]>('INSERT OR IGNORE INTO missed VALUES (?, ?)'),
    remove: db.prepare<[user: string, entry: number]>('DELETE FROM missed WHERE user = ? AND entry = ?'),
  };
}

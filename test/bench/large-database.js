// Years of play, written straight to SQLite as version 1, for the bot to migrate. Each table's entries are spread
// through the file, as in life.
import Database from 'better-sqlite3';
import { APPLICATION_ID } from '../../dist/src/store/connection.js';
import { V1 } from '../../dist/src/store/migrations/v1.js';

export const PLAYERS_A_TABLE = 4;
export const channelId = (table) => String(700000000000000000n + BigInt(table));
export const userId = (table, seat) => String(600000000000000000n + BigInt(table * PLAYERS_A_TABLE + seat));

export function fillDatabase(path, tables, entries) {
  const db = new Database(path).exec(`${V1}; PRAGMA user_version = 1; PRAGMA application_id = ${APPLICATION_ID}`);
  const upTo = (count) => `WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < ${count - 1})`;
  const channel = (table) => `CAST(700000000000000000 + ${table} AS TEXT)`;
  const player = `(i % ${tables}) * ${PLAYERS_A_TABLE} + (i / ${tables}) % ${PLAYERS_A_TABLE} + 1`;
  db.pragma('cache_size = -500000');
  db.exec(`
    BEGIN;
    ${upTo(tables)} INSERT INTO tables SELECT ${channel('i')}, NULL FROM n;
    ${upTo(tables)} INSERT INTO scenarios SELECT i + 1, ${channel('i')}, 'Old', 'old', 'running', randomblob(32), 1 FROM n;
    ${upTo(tables * PLAYERS_A_TABLE)} INSERT INTO players
      SELECT i + 1, ${channel(`i / ${PLAYERS_A_TABLE}`)}, CAST(600000000000000000 + i AS TEXT), 'Sam', i + 1 FROM n;
    INSERT INTO characters SELECT id, id, 'Sam', 'sam', 5, 4, NULL, NULL, 0, 'public' FROM players;
    ${upTo(entries)} INSERT INTO entries (scenario, number, kind, request, at, player, private_thread, secret, open_seat, dice, level, spell)
      SELECT i % ${tables} + 1, i / ${tables} + 1, 'cast', CAST(1400000000000000000 + i AS TEXT), 0, ${player}, 0, 0, 1, '12345', 5, 'Healing' FROM n;
    INSERT INTO changes SELECT id, player, 0, 5, 4, NULL, 0, 0, 0, 0 FROM entries;
    INSERT INTO handled SELECT request FROM entries;
    COMMIT;
    PRAGMA journal_mode = WAL;
  `);
  db.close();
}

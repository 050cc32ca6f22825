import type { Connection, Flag } from './connection.js';

export interface BoardRow {
  readonly inRoom: Flag;
  readonly channel: string;
  readonly parent: string | null;
  readonly message: string;
  readonly shown: string;
  readonly home: string;
  readonly directWith: string | null;
  readonly plain: Flag;
  readonly mayEmbed: Flag;
}

export function boardQueries(db: Connection) {
  return {
    at: db.prepare<[table: number], BoardRow>(
      `SELECT in_room AS inRoom, channel, parent, message, shown, home, direct_with AS directWith, plain,
         may_embed AS mayEmbed
       FROM boards JOIN tables t ON t.id = table_id WHERE table_id = ?`,
    ),
    staleTables: db.prepare<[], number>('SELECT DISTINCT table_id FROM boards WHERE stale').pluck(),
    set: db.prepare<[table: number, board: Omit<BoardRow, 'home' | 'directWith' | 'plain'>]>(`
      INSERT OR REPLACE INTO boards (table_id, in_room, channel, parent, message, shown, may_embed, stale)
      VALUES (?, @inRoom, @channel, @parent, @message, @shown, @mayEmbed, 0)`),
    stopEmbedding: db.prepare<[table: number, message: string]>(
      'UPDATE boards SET may_embed = 0 WHERE table_id = ? AND message = ?',
    ),
    setShown: db.prepare<[shown: string, table: number, message: string]>(
      'UPDATE boards SET shown = ? WHERE table_id = ? AND message = ?',
    ),
    setStale: db.prepare<{ table: number; stale: Flag }>(
      'UPDATE boards SET stale = @stale WHERE table_id = @table AND stale <> @stale',
    ),
    remove: db.prepare<[table: number, message: string]>('DELETE FROM boards WHERE table_id = ? AND message = ?'),
  };
}

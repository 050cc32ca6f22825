import type { Connection } from './connection.js';

export const UPLOADS_KEPT_MS = 24 * 60 * 60 * 1000;

export function uploadQueries(db: Connection) {
  return {
    add: db.prepare<[player: number, at: number, waiting: string]>(
      'INSERT INTO uploads (player, at, waiting) VALUES (?, ?, ?)',
    ),
    find: db
      .prepare<[table: number, user: string, id: number, since: number], string>(`
        SELECT waiting FROM uploads u JOIN players p ON p.id = u.player
        WHERE p.table_id = ? AND p.user = ? AND u.id = ? AND u.at > ?`)
      .pluck(),
    discard: db.prepare<[id: number]>('UPDATE uploads SET at = 0 WHERE id = ?'),
    update: db.prepare<[waiting: string, id: number]>('UPDATE uploads SET waiting = ? WHERE id = ?'),
    addPart: db.prepare<[upload: number, bytes: Uint8Array]>('INSERT INTO upload_parts (upload, bytes) VALUES (?, ?)'),
    parts: db
      .prepare<[upload: number], Uint8Array>('SELECT bytes FROM upload_parts WHERE upload = ? ORDER BY id')
      .pluck(),
  };
}

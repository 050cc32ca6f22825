// Imports that are under way. One whose preview waits for its sender also keeps its file here.

import type { Connection } from '../connection.js';

export const UPLOADS_KEPT_MS = 24 * 60 * 60 * 1000;

export function uploadQueries(db: Connection) {
  return {
    add: db.prepare<[player: number, at: number, state: string]>(
      'INSERT INTO uploads (player, at, state) VALUES (?, ?, ?)',
    ),
    state: db
      .prepare<[table: number, user: string, id: number, since: number], string>(`
        SELECT state FROM uploads u JOIN players p ON p.id = u.player
        WHERE p.table_id = ? AND p.user = ? AND u.id = ? AND u.at > ?`)
      .pluck(),
    setState: db.prepare<[state: string, id: number]>('UPDATE uploads SET state = ? WHERE id = ?'),
    addFile: db.prepare<[upload: number, bytes: Uint8Array]>('INSERT INTO upload_files VALUES (?, ?)'),
    file: db.prepare<[upload: number], Uint8Array>('SELECT bytes FROM upload_files WHERE upload = ?').pluck(),
    remove: db.prepare<[id: number]>('DELETE FROM uploads WHERE id = ?'),
  };
}

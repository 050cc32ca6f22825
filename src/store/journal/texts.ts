// This file stores long texts once for each table. A cast keeps its spell's description and its effects as they were,
// which would otherwise add up to 12 KB to every cast. A text is kept for as long as its table is.

import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { Connection } from '../connection.js';
import { idOf } from '../connection.js';

export function textHash(text: string): Uint8Array {
  return sha256(utf8ToBytes(text));
}

export function textQueries(db: Connection) {
  const find = db
    .prepare<[table: number, digest: Uint8Array], number>('SELECT id FROM texts WHERE table_id = ? AND digest = ?')
    .pluck();
  const add = db.prepare<[table: number, digest: Uint8Array, text: string]>(
    'INSERT INTO texts (table_id, digest, text) VALUES (?, ?, ?)',
  );
  return {
    /** Stores a text unless the table already has it, and returns its id. */
    keep(table: number, text: string): number {
      const digest = textHash(text);
      return find.get(table, digest) ?? idOf(add.run(table, digest, text));
    },
  };
}

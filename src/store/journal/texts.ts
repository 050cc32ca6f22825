// A cast keeps its spell's description and its effects as they were. The book and the casts share one copy, or each
// cast would add 12 KB. A copy stays for as long as its table does.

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
    /** The id of the table's copy, which is made if need be. */
    keep(table: number, text: string): number {
      const digest = textHash(text);
      return find.get(table, digest) ?? idOf(add.run(table, digest, text));
    },
  };
}

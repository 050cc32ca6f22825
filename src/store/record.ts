// This file keeps the record of what a restore must not bring back: one line for each /forget, and one for each
// scenario whose secret was published. Each line is stored both in the database and in a file outside it. A line that
// only the file has shows that an older database was restored. A line holds a random salt and a hash of the user's id,
// and no name.

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { type Connection, versionOf } from './connection.js';
import { erasureQueries } from './tables/erasure.js';

const LINE = /^(ended [\da-f]{32}|forgot [\da-f]{32} [\da-f]{64})$/gm;

function forgotLine(salt: string, user: string): string {
  return `forgot ${salt} ${bytesToHex(sha256(utf8ToBytes(salt + user)))}`;
}

/** Makes a record line for the erasure of the `forgotten` user or, with no user, for the end of a scenario. */
export function newRecordLine(forgotten?: string): string {
  const salt = bytesToHex(randomBytes(16));
  return forgotten === undefined ? `ended ${salt}` : forgotLine(salt, forgotten);
}

/** Returns the record lines in a file's text, skipping any that a crash left unfinished. */
export function recordLinesIn(text: string): string[] {
  return text.match(LINE) ?? [];
}

/** Returns the record lines that a database holds. A database older than version 4 has none. */
export function recordIn(db: Connection): string[] {
  return versionOf(db) < 4 ? [] : db.prepare<[], string>('SELECT line FROM record').pluck().all();
}

export function recordQueries(db: Connection) {
  return {
    add: db.prepare<[line: string]>('INSERT OR IGNORE INTO record VALUES (?)'),
  };
}

/** Adds the record lines that a restored database lacks, and starts erasing each forgotten user again. */
export function replayRecord(db: Connection, missed: readonly string[]): void {
  const [record, erasure] = [recordQueries(db), erasureQueries(db)];
  const users = erasure.everyone.all();
  for (const line of missed) {
    const [what, salt = ''] = line.split(' ');
    const forgotten = what === 'forgot' && users.find((user) => forgotLine(salt, user) === line);
    if (forgotten) erasure.begin(forgotten);
    record.add.run(line);
  }
}

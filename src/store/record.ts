// The record of what a restore must not reopen: a line for each /forget, and for each scenario whose secret was published.
// The database has each line and so does a file outside it. A line that only the file has shows that the database has
// gone back in time. A line holds a random salt and a hash of the user's id, and no name.

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { type Connection, versionOf } from './connection.js';
import { erasureQueries } from './tables/erasure.js';

const LINE = /^(ended [\da-f]{32}|forgot [\da-f]{32} [\da-f]{64})$/gm;

function forgotLine(salt: string, user: string): string {
  return `forgot ${salt} ${bytesToHex(sha256(utf8ToBytes(salt + user)))}`;
}

/** With no user, the line is for a scenario's end. */
export function newRecordLine(forgotten?: string): string {
  const salt = bytesToHex(randomBytes(16));
  return forgotten === undefined ? `ended ${salt}` : forgotLine(salt, forgotten);
}

/** A line that a crash cut short is passed over. */
export function recordLinesIn(text: string): string[] {
  return text.match(LINE) ?? [];
}

/** Returns the lines that a database holds. One from before version 4 has none. */
export function recordIn(db: Connection): string[] {
  return versionOf(db) < 4 ? [] : db.prepare<[], string>('SELECT line FROM record').pluck().all();
}

export function recordQueries(db: Connection) {
  return {
    add: db.prepare<[line: string]>('INSERT OR IGNORE INTO record VALUES (?)'),
  };
}

/** Takes in lines that the database has missed, and begins again the erasure of each user that they are for. */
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

// This module reads and writes the file that records erasures and ended scenarios. The file is kept among the backups,
// so that it is copied with them.
import { appendFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { recordLinesIn } from '../record.js';
import { copiesFolder } from './copies.js';
import { asOwnerOf, makePrivateFile } from './private-file.js';

const ENDING = '.record.txt';

function recordFile(path: string): string {
  return join(copiesFolder(path), basename(path) + ENDING);
}

function linesOf(file: string): string[] {
  return existsSync(file) ? recordLinesIn(readFileSync(file, 'utf8')) : [];
}

export function readRecord(path: string): string[] {
  return linesOf(recordFile(path));
}

/**
 * Reads the records in a folder of backups, except those of other databases that still exist. A record whose database
 * is gone is included, since that database may have been renamed to `path`.
 */
export function readRecordsIn(folder: string, path: string): string[] {
  const isOtherGame = (name: string): boolean => name !== basename(path) && existsSync(join(folder, '..', name));
  return readdirSync(folder)
    .filter((name) => name.endsWith(ENDING) && !isOtherGame(basename(name, ENDING)))
    .flatMap((name) => linesOf(join(folder, name)));
}

export function appendToRecord(path: string, lines: readonly string[]): void {
  if (lines.length === 0) return;
  const file = recordFile(path);
  asOwnerOf(path, file, () => makePrivateFile(file));
  // Each line starts with its line break, so that a line left unfinished by a crash does not spoil the next one.
  appendFileSync(file, lines.map((line) => `\n${line}`).join(''), { flush: true });
}

/** Appends to the record file those of `lines` that it does not have yet. */
export function completeRecord(path: string, lines: readonly string[]): void {
  const known = new Set(readRecord(path));
  appendToRecord(
    path,
    [...new Set(lines)].filter((line) => !known.has(line)),
  );
}

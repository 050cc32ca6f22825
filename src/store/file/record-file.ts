// The file that holds the record of erasures and endings. It lies among the backups, so that it is copied with them.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { recordLinesIn } from '../record.js';
import { copiesFolder } from './copies.js';
import { asOwnerOf, makePrivateFile } from './private-file.js';

function recordFile(path: string, folder: string = copiesFolder(path)): string {
  return join(folder, `${basename(path)}.record.txt`);
}

export function readRecord(path: string, folder?: string): string[] {
  const file = recordFile(path, folder);
  return existsSync(file) ? recordLinesIn(readFileSync(file, 'utf8')) : [];
}

export function appendToRecord(path: string, lines: readonly string[]): void {
  if (lines.length === 0) return;
  const file = recordFile(path);
  asOwnerOf(path, file, () => makePrivateFile(file));
  // Each line begins with its line break, so that one cut short by a crash does not spoil the next.
  appendFileSync(file, lines.map((line) => `\n${line}`).join(''), { flush: true });
}

/** Adds whichever of `lines` the record lacks. */
export function completeRecord(path: string, lines: readonly string[]): void {
  const known = new Set(readRecord(path));
  appendToRecord(
    path,
    lines.filter((line) => !known.has(line)),
  );
}

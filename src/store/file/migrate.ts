import { existsSync, rmSync } from 'node:fs';
import { format, parse } from 'node:path';
import { Refusal } from '../../text/refusal.js';
import { type Connection, versionOf } from '../connection.js';
import { applyMigrations, MIGRATIONS } from '../migrations.js';
import { backUp } from './backup.js';

/** `game.v1.sqlite` beside `game.sqlite`, or the next free name after it. */
function copyPath(path: string, version: number, number: number = 1): string {
  const { dir, name, ext } = parse(path);
  const copy = format({ dir, name: `${name}.v${version}${number > 1 ? `-${number}` : ''}`, ext });
  return existsSync(copy) ? copyPath(path, version, number + 1) : copy;
}

/** Brings the file up to date in one transaction. Returns where the old version was copied first, if there was one. */
export function migrate(db: Connection, path: string): string | undefined {
  const version = versionOf(db);
  if (version === MIGRATIONS.length) return undefined;
  if (version === 0) return void applyMigrations(db);

  const copy = copyPath(path, version);
  try {
    backUp(db, copy);
    applyMigrations(db);
    return copy;
  } catch (error) {
    if (versionOf(db) !== version) return copy;
    // The file is as it was, and a host that restarts the bot again and again would fill the disk with copies.
    rmSync(copy, { force: true });
    throw new Refusal(
      `its migration from version ${version} failed (${error instanceof Error ? error.message : error}), and it was left ` +
        `intact at version ${version}.\nClose whatever else has it open, make room for three times its size, and start again`,
    );
  }
}

import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { codeOf, Refusal } from '../../text/refusal.js';
import { APPLICATION_ID, type Connection } from '../connection.js';

const APPLICATION_ID_AT = 68;

/** Node's own recursive mkdir never returns where a parent takes no children, as under /proc. */
function makeFolder(folder: string): void {
  if (existsSync(folder) || folder === dirname(folder)) return;
  makeFolder(dirname(folder));
  try {
    mkdirSync(folder, { mode: 0o700 });
  } catch (error) {
    // Another start may have made it meanwhile.
    if (codeOf(error) !== 'EEXIST') throw error;
  }
}

/** An empty file that its owner alone can read, since a database holds every secret. SQLite's log takes the same mode. */
export function makePrivateFile(path: string): void {
  makeFolder(dirname(path));
  closeSync(openSync(path, 'a', 0o600));
}

/** Copies one consistent moment of a database that may be in use, into a single new file. */
export function backUp(db: Connection, target: string): void {
  if (existsSync(target)) throw new Refusal('it already exists, and a backup never overwrites. Choose a new name');
  // Under another name until it is whole, so that a full disk leaves nothing that looks like a backup.
  const partial = `${target}.${process.pid}.partial`;
  makePrivateFile(partial);
  try {
    db.pragma('synchronous = FULL');
    db.prepare('VACUUM INTO ?').run(partial);
    renameSync(partial, target);
  } finally {
    rmSync(partial, { force: true });
  }
}

function isGame(path: string): boolean {
  const header = Buffer.alloc(APPLICATION_ID_AT + 4);
  try {
    if (!statSync(path).isFile()) return false;
    const file = openSync(path, 'r');
    readSync(file, header);
    closeSync(file);
  } catch {
    // What this user cannot read is no backup of theirs.
    return false;
  }
  return header.readUInt32BE(APPLICATION_ID_AT) === APPLICATION_ID;
}

/** The newest game in the folder of `path`, or in a folder of backups there, whatever it was named. */
export function newestBackupBeside(path: string): string | undefined {
  const inside = (folder: string): string[] => readdirSync(folder).map((name) => join(folder, name));
  return inside(dirname(path))
    .flatMap((each) => (/backups?$/i.test(each) && statSync(each).isDirectory() ? inside(each) : each))
    .filter((each) => !each.endsWith('.partial') && isGame(each))
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs)[0];
}

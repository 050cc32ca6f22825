// Names and finds the copies of a database. They all live in one folder, and a copy of `game.sqlite` is called
// `game.<reason>-<time in UTC>.sqlite`. A file that is named otherwise is the host's own, and is never deleted.
import { existsSync, readdirSync, renameSync, rmSync, statSync, utimesSync } from 'node:fs';
import { basename, dirname, join, parse, resolve } from 'node:path';
import { kindOfFile } from './header.js';
import { asOwnerOf, makeFolder } from './private-file.js';

const REASONS = ['daily', 'before-upgrade', 'before-restore', 'before-prune', 'rescued'] as const;
export type CopyReason = (typeof REASONS)[number];
const LABEL = new RegExp(`\\.(${REASONS.join('|')})-(\\d{4}-\\d\\d-\\d\\d)(T[\\d-]+Z)?(?=\\.[^.]*$|$)`);
/**
 * This pattern matches the endings of a copy's extra files: SQLite's own, and the one used while the copy is
 * unfinished.
 */
const PART = /(\.\d+\.partial)?(-wal|-shm|-journal)?$/;
/** This pattern matches the names of the copies that version 1.2 kept beside the database. */
const OLD_LABEL = /\.(v\d+(-\d+)?|(before-restore|restoring)-[\dT-]+Z)(?=\.[^.]*$|$)/;

export interface DatabaseCopy {
  readonly file: string;
  /** This says why the bot made the copy. A backup that the host named has no `reason`. */
  readonly reason?: CopyReason;
  readonly takenAt: number;
  /** These are the paths of all the copy's files that exist. */
  readonly parts: readonly string[];
}

export function copiesFolder(path: string): string {
  return join(dirname(path), 'backups');
}

/**
 * Returns the path for a new copy. A daily copy is named by its day alone, so that restarts do not make extra copies
 * and push out older ones.
 */
export function copyPath(path: string, reason: CopyReason, at: number = Date.now()): string {
  const { name, ext } = parse(path);
  const time = new Date(at).toISOString().replace(/[:.]/g, '-');
  return join(copiesFolder(path), `${name}.${reason}-${reason === 'daily' ? time.slice(0, 10) : time}${ext}`);
}

/**
 * Returns the name that a copy has until it is complete, so that a full disk leaves nothing that looks like a backup.
 */
export function unfinishedPath(target: string, pid: number): string {
  return `${target}.${pid}.partial`;
}

/** Groups the files of a folder by the copy that they are part of. A folder that cannot be read has none. */
function filesByCopy(folder: string): Map<string, string[]> {
  const copies = new Map<string, string[]>();
  try {
    for (const part of readdirSync(folder).map((name) => join(folder, name)))
      copies.set(part.replace(PART, ''), [...(copies.get(part.replace(PART, '')) ?? []), part]);
  } catch {}
  return copies;
}

function copyOf(path: string, file: string, parts: readonly string[]): DatabaseCopy | undefined {
  const changedAt = statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
  const [label, word, day] = basename(file).match(LABEL) ?? [];
  if (!label) return kindOfFile(file) === 'other' ? undefined : { file, takenAt: changedAt, parts };
  // Two games may share a folder, so a copy must have this database's name.
  if (basename(file).replace(label, '') !== basename(path)) return undefined;
  // The day in the name limits the copy's age, because copying a file from another machine resets its modification
  // time.
  const takenAt = Math.min(changedAt, Date.parse(`${day}T23:59:59Z`) || changedAt);
  return { file, reason: REASONS.find((reason) => reason === word), takenAt, parts };
}

/** Returns the database's copies in `folder`, newest first. */
export function copiesOf(path: string, folder: string = copiesFolder(path)): DatabaseCopy[] {
  return [...filesByCopy(folder)]
    .flatMap(([file, parts]) => (resolve(file) !== resolve(path) && copyOf(path, file, parts)) || [])
    .sort((a, b) => b.takenAt - a.takenAt || b.file.localeCompare(a.file));
}

/**
 * Lists the backups that a host could restore, best first. It also looks in `backups` in the working folder, which the
 * manual suggests.
 */
export function backupsOf(path: string): DatabaseCopy[] {
  const wasReplaced = ({ reason }: DatabaseCopy): number => Number(reason === 'before-restore');
  return [...copiesOf(path), ...copiesOf(path, 'backups')]
    .filter(({ file }) => existsSync(file))
    .sort((a, b) => wasReplaced(a) - wasReplaced(b) || b.takenAt - a.takenAt);
}

/** Deletes the unfinished copies that a killed process left behind. */
export function removeUnfinished(path: string, reason: CopyReason): void {
  const parts = copiesOf(path).flatMap((copy) => (copy.reason === reason ? copy.parts : []));
  for (const part of parts) if (/\.partial(-journal)?$/.test(part)) rmSync(part, { force: true });
}

/**
 * Moves a database's files into the folder of copies, where they are kept for 30 days from now. Returns their new
 * paths.
 */
export function setAside(path: string, file: string, parts: readonly string[], copy: string): string[] {
  asOwnerOf(path, copiesFolder(path), () => makeFolder(copiesFolder(path)));
  return parts.map((part) => {
    const moved = copy + part.slice(file.length);
    renameSync(part, moved);
    utimesSync(moved, new Date(), new Date());
    return moved;
  });
}

/** Moves the copies that version 1.2 left beside the database into the folder of copies, so that they expire too. */
export function gatherOldCopies(path: string): void {
  // The clock is read once. If it moved on between two copies, they could get one name and one would be lost.
  const now = Date.now();
  for (const [index, [file, parts]] of [...filesByCopy(dirname(path))].entries()) {
    const label = basename(file).match(OLD_LABEL)?.[0];
    if (!label || basename(file).replace(label, '') !== basename(path)) continue;
    const reason = label.startsWith('.v') ? 'before-upgrade' : 'before-restore';
    // An upgrade's copy is never played on, so a played file with such a name is a second game.
    if (reason === 'before-upgrade' && kindOfFile(file) === 'played') continue;
    setAside(path, file, parts, copyPath(path, reason, now - index));
  }
}

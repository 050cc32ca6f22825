// Names and finds the copies of a database. They all live in one folder, and a copy of `game.sqlite` is called
// `game.<reason>-<time in UTC>.sqlite`. A file that is named otherwise is the host's own, and is never deleted.
import { existsSync, readdirSync, renameSync, rmSync, statSync, utimesSync } from 'node:fs';
import { basename, dirname, join, parse, resolve } from 'node:path';
import { kindOfFile } from './header.js';
import { asOwnerOf, makeFolder } from './private-file.js';

const REASONS = ['daily', 'before-upgrade', 'before-restore', 'before-prune', 'rescued'] as const;
export type CopyReason = (typeof REASONS)[number];
const LABEL = new RegExp(`\\.(${REASONS.join('|')})-(\\d{4}-\\d\\d-\\d\\d)(T[\\d-]+Z)?(?=\\.[^.]*$|$)`);
/** Matches the ending of a file that belongs to a copy: one of SQLite's own, or the copy while it is unfinished. */
const PART = /(\.\d+\.partial)?(-wal|-shm|-journal)?$/;
/** Version 1.2 kept these copies beside the database. */
const OLD_LABEL = /\.(v\d+(-\d+)?|(before-restore|restoring)-[\dT-]+Z)(?=\.[^.]*$|$)/;

export interface Copy {
  readonly file: string;
  /** Why the bot made this copy. A backup that the host named has no `reason`. */
  readonly reason?: CopyReason;
  readonly takenAt: number;
  /** Every file of the copy that exists. */
  readonly parts: readonly string[];
}

export function copiesFolder(path: string): string {
  return join(dirname(path), 'backups');
}

/** A daily copy is named by its day alone, so that restarts take no more of them and never push out the older ones. */
export function copyPath(path: string, reason: CopyReason, at: number = Date.now()): string {
  const { name, ext } = parse(path);
  const time = new Date(at).toISOString().replace(/[:.]/g, '-');
  return join(copiesFolder(path), `${name}.${reason}-${reason === 'daily' ? time.slice(0, 10) : time}${ext}`);
}

/** A copy has this name until it is whole, so that a full disk leaves nothing that looks like a backup. */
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

function copyOf(path: string, file: string, parts: readonly string[]): Copy | undefined {
  const changedAt = statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
  const [label, word, day] = basename(file).match(LABEL) ?? [];
  if (!label) return kindOfFile(file) === 'other' ? undefined : { file, takenAt: changedAt, parts };
  // Two games may share a folder, and neither is the other's backup.
  if (basename(file).replace(label, '') !== basename(path)) return undefined;
  // Copying a file from another machine renews its time, but not the day in its name.
  const takenAt = Math.min(changedAt, Date.parse(`${day}T23:59:59Z`) || changedAt);
  return { file, reason: REASONS.find((reason) => reason === word), takenAt, parts };
}

/** Returns the database's copies in `folder`, newest first. */
export function copiesOf(path: string, folder: string = copiesFolder(path)): Copy[] {
  return [...filesByCopy(folder)]
    .flatMap(([file, parts]) => (resolve(file) !== resolve(path) && copyOf(path, file, parts)) || [])
    .sort((a, b) => b.takenAt - a.takenAt || b.file.localeCompare(a.file));
}

/** Returns what a host would restore, best first. The manual has long suggested `backups` in the working folder too. */
export function backupsOf(path: string): Copy[] {
  const wasReplaced = ({ reason }: Copy): number => Number(reason === 'before-restore');
  return [...copiesOf(path), ...copiesOf(path, 'backups')]
    .filter(({ file }) => existsSync(file))
    .sort((a, b) => wasReplaced(a) - wasReplaced(b) || b.takenAt - a.takenAt);
}

/** Deletes what a kill left of copies in the making. */
export function removeUnfinished(path: string, reason: CopyReason): void {
  const parts = copiesOf(path).flatMap((copy) => (copy.reason === reason ? copy.parts : []));
  for (const part of parts) if (/\.partial(-journal)?$/.test(part)) rmSync(part, { force: true });
}

/** Moves a database's files into the folder of copies, where their 30 days begin now. Returns their new names. */
export function setAside(path: string, file: string, parts: readonly string[], copy: string): string[] {
  asOwnerOf(path, copiesFolder(path), () => makeFolder(copiesFolder(path)));
  return parts.map((part) => {
    const moved = copy + part.slice(file.length);
    renameSync(part, moved);
    utimesSync(moved, new Date(), new Date());
    return moved;
  });
}

/** Brings the copies that version 1.2 left beside the database under the one rule, so that they expire too. */
export function gatherOldCopies(path: string): void {
  for (const [index, [file, parts]] of [...filesByCopy(dirname(path))].entries()) {
    const label = basename(file).match(OLD_LABEL)?.[0];
    if (!label || basename(file).replace(label, '') !== basename(path)) continue;
    const reason = label.startsWith('.v') ? 'before-upgrade' : 'before-restore';
    // An upgrade's copy is never played on, so a played file with such a name is a second game.
    if (reason === 'before-upgrade' && kindOfFile(file) === 'played') continue;
    setAside(path, file, parts, copyPath(path, reason, Date.now() - index));
  }
}

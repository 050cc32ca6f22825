// The copies that Pedhétl makes of a database: what each is called, and how to find them again.

import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join, parse, relative, resolve } from 'node:path';
import { kindOfFile, logOf } from './header.js';

/** A copy of `game.sqlite` is `game.<label>.sqlite`. Nothing that is named otherwise is ever deleted. */
const KINDS = {
  daily: { folder: 'backups', label: 'daily-\\d{4}-\\d\\d-\\d\\d' },
  prune: { folder: 'backups', label: 'before-prune-[\\dT-]+Z' },
  upgrade: { folder: '', label: 'v\\d+(-\\d+)?' },
  setAside: { folder: '', label: 'before-restore-[\\dT-]+Z' },
  restoring: { folder: '', label: 'restoring-[\\dT-]+Z' },
} as const;

type Kind = keyof typeof KINDS;

const UNFINISHED = /\.\d+\.partial(-journal)?$/;
const ANY_LABEL = new RegExp(
  `\\.(${Object.values(KINDS)
    .map(({ label }) => label)
    .join('|')})(?=\\.[^.]*$|$)`,
);

export function copyPath(path: string, kind: Kind, label: string): string {
  const { dir, name, ext } = parse(path);
  return join(dir, KINDS[kind].folder, `${name}.${label}${ext}`);
}

/** A copy has this name until it is whole, so that a full disk leaves nothing that looks like a backup. */
export function unfinishedPath(target: string, pid: number): string {
  return `${target}.${pid}.partial`;
}

/** For a label: the time in UTC, as any system takes it in a file's name. */
export function timeLabel(): string {
  return new Date().toISOString().replace(/[:.]/g, '-');
}

/** Nothing, where there is no such folder or it cannot be read. */
function filesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
      .sort()
      .map((name) => join(folder, name));
  } catch {
    return [];
  }
}

function isCopy(file: string, path: string, kind: Kind): boolean {
  const label = basename(file).match(ANY_LABEL)?.[1] ?? '';
  return new RegExp(`^${KINDS[kind].label}$`).test(label) && file === copyPath(path, kind, label);
}

export function folderOf(path: string, kind: Kind): string {
  return join(dirname(path), KINDS[kind].folder);
}

/** Oldest first. */
export function copiesOf(path: string, kind: Kind): string[] {
  return filesIn(folderOf(path, kind)).filter((file) => isCopy(file, path, kind));
}

/** Those that stay until the host deletes them, and that /forget does not reach. */
export function lastingCopies(path: string): string[] {
  const copies = (['upgrade', 'setAside', 'restoring', 'prune'] as const).flatMap((kind) => copiesOf(path, kind));
  return copies.flatMap((copy) => [copy, logOf(copy)]).filter((file) => existsSync(file));
}

/** Deletes what a kill left of copies in the making. */
export function removeUnfinished(path: string, kind: Kind): void {
  for (const file of filesIn(folderOf(path, kind))) {
    if (UNFINISHED.test(file) && isCopy(file.replace(UNFINISHED, ''), path, kind)) rmSync(file, { force: true });
  }
}

/** A daily one goes by the day in its name, since copying it from another machine renews its time. */
export function takenAt(backup: string): number {
  const day = basename(backup).match(/\.daily-([\d-]{10})/)?.[1];
  return Math.min(statSync(backup).mtimeMs, Date.parse(`${day}T23:59:59Z`) || Number.POSITIVE_INFINITY);
}

/** Two games may share a folder, and neither is the other's backup. */
function isAnotherGames(file: string, path: string): boolean {
  const name = basename(file);
  if (ANY_LABEL.test(name)) return name.replace(ANY_LABEL, '') !== basename(path);
  return kindOfFile(file) === 'played' && !/ba(ck|k)|copy/i.test(relative(dirname(path), file));
}

/** The newest backup, whoever made it: beside the database, or in a folder of backups there or in the working folder. */
export function newestBackup(path: string): string | undefined {
  const beside = filesIn(dirname(path));
  const folders = [...beside, ...filesIn('.')].filter((each) => /backups?$/i.test(each));
  return [...beside, ...folders.flatMap(filesIn)]
    .filter((file) => resolve(file) !== resolve(path) && !UNFINISHED.test(file) && !isCopy(file, path, 'setAside'))
    .filter((file) => isCopy(file, path, 'daily') || (kindOfFile(file) !== 'other' && !isAnotherGames(file, path)))
    .sort((a, b) => takenAt(b) - takenAt(a))[0];
}

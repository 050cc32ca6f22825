import { existsSync, readFileSync, readlinkSync, realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { config } from 'dotenv';
import { Refusal } from '../text/refusal.js';
import { parsePort } from './listen.js';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'];

export interface Settings {
  readonly DISCORD_TOKEN?: string;
  readonly DATABASE_PATH: string;
  readonly BACKUPS: number;
  readonly LOG_LEVEL: string;
  readonly DISCORD_API_URL?: string;
  readonly PAGE_URL?: string;
  readonly HEALTH_PORT?: number;
}

export function readEnvFile(): Readonly<Record<string, string>> {
  const { parsed = {}, error } = config({ quiet: true });
  // Windows PowerShell writes UTF-16, in which every other byte is zero and dotenv finds no settings.
  if (!error && readFileSync('.env').includes(0)) {
    throw new Refusal(
      '.env must be saved as UTF-8, and this one is not: PowerShell’s > writes UTF-16.\n' +
        'Open it in Notepad, and use Save As with the encoding UTF-8.',
    );
  }
  return parsed;
}

/** Returns a setting from the environment, or else from the .env file. A blank value counts as unset. */
export function settingValue(name: string, file: Readonly<Record<string, string>>): string | undefined {
  return process.env[name]?.trim() || file[name]?.trim() || undefined;
}

/**
 * Reads every setting. An invalid one is treated as unset and listed in `faults`, without its value, which might be the
 * token.
 */
export function settingsFrom(file: Readonly<Record<string, string>>): { settings: Settings; faults: string[] } {
  const faults: string[] = [];
  function read<T>(name: keyof Settings, parse: (text: string) => T | undefined, fix: string): T | undefined {
    const text = settingValue(name, file);
    const value = text === undefined ? undefined : parse(text);
    if (text !== undefined && value === undefined) faults.push(`${name} is not valid. ${fix}`);
    return value;
  }
  const address = (name: keyof Settings): string | undefined =>
    read(name, addressIn, 'Give a full http or https address, or leave it blank.');
  const level = (text: string): string | undefined => LOG_LEVELS.find((each) => each === text.toLowerCase());
  const settings = {
    DISCORD_TOKEN: settingValue('DISCORD_TOKEN', file),
    DATABASE_PATH: linkFollowed(settingValue('DATABASE_PATH', file) ?? 'data/pedhetl.sqlite'),
    BACKUPS: read('BACKUPS', numberIn, 'Give how many daily backups to keep, or 0 for none.') ?? 7,
    LOG_LEVEL: read('LOG_LEVEL', level, `Set it to one of ${LOG_LEVELS.join(', ')}.`) ?? 'info',
    DISCORD_API_URL: address('DISCORD_API_URL')?.replace(/\/+$/, ''),
    PAGE_URL: address('PAGE_URL'),
    HEALTH_PORT: read(
      'HEALTH_PORT',
      (text) => parsePort(text) || undefined,
      'Give a port from 1 to 65535, or leave it blank.',
    ),
  };
  return { settings, faults };
}

/**
 * Returns the target of a symbolic link, even if that is missing. SQLite keeps its log beside the target, so backups go
 * there too.
 */
function linkFollowed(path: string): string {
  try {
    const target = resolve(dirname(path), readlinkSync(path));
    return existsSync(target) ? realpathSync(target) : target;
  } catch {
    return path;
  }
}

function addressIn(text: string): string | undefined {
  return /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text).href : undefined;
}

function numberIn(text: string): number | undefined {
  return /^\d+$/.test(text) ? Number(text) : undefined;
}

export function readSettings(): Settings {
  const { settings, faults } = settingsFrom(readEnvFile());
  if (faults.length > 0) throw new Refusal(faults.join('\n'));
  return settings;
}

export function requireToken({ DISCORD_TOKEN }: Settings): string {
  const token = DISCORD_TOKEN?.replace(/^Bot\s+/i, '');
  if (token && /^[\x21-\x7e]+$/.test(token)) return token;
  throw new Refusal(
    `DISCORD_TOKEN ${token ? 'has a space or a stray character in it' : 'is not set'}.\n` +
      'Copy the token from the Bot page at https://discord.com/developers/applications into .env, as DISCORD_TOKEN=…',
  );
}

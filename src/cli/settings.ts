import { readFileSync } from 'node:fs';
import { config } from 'dotenv';
import { Refusal } from '../text/refusal.js';
import { joined } from '../text/words.js';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'];

export interface Settings {
  readonly DISCORD_TOKEN?: string;
  readonly DATABASE_PATH: string;
  readonly LOG_LEVEL: string;
  readonly DISCORD_API_URL?: string;
  readonly PAGE_URL?: string;
}

function readEnvFile(): Readonly<Record<string, string>> {
  const { parsed = {}, error } = config({ quiet: true });
  // Every other byte of UTF-16, as Windows PowerShell writes it, is a zero, and dotenv finds nothing in it.
  if (!error && readFileSync('.env').includes(0)) {
    throw new Refusal(
      '.env must be saved as UTF-8, and this one is not: PowerShell’s > writes UTF-16.\n' +
        'Open it in Notepad, and use Save As with the encoding UTF-8.',
    );
  }
  return parsed;
}

function isAddress(url: string | undefined): boolean {
  return url === undefined || (/^https?:\/\//i.test(url) && URL.canParse(url));
}

/** From the environment, then from `.env` in the working folder. A blank value is as good as none. */
export function readSettings(): Settings {
  const file = readEnvFile();
  const given = (name: keyof Settings): string | undefined =>
    process.env[name]?.trim() || file[name]?.trim() || undefined;
  const level = given('LOG_LEVEL')?.toLowerCase() ?? 'info';
  const addressFault = (name: keyof Settings): string | false =>
    !isAddress(given(name)) && `${name} is not valid. Give a full http or https address, or leave it blank.`;
  const faults = joined(
    '\n',
    !LOG_LEVELS.includes(level) && `LOG_LEVEL is not valid. Set it to one of ${LOG_LEVELS.join(', ')}.`,
    addressFault('DISCORD_API_URL'),
    addressFault('PAGE_URL'),
  );
  if (faults) throw new Refusal(faults);
  const page = given('PAGE_URL');
  return {
    DISCORD_TOKEN: given('DISCORD_TOKEN'),
    DATABASE_PATH: given('DATABASE_PATH') ?? 'data/pedhetl.sqlite',
    LOG_LEVEL: level,
    DISCORD_API_URL: given('DISCORD_API_URL'),
    PAGE_URL: page && new URL(page).href,
  };
}

export function requireToken({ DISCORD_TOKEN }: Settings): string {
  const token = DISCORD_TOKEN?.replace(/^Bot\s+/i, '');
  if (token && /^[\x21-\x7e]+$/.test(token)) return token;
  throw new Refusal(
    `DISCORD_TOKEN ${token ? 'has a space or a stray character in it' : 'is not set'}.\n` +
      'Copy the token from the Bot page at https://discord.com/developers/applications into .env, as DISCORD_TOKEN=…',
  );
}

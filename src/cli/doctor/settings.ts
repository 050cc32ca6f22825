// Finds mistakes in the settings that the bot itself tolerates. It never prints a setting's value.

import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { codeOf } from '../../text/refusal.js';
import { nearestSpellings } from '../../text/search.js';
import { type Settings, settingValue } from '../settings.js';
import { type DoctorFinding, faultFinding, noteFinding } from './findings.js';

type EnvFile = Readonly<Record<string, string>>;

/** Other bots use these names for the same settings, so a host may have typed one by mistake. */
const OTHER_NAMES: Readonly<Record<string, RegExp>> = {
  DISCORD_TOKEN: /^((DISCORD_?)?(BOT_?)?|CLIENT_|APP_)TOKEN$/i,
  DATABASE_PATH: /^(DATABASE|DB|SQLITE)(_(PATH|FILE|URL))?$/i,
  HEALTH_PORT: /^PORT$/i,
};
const QUOTE_AT_AN_END = /^["'`“”‘’]|["'`“”‘’]$/;
/** Only short keys are printed, because a longer one may be a token that was pasted on a line of its own. */
const PRINTABLE_KEY = /^\w{1,30}$/;

function unreadableFile(): DoctorFinding[] {
  try {
    readFileSync('.env');
    return [];
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return [];
    return [
      faultFinding(
        `${resolve('.env')} cannot be read (${codeOf(error)}), so it is ignored. Make it a file that this user can read.`,
      ),
    ];
  }
}

function strayKeys(file: EnvFile, names: readonly string[]): DoctorFinding[] {
  const known = names.map((name) => ({ name, key: name.toLowerCase() }));
  const otherToken = Object.keys(process.env).filter((key) => OTHER_NAMES.DISCORD_TOKEN?.test(key));
  const keys = new Set([...Object.keys(file), ...(settingValue('DISCORD_TOKEN', file) ? [] : otherToken)]);
  return [...keys]
    .filter((key) => !names.includes(key) && PRINTABLE_KEY.test(key))
    .map((key) => {
      const meant = names.find((name) => OTHER_NAMES[name]?.test(key)) ?? nearestSpellings(known, key, 1)[0]?.name;
      return meant && !settingValue(meant, file)
        ? faultFinding(`${key} is not a setting, so it is ignored. Rename it to ${meant}.`)
        : noteFinding(`${key} is not one of Pedhétl’s settings.`);
    });
}

export function settingMistakes(file: EnvFile, settings: Settings): DoctorFinding[] {
  const names = Object.keys(settings);
  const isOverridden = (name: string): boolean =>
    Boolean(file[name]?.trim()) && settingValue(name, file) !== file[name]?.trim();
  return [
    ...unreadableFile(),
    ...strayKeys(file, names),
    ...names
      .filter((name) => QUOTE_AT_AN_END.test(settingValue(name, file) ?? ''))
      .map((name) => faultFinding(`${name} has a quotation mark as part of its value. Take the quotes away.`)),
    ...names
      .filter(isOverridden)
      .map((name) => noteFinding(`${name} is also set in the environment, which wins over .env.`)),
  ];
}

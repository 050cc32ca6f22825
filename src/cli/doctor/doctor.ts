// `pedhetl doctor` checks everything that the bot needs, and changes nothing.

import { Refusal, unlessRefused } from '../../text/refusal.js';
import { count } from '../../text/words.js';
import { readEnvFile, settingsFrom } from '../settings.js';
import { VERSION } from '../version.js';
import { checkDiscord } from './discord.js';
import { checkBackups, checkDatabase, checkDisk } from './files.js';
import { faultFinding, okFinding, runCheck } from './findings.js';
import { checkChart, checkJob } from './jobs.js';
import { settingMistakes } from './settings.js';

export async function doctorSubcommand(): Promise<void> {
  let faults = 0;
  const check = runCheck(() => faults++);
  console.log(`Pedhétl ${VERSION}, on Node ${process.version} and ${process.platform}\n`);

  const file = unlessRefused(readEnvFile, (refusal) => refusal);
  const values = file instanceof Refusal ? {} : file;
  const { settings, faults: invalid } = settingsFrom(values);
  await check('Settings', () => {
    if (file instanceof Refusal) throw file;
    const found = [...invalid.map(faultFinding), ...settingMistakes(values, settings)];
    return found.length > 0 ? found : [okFinding('Nothing is amiss.')];
  });
  await check('Database', () => checkDatabase(settings));
  await check('Disk', () => checkDisk(settings));
  await check('Backups', () => checkBackups(settings));
  await check('Jobs', checkJob);
  await check('Charts', checkChart);
  await checkDiscord(settings, check);

  console.log(faults > 0 ? `\n${count(faults, 'fault')} to mend.` : '\nAll is well.');
  if (faults > 0) process.exitCode = 1;
}

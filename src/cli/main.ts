#!/usr/bin/env node
import { Command } from 'commander';
import { Refusal } from '../text/refusal.js';
import { loadWithSmallHeap } from './heap.js';
import { stopWithNpmShell } from './npm-shell.js';
import { readSettings, type Settings } from './settings.js';
import { DATABASE_FORMAT, VERSION } from './version.js';

const HOW_TO_CONNECT = `No DISCORD_TOKEN is set, so this is the local table. To play in Discord:
  1. Make an application at https://discord.com/developers/applications, and copy the token from its Bot page.
  2. Put DISCORD_TOKEN=<the token> in a file named .env in this folder, and start again.
`;

async function runBot(settings: Settings): Promise<void> {
  return (await loadWithSmallHeap(() => import('./bot.js'))).botSubcommand(settings);
}

// Each subcommand loads its own code, so that the local table never waits for discord.js.
const program = new Command('pedhetl')
  .description('Magic for tabletop games. With DISCORD_TOKEN set this runs the bot, and without it the local table.')
  .version(`${VERSION}\ndatabase format ${DATABASE_FORMAT}`)
  .showHelpAfterError(
    'Run "pedhetl --help" for the commands: bot, play, web, verify, doctor, backup, restore and prune.',
  )
  .helpCommand(true)
  .action(async () => {
    const settings = readSettings();
    if (settings.DISCORD_TOKEN) return runBot(settings);
    console.log(HOW_TO_CONNECT);
    return (await import('./play.js')).localTable(settings);
  });

program
  .command('bot')
  .description('run the Discord bot')
  .action(() => runBot(readSettings()));

program
  .command('play')
  .description('play at a local table, in this terminal or from piped lines')
  .option('--seed <seed>', 'repeatable dice, on a game that is not saved')
  .action(async ({ seed }: { seed?: string }) => (await import('./play.js')).localTable(readSettings(), seed));

program
  .command('web')
  .description('play in a browser, and check dice there')
  .option('--port <N>', 'where to serve the page, on 127.0.0.1', '4166')
  .action(async ({ port }: { port: string }) => (await import('./web.js')).servePage(port));

program
  .command('verify <FILE>')
  .description('check the dice in an exported journal')
  .action(async (file: string) => (await import('./verify.js')).verifyFile(file));

program
  .command('doctor')
  .description('check the settings, the database and Discord, and say how to mend each fault')
  .action(async () => (await import('./doctor/doctor.js')).doctorSubcommand());

program
  .command('backup <FILE>')
  .description('copy the database safely, even while the bot runs')
  .action(async (file: string) => (await import('./backup.js')).backupSubcommand(readSettings(), file));

program
  .command('restore <FILE>')
  .description('put a backup in the database’s place, while the bot is stopped')
  .action(async (file: string) => (await import('./restore.js')).restoreFile(readSettings(), file));

program
  .command('prune')
  .description('list the servers that the bot has left')
  .option('--yes', 'back up, and erase their tables')
  .action(async ({ yes = false }: { yes?: boolean }) =>
    (await import('./prune.js')).pruneDepartedServers(readSettings(), yes),
  );

// Writing fails once a reader such as `head` has closed the pipe, which must not crash the game.
process.stdout.on('error', () => {});

stopWithNpmShell();

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Refusal ? error.message : error);
  process.exitCode = 1;
}
// discord.js's timers can outlive the bot, so exit outright, once the output has drained.
process.stdout.write('', () => process.exit());

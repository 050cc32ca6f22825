import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { pedhetl, scratch } from '../support/process.js';

const TOKEN = { DISCORD_TOKEN: 'some.s3cr3t' };

function expectBriefFailure({ status, stdout, stderr }, cause) {
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(cause);
  expect(stderr.trim().split('\n').length).toBeLessThanOrEqual(2);
  expect(stderr).not.toContain('s3cr3t');
}

it.each([
  [{}, /DISCORD_TOKEN is not set/],
  [{ DISCORD_TOKEN: '  ' }, /DISCORD_TOKEN is not set/],
  [{ DISCORD_TOKEN: 'some\ns3cr3t' }, /DISCORD_TOKEN has a space/],
  [{ ...TOKEN, LOG_LEVEL: 'loud' }, /LOG_LEVEL.*debug, info/],
  [{ ...TOKEN, BACKUPS: 'daily' }, /BACKUPS.*how many/],
  [{ ...TOKEN, HEALTH_PORT: 'some.s3cr3t' }, /HEALTH_PORT.*1 to 65535/],
  [{ ...TOKEN, DISCORD_API_URL: 'localhost' }, /DISCORD_API_URL.*http/],
  [{ ...TOKEN, DATABASE_PATH: '/dev/null/game.sqlite' }, /DATABASE_PATH.*\nSet DATABASE_PATH/],
  [{ ...TOKEN, DATABASE_PATH: '/proc/nowhere/game.sqlite' }, /DATABASE_PATH.*\nSet DATABASE_PATH/],
  [{ ...TOKEN, DATABASE_PATH: '.' }, /DATABASE_PATH.*\nSet DATABASE_PATH/],
])('the bot names the setting and the fix for %j', (env, cause) =>
  expectBriefFailure(pedhetl(['bot'], { env }), cause),
);

it('falls back to the local table with the example settings, after saying how to connect', () => {
  const cwd = scratch();
  copyFileSync('.env.example', join(cwd, '.env'));
  const { status, stdout } = pedhetl([], { cwd, input: '/roll dice:1\n' });
  expect([status, stdout]).toEqual([0, expect.stringMatching(/DISCORD_TOKEN=.*Dice \(1\)/s)]);
});

describe('a file that cannot be trusted', () => {
  const sql = (statement) => (path) => new Database(path).exec(statement).close();
  const overwrite = (start, end) => (path) => writeFileSync(path, readFileSync(path).fill(0xab, start, end));

  it.each([
    ['newer', sql('PRAGMA user_version = 999'), /newer Pedhétl.*Upgrade/],
    ['another program’s', sql('PRAGMA user_version = 0; PRAGMA application_id = 0'), /another program/],
    ['no database', overwrite(0, 100), /corrupt.*backup/],
    ['damaged deep inside', overwrite(16_384, 40_000), /corrupt.*backup/],
  ])('is refused untouched when it is %s', (_, spoil, cause) => {
    const cwd = scratch();
    const path = join(cwd, 'game.sqlite');
    copyFileSync('test/fixtures/v1/game.db', path);
    spoil(path);
    const before = readFileSync(path);
    for (const args of [['bot'], ['play'], ['backup', 'copy.sqlite']]) {
      expectBriefFailure(pedhetl(args, { cwd, env: { ...TOKEN, DATABASE_PATH: path } }), cause);
    }
    expect([readFileSync(path).equals(before), readdirSync(cwd)]).toEqual([true, ['game.sqlite']]);
  });
});

it('gives the rebuild command when SQLite was built for another Node', () => {
  const hook = join(scratch(), 'other-node.cjs');
  const error = "Object.assign(new Error('compiled using NODE_MODULE_VERSION 127'), { code: 'ERR_DLOPEN_FAILED' })";
  writeFileSync(hook, `process.dlopen = () => { throw ${error}; };`);
  expectBriefFailure(pedhetl(['play'], { node: ['-r', hook] }), /npm rebuild better-sqlite3/);
});

it('backs up nothing where there is no database, and makes none', () => {
  const run = pedhetl(['backup', 'copy.sqlite']);
  expectBriefFailure(run, /no database at.*DATABASE_PATH/);
  expect(readdirSync(run.cwd)).toEqual([]);
});

it.each([0, 1])(
  'stops at a database of %i bytes when backups are in its folder of backups, and names the newest',
  (size) => {
    const cwd = scratch();
    const env = { ...TOKEN, DATABASE_PATH: 'game.sqlite' };
    writeFileSync(join(cwd, 'game.sqlite'), 'S'.repeat(size));
    expectBriefFailure(pedhetl(['backup', 'copy.sqlite'], { cwd, env }), /is empty/);
    mkdirSync(join(cwd, 'backups'));
    for (const [name, time] of [
      ['backups/tuesday', 2000],
      ['backups/monday.bak', 1000],
    ]) {
      copyFileSync('test/fixtures/v1/game.db', join(cwd, name));
      utimesSync(join(cwd, name), time, time);
    }
    for (const args of [['bot'], ['play'], ['backup', 'copy.sqlite']])
      expectBriefFailure(pedhetl(args, { cwd, env }), /newest is backups.tuesday/);
    expect(readFileSync(join(cwd, 'game.sqlite'))).toHaveLength(size);
  },
);

it('says that a UTF-16 .env must be saved as UTF-8', () => {
  const cwd = scratch();
  writeFileSync(join(cwd, '.env'), '\ufeffDISCORD_TOKEN=some.s3cr3t\r\n', 'utf16le');
  expectBriefFailure(pedhetl([], { cwd }), /must be saved as UTF-8/);
});

describe('a database that has gone', () => {
  function afterLosing(...backups) {
    const { cwd } = pedhetl(['play'], { input: '/roll 1\n' });
    for (const backup of backups) pedhetl(['backup', backup], { cwd });
    rmSync(join(cwd, 'data/pedhetl.sqlite'));
    return cwd;
  }

  it.each(['backups/monday.sqlite', 'data/backups/pedhetl.daily-2026-01-01.sqlite', 'data/backups/monday.sqlite'])(
    'is not begun anew while %s is there',
    (backup) => {
      const cwd = afterLosing(backup);
      expectBriefFailure(
        pedhetl(['bot'], { cwd, env: TOKEN }),
        new RegExp(`is missing.*\n.*pedhetl restore ${backup}`),
      );
      expect(existsSync(join(cwd, 'data/pedhetl.sqlite'))).toBe(false);
      writeFileSync(join(cwd, 'data/pedhetl.sqlite'), '');
      expectBriefFailure(pedhetl(['play'], { cwd }), /is empty.*\n.*pedhetl restore/);
    },
  );

  it('is not played on as an empty game, in the terminal either, while a backup holds one', () => {
    const cwd = afterLosing('data/backups/monday.sqlite');
    copyFileSync(join(pedhetl(['play']).cwd, 'data/pedhetl.sqlite'), join(cwd, 'data/pedhetl.sqlite'));
    for (const command of ['bot', 'play'])
      expectBriefFailure(pedhetl([command], { cwd, env: TOKEN }), /is empty.*\n.*pedhetl restore data.backups.monday/);
  });

  it('is begun anew beside another game and its copies', () => {
    const cwd = afterLosing('data/backups/other.daily-2026-01-01.sqlite', 'data/other.v1.sqlite');
    copyFileSync('test/fixtures/v2/game.db', join(cwd, 'data/other.sqlite'));
    expect(pedhetl(['play'], { cwd }).status).toBe(0);
  });
});

it('gives its version, and under that its database format', () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(pedhetl(['--version']).stdout).toBe(`${version}\ndatabase format 4\n`);
});

it('takes neither a set-aside file nor an old daily backup that was just copied for the newest', () => {
  const { cwd } = pedhetl(['play'], { input: '/roll 1\n' });
  const [newer, older] = ['2026-02-01', '2026-01-01'].map((day) => `data/backups/pedhetl.daily-${day}.sqlite`);
  for (const args of [
    ['backup', newer],
    ['backup', older],
    ['restore', older],
  ])
    pedhetl(args, { cwd });
  rmSync(join(cwd, 'data/pedhetl.sqlite'));
  expect(pedhetl(['play'], { cwd }).stderr).toContain(`The newest is ${newer}`);
});

// What a released version stored must open for good. These fixtures are never regenerated.
import { createHash } from 'node:crypto';
import { copyFileSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { MIGRATIONS } from '../../src/store/migrations.js';
import { pedhetl, play, scratch } from '../support/process.js';

const V1 = resolve('test/fixtures/v1');

it('keeps released migrations as they were', () => {
  expect(MIGRATIONS.slice(0, 4).map((sql) => createHash('sha256').update(sql).digest('hex'))).toEqual([
    'e059b720c7ebd3b33cd75f3c9b388295c7f5e86b8813994ae2ef97901d938529',
    '33e0d7fcf2399b41d0d4ea9e18daa4d65139072661beae808fe5bdc77423984f',
    '93e653fbe19bab7fccd199c260b79477b12425a2ecd587340b78a4a6d2be764b',
    '06e8ee56e3d1fde623c4ccd89bfe8628d626d8de2d7ffbf6ef1076dc45eb320d',
  ]);
});

it('opens a version 1 database whole, and plays on', () => {
  const cwd = scratch();
  copyFileSync(join(V1, 'game.db'), join(cwd, 'game.sqlite'));
  const script = [
    'as Ana',
    '/export scenario:The Drowned Tomb',
    '/spell export',
    '/status',
    '/spell list',
    '/cast spell:Fire Dart',
    'as GM',
    '/rest',
  ];
  const { status, stdout } = pedhetl(['play'], {
    cwd,
    env: { DATABASE_PATH: 'game.sqlite' },
    input: script.join('\n'),
  });
  const journal = (path) => JSON.parse(readFileSync(path, 'utf8'));
  expect(status).toBe(0);
  expect(journal(join(cwd, 'journal-the-drowned-tomb.json'))).toMatchObject({
    ...journal(join(V1, 'journal.json')),
    version: 2,
  });
  expect(readFileSync(join(cwd, 'spellbook.csv'), 'utf8')).toBe(readFileSync(join(V1, 'spellbook.csv'), 'utf8'));
  expect(stdout).toMatch(
    /Jakálla · 1 request waiting\nArumél \(Sam\)\n●●●○○ 3 of 5 dice.*asks to add Flight.*50 → 6.*reservoir 3 → 5/s,
  );
});

it('verifies a version 1 journal and imports a version 1 spellbook', () => {
  expect(pedhetl(['verify', join(V1, 'journal.json')]).status).toBe(0);
  expect(play([`/spell import file:${V1}/spellbook.csv`]).stdout).toContain('1 added, 0 replaced, 3 skipped');
});

it('opens a version 2 database whole, with its secrets kept', () => {
  const cwd = scratch();
  copyFileSync('test/fixtures/v2/game.db', join(cwd, 'game.sqlite'));
  const input = ['/table show', 'as Sam', '/status', '/spell list', '/history'].join('\n');
  const { status, stdout } = pedhetl(['play'], { cwd, env: { DATABASE_PATH: 'game.sqlite' }, input });
  expect([status, /Ferryman|Doom/.test(stdout)]).toEqual([0, false]);
  expect(stdout).toMatch(
    /#screen \(secret\).*GMs: GM \(@GM\).*Ley \+20 \(2 casts left\).*66 of 100.*Rest of 10 points.*cast by GM.*damage \d.*#1 🔒/s,
  );
});

it('imports a version 1 campaign whole', () => {
  const cwd = scratch();
  const path = join(V1, 'campaign-file.json');
  const input = `/table import file:${path}\n/table export`;
  expect(pedhetl(['play', '--seed', '1'], { cwd, input }).status).toBe(0);
  expect(JSON.parse(readFileSync(join(cwd, 'campaign.json'), 'utf8'))).toEqual({
    ...JSON.parse(readFileSync(path, 'utf8')),
    requests: [],
  });
});

it('opens a version 4 database whole, and verifies a version 2 journal', () => {
  const cwd = scratch();
  const journal = resolve('test/fixtures/v4/journal.json');
  copyFileSync('test/fixtures/v4/game.db', join(cwd, 'game.sqlite'));
  const input = '/export scenario:The Gate\n/gm panel';
  const { status, stdout } = pedhetl(['play'], { cwd, env: { DATABASE_PATH: 'game.sqlite' }, input });
  const parsed = (path) => JSON.parse(readFileSync(path, 'utf8'));
  expect([status, pedhetl(['verify', journal]).status]).toEqual([0, 0]);
  expect(parsed(join(cwd, 'journal-the-gate.json'))).toMatchObject(parsed(journal));
  expect(stdout).toMatch(
    /9 backfires to narrate · call for level 6.*health 8 of 12 · Wounded.*Ferryman \(secret NPC\)/s,
  );
});

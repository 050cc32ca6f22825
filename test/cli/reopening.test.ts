// A restore goes back in time, but must not bring back a forgotten user or a published secret.
import { copyFileSync, cpSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { rollDice } from '../../src/engine/index.js';
import { pedhetl, scratch } from '../support/process.js';

const DATABASE = 'data/pedhetl.sqlite';
const BACKUP = 'data/backups/monday.sqlite';
const RECORD = 'data/backups/pedhetl.sqlite.record.txt';
const END = ['/scenario end', 'press End scenario'];
const FORGET = ['as Zyxx', '/forget', 'press Forget me'];

function playIn(cwd, ...lines) {
  const { status, stdout, stderr } = pedhetl(['play'], { cwd, input: lines.join('\n') });
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

function backedUp(...lines) {
  const cwd = scratch();
  playIn(cwd, '/scenario start name:Tomb', ...lines);
  pedhetl(['backup', BACKUP], { cwd });
  copyFileSync(join(cwd, DATABASE), join(cwd, 'by-hand.sqlite'));
  return cwd;
}

const RESTORES = [
  ['pedhetl restore', (cwd) => pedhetl(['restore', BACKUP], { cwd }).cwd],
  ['copying a plain copy back', (cwd) => copyFileSync(join(cwd, 'by-hand.sqlite'), join(cwd, DATABASE)) ?? cwd],
  [
    'pedhetl restore on another machine',
    (cwd) => {
      const other = scratch();
      cpSync(join(cwd, 'data/backups'), join(other, 'brought'), { recursive: true });
      return pedhetl(['restore', 'brought/monday.sqlite'], { cwd: other }).cwd;
    },
  ],
  [
    'pedhetl restore under another name',
    (cwd) => {
      renameSync(join(cwd, RECORD), join(cwd, 'data/backups/old-name.sqlite.record.txt'));
      rmSync(join(cwd, DATABASE));
      return pedhetl(['restore', BACKUP], { cwd }).cwd;
    },
  ],
  [
    'pedhetl restore with the record moved away',
    (cwd) => {
      rmSync(join(cwd, RECORD));
      return pedhetl(['restore', BACKUP], { cwd }).cwd;
    },
  ],
];

it.each(RESTORES)('keeps a user forgotten after %s', (_, restore) => {
  const cast = (name) => [`as ${name}`, `/cast level:1 pedhetl:5 hlakme:4 note:${name} was here`];
  const played = backedUp('/gm add who:Zyxx', ...cast('Zyxx'), ...cast('Ana'));
  playIn(played, ...FORGET);
  expect(readFileSync(join(played, RECORD), 'utf8')).toMatch(/^\nforgot [\da-f]{32} [\da-f]{64}$/);
  const cwd = restore(played);
  expect(playIn(cwd, '/history')).toMatch(/Ana was here.*A player who left/s);
  expect(readFileSync(join(cwd, DATABASE), 'latin1')).not.toMatch(/zyxx/i);
});

it('does not replay the record of another game in the folder, and says when it finds none', () => {
  const cwd = backedUp('as Zyxx', '/character create name:Stays pedhetl:5 hlakme:4');
  playIn(cwd, ...FORGET);
  for (const name of [DATABASE, RECORD]) renameSync(join(cwd, name), join(cwd, name.replace('pedhetl', 'second')));
  expect(pedhetl(['restore', BACKUP], { cwd }).stdout).toMatch(/^Restored .*\nNo record of erasures/);
  expect(playIn(cwd, '/status')).toContain('Stays');
});

it('does not erase someone who came back after /forget, and writes a lost record again', () => {
  const cwd = backedUp(...FORGET, '/character create name:Reborn pedhetl:5 hlakme:4');
  const record = readFileSync(join(cwd, RECORD), 'utf8');
  pedhetl(['restore', BACKUP], { cwd });
  expect(playIn(cwd, '/status')).toContain('Reborn');
  rmSync(join(cwd, RECORD));
  playIn(cwd);
  expect(readFileSync(join(cwd, RECORD), 'utf8')).toBe(record);
});

it.each(RESTORES)(
  'plays on with a new secret after %s, with drain intact and a journal that verifies',
  (_, restore) => {
    const bolt = '/cast spell:Bolt pedhetl:50 hlakme:4 character:Kor';
    const played = backedUp('/spell add name:Bolt level:1 damage:20', 'as Sam', bolt, 'press Roll damage', bolt);
    const board = playIn(played, '/status');
    const [, published] = playIn(played, ...END).match(/Secret +([\da-f]{64})/);
    const cwd = restore(played);
    expect(playIn(cwd, '/status')).toBe(board);
    expect(playIn(cwd, 'as Sam', bolt)).toContain('A backup was restored. Check code');

    playIn(cwd, ...END, '/export');
    const { scenario, entries } = JSON.parse(readFileSync(join(cwd, 'journal-tomb.json'), 'utf8'));
    const isPredicted = ({ request, dice }) =>
      String(rollDice(Buffer.from(published, 'hex'), request, dice.length)) === String(dice);
    expect([entries.map(isPredicted), scenario.earlier]).toMatchObject([
      [true, true, false],
      [{ through: 2, secret: published }],
    ]);
    expect(pedhetl(['verify', 'journal-tomb.json'], { cwd }).stdout).toMatch(
      /Up to #2, before a backup.*3 rolls agree/s,
    );
  },
);

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { judge } from '../../src/engine/dice/casting.js';
import { readJournal } from '../../src/formats/journal/read.js';
import { verify } from '../../src/formats/journal/verify.js';
import { pedhetl, play, scratch } from '../support/process.js';

// Entries 1 and 2 are casts, 3 spends points, 4 is a roll, 5 is hidden, 6 an adjustment, 7 a rest and 8 its undo.
const JOURNAL = readFileSync('test/fixtures/v1/journal.json', 'utf8');

function verifyText(text) {
  const cwd = scratch();
  writeFileSync(join(cwd, 'journal.json'), text);
  return pedhetl(['verify', 'journal.json'], { cwd });
}

function edited(edit) {
  const journal = JSON.parse(JOURNAL);
  edit(journal.entries, journal);
  return JSON.stringify(journal);
}

const verifyEdited = (edit) => verifyText(edited(edit));

it('prints the commitment, and counts what it could and could not check', () => {
  const { status, stdout } = verifyText(`\ufeff${JOURNAL.replaceAll('\n', '\r\n')}`);
  expect(status).toBe(0);
  expect(stdout).toContain(JSON.parse(JOURNAL).scenario.commitment);
  expect(stdout).toMatch(/7 entries with 3 rolls agree.*\n1 hidden entry could not be checked/);
});

it('checks a version 1 journal’s rolls with only the documented keys', () => {
  const bare = ({ number, kind, hidden, request, dice, undone }) => ({ number, kind, hidden, request, dice, undone });
  expect(
    verifyEdited((entries, journal) => Object.assign(journal, { version: 1, entries: entries.slice(0, 2).map(bare) }))
      .status,
  ).toBe(0);
});

it.each([
  ['a die', (e) => e[1].dice.splice(0, 1, (e[1].dice[0] % 6) + 1), /#2 differs.*dice/],
  ['a dropped die', (e) => e[1].dice.pop(), /#2 differs.*pool/],
  ['all dice dropped', (e) => e[0].dice.splice(0), /#1 differs/],
  ['a verdict', (e) => Object.assign(e[0], { cast: !e[0].cast }), /#1 differs.*cast/],
  ['a backfire', (e) => Object.assign(e[1], { backfire: !e[1].backfire }), /#2 differs.*backfire/],
  ['a drain', (e) => e[1].changes[0].reservoir.after++, /#2 differs.*reservoir/],
  ['a cost', (e) => e[2].cost--, /#3 differs.*cost/],
  ['the points left', (e) => e[2].changes[0].power.after++, /#3 differs.*power/],
  ['a roll’s successes', (e) => e[3].successes++, /#4 differs.*successes/],
  ['a cast passed off as a rest', (e) => Object.assign(e[0], { kind: 'rest' }), /#1 differs/],
  ['an undo that never was', (e) => Object.assign(e[0], { undone: true }), /#1 differs.*nothing undoes/],
  ['a repeated id', (e) => e.splice(1, 1, { ...e[0], number: 2 }), /#2 differs.*repeats.*#1/],
  ['a gap', (e) => e.splice(1, 1), /gap.*#3 stands where #2/],
  ['a malformed entry', (e) => Object.assign(e[3], { request: 4 }), /#4.*malformed request/],
  [
    'the secret',
    (_, { scenario }) => Object.assign(scenario, { secret: '07'.repeat(32) }),
    /does not match the commitment/,
  ],
  ['a running scenario', (_, { scenario }) => Object.assign(scenario, { secret: null }), /cannot be checked yet/],
  ['a version that is no number', (_, journal) => Object.assign(journal, { version: '1' }), /malformed version/],
  ['a later version', (_, journal) => Object.assign(journal, { version: 3 }), /Upgrade/],
])('rejects %s', (_, edit, cause) => expect(() => verify(readJournal(edited(edit)))).toThrow(cause));

it('exits with 1 at an entry that differs, and names it', () => {
  expect(verifyEdited((entries) => entries[1].dice.pop())).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^Entry #2 differs/),
  });
});

it('refuses what is no journal, and keeps a file’s text from steering the terminal', () => {
  for (const text of ['', '# A log', '[]', 'null', JOURNAL.slice(0, 300)])
    expect(verifyText(text).stderr).toMatch(/^That .*\/export attaches/);
  expect(pedhetl(['verify', 'missing.json']).stderr).toMatch(/^Cannot read missing.json/);
  expect(verifyEdited((_, { scenario }) => Object.assign(scenario, { name: '\x1b[2JA\nVerified' })).stdout).toMatch(
    /^Scenario +\[2JA Verified\n/,
  );
});

it('checks a zipped export, and refuses half of one', () => {
  const zipped = gzipSync(JOURNAL);
  expect(verifyText(zipped)).toMatchObject({ status: 0, stdout: expect.stringContaining('7 entries') });
  expect(verifyText(zipped.subarray(0, 200)).stderr).toMatch(/not whole gzip/);
});

it('stops at the first of a million malformed entries, in little memory', () => {
  const cwd = scratch();
  writeFileSync(join(cwd, 'journal.json'), JSON.stringify({ ...JSON.parse(JOURNAL), entries: Array(1e6).fill({}) }));
  expect(pedhetl(['verify', 'journal.json'], { cwd, node: ['--max-old-space-size=200'] }).stderr).toMatch(
    /^Entry #1 has a missing/,
  );
});

it('gives no verdict on a journal that shows no dice', () => {
  const hideAll = (entries, journal) =>
    Object.assign(journal, { entries: entries.map(({ number, kind }) => ({ number, kind, hidden: true })) });
  for (const edit of [hideAll, (entries) => entries.splice(0)]) {
    const { status, stdout, stderr } = verifyEdited(edit);
    expect([status, stdout.includes('Verified'), stderr]).toEqual([
      1,
      false,
      expect.stringMatching(/^Nothing was checked/),
    ]);
  }
});

describe('a journal whose last cast has lost a die, with its reservoir lowered to match', () => {
  const script = ['as Sam', '/cast level:1 pedhetl:30 hlakme:4', '/cast level:1', 'as GM'];
  function exported(...more) {
    const { cwd } = play([...script, ...more, '/scenario end', 'press End scenario', '/export scenario:Scenario 1']);
    return readJournal(readFileSync(join(cwd, 'journal-scenario-1.json'), 'utf8'));
  }
  function forged(journal, gauges) {
    const cast = journal.entries.at(-1);
    const dice = cast.dice.slice(0, -1);
    const verdict = judge(dice, cast);
    const { reservoir } = cast.changes[0];
    for (const key of gauges) reservoir[key]--;
    reservoir.after = reservoir.before - verdict.sixes;
    Object.assign(cast, verdict, { dice, pool: dice.length });
    return journal;
  }

  it.each([1, 2])('is refused in version %i', (version) => {
    expect(verify({ ...exported(), version }).rolls).toBe(2);
    expect(() => verify({ ...forged(exported(), ['before']), version })).toThrow(/#2 differs.*“Sam”.*#1 left it at/);
  });

  it('is refused when its Pedhétl was lowered too', () => {
    expect(() => verify(forged(exported(), ['before', 'max']))).toThrow(/#2 differs.*notes no change/);
  });

  it('is refused when its reservoir is left out', () => {
    const journal = forged(exported(), ['before']);
    journal.entries.at(-1).changes = [];
    expect(() => verify(journal)).toThrow(/#2 differs.*no reservoir/);
  });

  it('is pointed out when it passes for a fresh namesake', () => {
    const journal = forged(exported(), ['before']);
    const [change] = journal.entries.at(-1).changes;
    Object.assign(change, { id: 2, reservoir: { ...change.reservoir, max: change.reservoir.before } });
    expect(verify(journal).statChanges).toEqual([2]);
  });

  it('is not mistaken for a Pedhétl that changed while the scenario was paused', () => {
    const away = [
      '/scenario start name:Other',
      '/character edit character:Sam pedhetl:2',
      '/scenario start name:Scenario 1',
    ];
    expect(verify(exported(...away, '/cast level:1 modifier:1 player:@Sam')).statChanges).toEqual([3]);
  });
});

// Times every command once at an ordinary table: through the bot, in the terminal with its start-up, and on the page.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { commands } from '../../dist/commands/index.js';
import { flattenCommands } from '../../dist/src/slash/dispatch/command.js';
import { file, launchProfile, openTab, PHONE, staticHost } from '../support/browser.js';
import { channel, person } from '../support/interactions.js';
import { pedhetl, scratch } from '../support/process.js';
import { report, served, start } from './harness.js';

const FILES = {
  'campaign.json': readFileSync('data/sample-campaign.json', 'utf8'),
  'spells.csv': `name,level,description\n${Array.from({ length: 100 }, (_, i) => `Spell ${i},2,It works.`).join('\n')}`,
  'backfires.txt': Array.from({ length: 100 }, (_, i) => `${i + 1}. Something goes wrong.`).join('\n'),
};
const CASTS = 100;

/** An evening's commands, all typed by its GM. The last is typed in a second channel. */
const SCRIPT = [
  ['table import', { file: 'campaign.json' }],
  ['spell import', { file: 'spells.csv' }],
  ['table backfires', { file: 'backfires.txt' }],
  ['scenario start', { name: 'Tomb' }],
  ['character create', { name: 'Kor', pedhetl: 50, hlakme: 4, player: 'Sam' }],
  ['character create', { name: 'Lich', pedhetl: 5, hlakme: 4 }],
  ...Array(CASTS).fill(['cast', { level: 3, character: 'Kor', modifier: 2 }]),
  ['odds', { level: 5, pedhetl: 5, hlakme: 4 }],
  ['roll', { dice: '4d6kh3+1', target: 'Kor' }],
  ['status'],
  ['spellcost', { type: 'creation', range: 'touch', duration: '1 hour' }],
  ['spell add', { name: 'Ward', level: 2 }],
  ['spell edit', { spell: 'Ward', level: 3 }],
  ['spell show', { spell: 'Ward' }],
  ['spell list'],
  ['spell learn', { spell: 'Ward', character: 'Kor' }],
  ['spell unlearn', { spell: 'Ward', character: 'Kor' }],
  ['spell remove', { spell: 'Ward' }],
  ['spell export'],
  ['character show', { character: 'Kor' }],
  ['character edit', { character: 'Kor', hlakme: 5 }],
  ['character use', { character: 'Lich' }],
  ['character list'],
  ['character give', { character: 'Lich', player: 'Sam' }],
  ['character retire', { character: 'Lich' }],
  ['character delete', { character: 'Lich' }],
  ['call', { level: 3 }],
  ['effect add', { name: 'Fog', dice: -1 }],
  ['effect list'],
  ['effect remove', { name: 'Fog' }],
  ['rest'],
  ['adjust', { character: 'Kor', reservoir: -1 }],
  ['undo'],
  ['scenario pass', { time: '1 hour' }],
  ['scenario rename', { name: 'Crypt' }],
  ['scenario recap'],
  ['scenario list'],
  ['scenario end'],
  ['gm panel'],
  ['gm add', { who: 'Sam' }],
  ['gm list'],
  ['gm remove', { who: 'Sam' }],
  ['history'],
  ['export'],
  ['table show'],
  ['table rules', { magic: 'both' }],
  ['table style', { plain: false }],
  ['table export'],
  ['forget'],
  ['help'],
  ['table join', { channel: '#table' }, 'side'],
  ['table leave', {}, 'side'],
];

function typed([name, values = {}]) {
  return [`/${name}`, ...Object.entries(values).map((pair) => pair.join(':'))].join(' ');
}

/** Plays the script with `time`, and reports the five commands whose first run was slowest. */
async function slowestFive(where, time) {
  const times = new Map();
  for (const step of SCRIPT) {
    const took = await time(step);
    if (!times.has(step[0])) times.set(step[0], took);
  }
  const slowest = [...times].sort((a, b) => b[1] - a[1]);
  const shown = slowest.slice(0, 5).map(([name, took]) => `\`/${name}\` ${took.toFixed(0)}`);
  report(
    `The slowest commands ${where}, in ms`,
    `${shown.join(', ')}; the median ${slowest[times.size >> 1][1].toFixed(0)}`,
  );
}

async function throughTheBot() {
  const side = await start();
  const [gm, sam, table, other] = [person('Gwen', { moderator: true }), person('Sam'), channel(), channel()];
  const resolved = { Sam: sam, '#table': table };
  await slowestFive('through the bot', async ([name, values = {}, elsewhere]) => {
    const given = Object.entries(values).map(([option, value]) => [
      option,
      option === 'file' ? served(side, FILES[value], value) : (resolved[value] ?? value),
    ]);
    return side.time(gm, elsewhere ? other : table, name, Object.fromEntries(given), /^(?!Sorry|Only a GM)/);
  });
  await side.stop();
}

async function inTheTerminal() {
  const cwd = scratch();
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(cwd, name), text);
  await slowestFive('in the terminal, start-up included', (step) => {
    const began = performance.now();
    const { status, stdout } = pedhetl(['play'], { cwd, input: `${step[2] ? 'in #side\n' : ''}${typed(step)}\n` });
    if (status !== 0) throw new Error(`${typed(step)} answered: ${stdout}`);
    return performance.now() - began;
  });
}

async function onThePage() {
  const context = await launchProfile(PHONE);
  const tab = await openTab(context, (await staticHost()).url);
  await slowestFive('on the page', async (step) => {
    if (step[2]) await tab.type('in #side');
    await tab.box.fill(typed(step));
    if (step[1]?.file) await tab.choose('Attach', file(step[1].file, FILES[step[1].file]));
    const began = performance.now();
    await tab.box.press('Enter');
    await tab.idle();
    return performance.now() - began;
  });
  if (tab.faults.length > 0) throw new Error(tab.faults[0]);
  await context.close();
}

export async function everyCommand() {
  const untimed = flattenCommands(commands).filter(({ name }) => !SCRIPT.some(([each]) => each === name));
  if (untimed.length > 0) throw new Error(`Add to SCRIPT: ${untimed.map(({ name }) => name)}`);
  await throughTheBot();
  await inTheTerminal();
  await onThePage();
}

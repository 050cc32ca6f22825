import { expect, it } from 'vitest';
import { commands } from '../../commands/index.js';
import { flatten } from '../../src/slash/command.js';
import { attachment, STATS, useBot } from '../support/table.js';

const world = useBot();
const ANYONE = ['player', 'owner', 'gm', 'moderator', 'otherGm'];
const REFUSED = /^Only a GM|not yours|someone else’s|not one of your|That is secret|no character called/;

/** Sam owns a drained character, a secret cast and a waiting request; Gwen is GM. */
async function scene() {
  const table = await world.table();
  const { gm, sam, ana, mod, join } = table;
  const otherGm = (await world.table()).gm.at(table.where);
  const cast = { player: ana, owner: sam, gm, moderator: mod, otherGm };
  await sam.run('character create', { name: 'Arumél', ...STATS, will: 50 });
  await sam.run('character create', { name: 'Spare', ...STATS });
  await gm.run('gm add', { who: join('Co').who });
  const stub = await (await sam.run('cast', { level: 1, secret: true })).followUp();
  await gm.run('adjust', { player: sam.who, power: -1 });
  return { ...table, cast, stub };
}

const run =
  (command, values = () => ({})) =>
  (who, s) =>
    who.run(command, values(s));
const press = (label, setUp) => async (who, s) => who.press(await setUp(s), label);
const pressId = (id) => (who) => who.pressId(id);
const ofSam =
  (values) =>
  ({ sam }) => ({ player: sam.who, ...values });
const request = ({ sam }) => sam.run('spell learn', { spell: 'Fire Dart' });
const needsStats = ({ sam }) => sam.run('cast', { level: 1, character: 'New', pedhetl: 3 });
const priced = ({ sam }) => sam.run('spellcost', { spell: 'Fire Dart' });

const TABLE = [
  ['/cast', ANYONE, run('cast', () => ({ level: 1, modifier: 1, ...STATS }))],
  ['/odds', ANYONE, run('odds', () => STATS)],
  ['/roll', ANYONE, run('roll', () => ({ dice: 1 }))],
  ['/status', ANYONE, run('status')],
  ['/spellcost', ANYONE, run('spellcost')],
  ['/spell add', ANYONE, run('spell add', () => ({ name: 'Ward', level: 1 }))],
  ['/spell add (replace)', ['gm'], run('spell add', () => ({ name: 'Fire Dart', level: 1, replace: true }))],
  ['/spell show', ANYONE, run('spell show', () => ({ spell: 'Fire Dart' }))],
  ['/spell list', ANYONE, run('spell list')],
  ['/spell learn', ['owner', 'gm'], run('spell learn', ofSam({ spell: 'Fire Dart' }))],
  ['/spell remove', ['gm'], run('spell remove', () => ({ spell: 'Fire Dart' }))],
  ['/spell import', ['gm'], run('spell import', () => ({ file: attachment(world.discord, 'name,level\nA,1') }))],
  ['/spell export', ANYONE, run('spell export')],
  ['/character create', ANYONE, run('character create', () => ({ name: 'Mine' }))],
  ['/character edit', ['owner', 'gm'], run('character edit', ofSam({ hlakme: 5 }))],
  ['/character edit (fixed stat)', ['gm'], run('character edit', ofSam({ pedhetl: 6 }))],
  ['/character use', ['owner'], run('character use', () => ({ character: 'Spare' }))],
  ['/character list', ANYONE, run('character list')],
  ['/character delete', ['owner', 'gm'], run('character delete', ofSam({ character: 'Spare' }))],
  ['/character delete (drained)', ['gm'], run('character delete', ofSam({ character: 'Arumél' }))],
  ['/scenario start', ['gm'], run('scenario start', () => ({ name: 'Next' }))],
  ['/scenario rename', ['gm'], run('scenario rename', () => ({ name: 'Next' }))],
  ['/scenario end', ['gm'], run('scenario end')],
  ['/scenario list', ANYONE, run('scenario list')],
  ['/rest', ['gm'], run('rest')],
  ['/adjust', ['gm'], run('adjust', ofSam({ power: 1 }))],
  ['/undo', ['gm'], run('undo')],
  ['/gm add', ['gm', 'moderator'], run('gm add', ({ ana }) => ({ who: ana.who }))],
  ['/gm remove', ['gm', 'moderator'], run('gm remove', ({ gm }) => ({ who: gm.who }))],
  ['/gm list', ANYONE, run('gm list')],
  ['/history', ANYONE, run('history')],
  ['/export', ANYONE, run('export')],
  ['/forget', ANYONE, run('forget')],
  ['/help', ANYONE, run('help')],
  ['stats', ['owner'], press('Enter stats', needsStats)],
  [
    'stats-form',
    ['owner'],
    async (who, s) => who.submit(await s.sam.press(await needsStats(s), 'Enter stats'), { hlakme: 1 }),
  ],
  ['ask', ['owner'], press('Ask the GM', ({ sam }) => sam.run('cast', { spell: 'Fire Dart' }))],
  ['view', ['owner', 'gm'], press('View', ({ stub }) => stub)],
  ['reveal', ['owner', 'gm'], press('Reveal', ({ stub }) => stub)],
  ['undo', ['gm'], press('Undo', ({ gm }) => gm.run('rest'))],
  ['end', ['gm'], press('End scenario', ({ gm }) => gm.run('scenario end'))],
  ['cancel', ANYONE, pressId('cancel')],
  ['forget', ['owner'], press('Forget me', ({ sam }) => sam.run('forget'))],
  ['save', ANYONE, press('Save', priced)],
  ['save-form', ANYONE, async (who, s) => who.submit(await who.press(await priced(s), 'Save'), { name: 'Copy' })],
  ['approve', ['gm'], press('Approve', request)],
  ['decline', ['gm'], press('Decline', request)],
  ['review', ['owner', 'gm'], press('Review 1', async (s) => (await request(s)) && s.gm.run('spell list'))],
  [
    'changes',
    ['owner', 'gm'],
    (who, { stub }) => who.pressId(`${stub.buttons[0].custom_id.replace('view', 'changes')}:true:0`),
  ],
  [
    'history',
    ANYONE,
    async (who, { gm }) =>
      who.pressId(`${(await gm.run('scenario end')).buttons[0].custom_id.replace('end', 'history')}::0`),
  ],
  ...['status:true', 'scenarios', 'characters', 'gms', 'spells'].map((id) => [
    id.split(':')[0],
    ANYONE,
    pressId(`${id}:0`),
  ]),
];

it('covers every command and button', () => {
  const declared = flatten(commands).flatMap(({ name, buttons }) => [
    `/${name}`,
    ...buttons.map((button) => button.name),
  ]);
  expect(new Set(TABLE.map(([name]) => name.replace(/ \(.*/, '')))).toEqual(new Set(declared));
});

it.each(TABLE)('%s is for %j', async (_, allowed, act) => {
  const accepted = [];
  for (const name of ANYONE) {
    const s = await scene();
    const reply = await act(s.cast[name], s);
    if (REFUSED.test(reply.text)) expect(reply.isPrivate).toBe(true);
    else accepted.push(name);
  }
  expect(accepted).toEqual(allowed);
});

it('gives a GM nothing for another table’s buttons pressed at their own', async () => {
  const [s, away] = [await scene(), await scene()];
  const buttons = [s.stub, await request(s), await s.gm.run('rest'), await s.gm.run('scenario end')].flatMap(
    (reply) => reply.buttons,
  );
  const before = await s.gm.journal();
  for (const { custom_id: id } of buttons.filter(({ label }) => label !== 'Cancel')) {
    expect((await away.gm.pressId(id)).text).toMatch(/not in this table|not at this table|settled or withdrawn/);
  }
  expect(await s.gm.journal()).toEqual(before);
});

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readJournal } from '../../src/formats/journal/read.js';
import { verify } from '../../src/formats/journal/verify.js';
import { uploadOfText } from '../../src/slash/imports/upload.js';
import { awkwardText } from '../support/arbitraries.js';
import { localGame } from '../support/local.js';

const at = (user, channel = 'old') => ({ user, name: user, channel });
const NAMES = ['Arumél', 'arumel 2', 'sam', 'Caster 1', '<@123456789012345678>', '@someone'];
const SPELLS = ['Skeletal Self', 'Fire Dart', 'Veil', '<#123456789012345678>'];

/** A command, for a GM unless it says. Many are refused, which is no matter. */
const MOVES = {
  create: ({ name, user, pick }) => [
    'character create',
    { name, pedhetl: 3, hlakme: 2, will: 900, ...(pick % 5 === 0 && { magus: false }) },
    user,
  ],
  add: ({ spell, text, flip, pick }) => [
    'spell add',
    {
      name: spell,
      description: text,
      hidden: flip,
      replace: true,
      ...(pick % 4 ? { type: 'illusion', range: 'self', duration: '1 hour' } : { level: 2, damage: 1 }),
    },
  ],
  hide: ({ spell, flip }) => ['spell edit', { spell, hidden: flip }],
  remove: ({ spell }) => ['spell remove', { spell }],
  teach: ({ spell, name, user, flip }) => ['spell learn', { spell, character: name }, flip ? user : 'gwen'],
  cast: ({ spell, name, flip, pick }) => [
    'cast',
    { spell, character: name, secret: flip, modifier: 3, ...(pick % 2 && { level: 2 }) },
  ],
  effect: ({ text, name, flip, pick }) => [
    'effect add',
    {
      name: text.slice(0, 60) || 'E',
      dice: pick % 2 || undefined,
      casts: pick % 3 || undefined,
      lasts: [undefined, 'permanent', '2 hours'][pick % 3],
      character: flip ? name : undefined,
    },
  ],
  give: ({ name, user }) => ['character give', { character: name, player: { kind: 'user', id: user, name: user } }],
  stat: ({ text, name, flip }) => ['roll', { stat: text, dice: 2, character: name, secret: flip }],
  retire: ({ name }) => ['character retire', { character: name }],
  pass: () => ['scenario pass', { time: '4 minutes' }],
  undo: () => ['undo', {}],
  backfires: ({ text }) => ['table backfires', { file: uploadOfText(`1 ${text}\n2-3 Smoke`) }],
  style: ({ flip }) => ['table style', { plain: flip }],
};

const moves = fc.array(
  fc.record({
    kind: fc.constantFrom(
      ...Object.keys(MOVES),
      ...['create', 'add', 'teach', 'effect', 'cast', 'cast'].flatMap((kind) => [kind, kind]),
    ),
    user: fc.constantFrom('gwen', 'sam', 'ana'),
    name: fc.constantFrom(...NAMES),
    spell: fc.constantFrom(...SPELLS),
    text: awkwardText,
    flip: fc.boolean(),
    pick: fc.nat(59),
  }),
  { minLength: 80, maxLength: 120 },
);

it('exports, imports and exports again the same campaign, whose new journal verifies', async () => {
  const keys = new Set();
  const property = fc.asyncProperty(moves, async (played) => {
    const { run, game, seatOf, store } = localGame();
    const exported = async (gm) => String((await run(gm, 'table export')).file('.json'));
    await run(at('gwen'), 'scenario start', { name: 'Tomb' });
    for (const move of played) {
      const [name, values, user = 'gwen'] = MOVES[move.kind](move);
      await run(at(user), name, values);
    }
    const [file, lee] = [await exported(at('gwen')), at('lee', 'new')];
    expect((await run(lee, 'table import', { file: uploadOfText(file) })).text).toMatch(/^Imported/);
    expect(await exported(lee)).toBe(file);
    await run(lee, 'roll', { dice: 1 });
    game.endScenario(seatOf(lee), game.journal(seatOf(lee)).scenario.id);
    expect(verify(readJournal(String((await run(lee, 'export')).file('.json')))).hidden).toBe(0);
    JSON.parse(file, (key) => void keys.add(key));
    store.close();
  });
  await fc.assert(property, { numRuns: 40, endOnFailure: true });
  // The campaigns do hold what there is to lose.
  expect([...keys]).toEqual(
    expect.arrayContaining(
      'stats drain spent knows lists inForce secret secretTotals secretUses retired hidden lasts chances'.split(' '),
    ),
  );
});

it('keeps nothing of a campaign that was refused', async () => {
  const { run, store } = localGame();
  const characters = [
    {
      name: 'Twice',
      pedhetl: 3,
      drain: 1,
      knows: ['A'],
      effects: [{ name: 'E', lasts: 'permanent' }],
      inForce: [{ spell: 'A', left: 5 }],
    },
  ];
  const file = (name) =>
    uploadOfText(
      JSON.stringify({
        format: 'pedhetl-campaign',
        version: 1,
        characters,
        spells: [
          { name: 'A', level: 1 },
          { name, level: 1 },
        ],
        backfires: [{ text: 'B' }],
      }),
    );
  const rows = () => {
    const names = [
      ...'characters texts uploads scenarios spells learned effects entries changes reservoirs in_force backfires'.split(
        ' ',
      ),
    ];
    return names.map((name) => store.handled.add.database.prepare(`SELECT count(*) FROM ${name}`).pluck().get());
  };
  await run(at('gwen'), 'table import', { file: file('One') });
  const before = rows();
  expect((await run(at('gwen'), 'table import', { file: file('Other') })).text).toMatch(/“Twice” already/);
  expect(rows()).toEqual(before);
});

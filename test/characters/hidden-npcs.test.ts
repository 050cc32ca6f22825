// A hidden NPC stays hidden by every route, until a GM decides otherwise.
import { expect, it } from 'vitest';
import { rollDice } from '../../src/engine/index.js';
import { directMessage, thread } from '../support/interactions.js';
import { STATS, useBot } from '../support/table.js';

const world = useBot();

async function withVillain() {
  const table = await world.table();
  await table.gm.run('character create', { name: 'Villain', ...STATS });
  const isKnown = async () =>
    /Villain/.test((await table.sam.run('status')).text + (await table.sam.run('history')).text);
  return { ...table, isKnown };
}

const byLevel = (gm, sheet) => gm.pickResult(sheet, 'Cast by level', 'Level 5');

it.each([
  ['/cast level:', (gm) => gm.run('cast', { level: 4 })],
  ['/roll stat:', (gm) => gm.run('roll', { stat: 'Hlákme' })],
  ['/roll character:', (gm) => gm.run('roll', { dice: 3, character: 'Villain' })],
  ['a private thread', (gm, where) => gm.at(thread(where, 12)).run('cast', { level: 4 })],
  ['a bare /cast', async (gm) => byLevel(gm, await gm.run('cast'))],
  ['/character show', async (gm) => byLevel(gm, await gm.run('character show'))],
  ['the board’s My sheet', async (gm) => byLevel(gm, await gm.press(await gm.run('status'), 'My sheet'))],
  ['Cast, under odds for its own stats', async (gm) => gm.press(await gm.run('odds', { level: 4, ...STATS }), 'Cast')],
  [
    'the form for a new stat',
    async (gm) => gm.submit(await gm.press(await gm.run('roll', { stat: 'Bákte' }), 'Enter dice'), { dice: 3 }),
  ],
  [
    'the sheet’s menu of characters',
    async (gm) => {
      await gm.run('cast', { character: 'Guard', level: 1, ...STATS });
      return byLevel(gm, await gm.pick(await gm.run('cast'), 'Character', 'Villain'));
    },
  ],
])('acts in secret through %s', async (_, act) => {
  const { gm, where, isKnown } = await withVillain();
  const reply = await act(gm, where);
  expect([reply.isPrivate, reply.text]).toEqual([true, expect.stringMatching(/Villain.*secret/s)]);
  expect(await isKnown()).toBe(false);
});

it.each([
  ['secret:false', (gm) => gm.run('cast', { character: 'Villain', level: 4, secret: false })],
  ['turning Secret off', async (gm) => byLevel(gm, await gm.press(await gm.run('cast'), 'Secret'))],
  ['Reveal', async (gm) => gm.press(await gm.run('cast', { level: 4 }), 'Reveal')],
  [
    'Introduce',
    async (gm) => {
      const panel = await gm.press(await gm.pick(await gm.run('gm panel'), 'Character', 'Villain'), 'Introduce');
      expect(panel.labels).not.toContain('Introduce');
      return panel.followUp();
    },
  ],
])('becomes known through %s, and then acts in the open', async (_, act) => {
  const { gm, isKnown } = await withVillain();
  expect(await act(gm)).toMatchObject({ isPrivate: false, text: expect.stringContaining('Villain') });
  expect([await isKnown(), (await gm.run('roll', { stat: 'Hlákme' })).isPrivate]).toEqual([true, false]);
});

it('says on its sheet that it is hidden, and keeps the character and the secrecy in a contest', async () => {
  const { gm } = await withVillain();
  const sheet = await gm.run('cast');
  expect(sheet.text).toContain('The table does not know this character');
  const contest = async (from) =>
    gm.submit(await gm.press(await gm.press(from, 'Roll'), 'Contest'), { stat: 'Hlákme', against: 4 });
  expect(await contest(sheet)).toMatchObject({ isPrivate: true, text: expect.stringContaining('Villain') });
  expect((await contest(await gm.press(sheet, 'Secret'))).isPrivate).toBe(false);
});

it.each(['gm', 'sam'])('keeps secret the New character that %s makes on a secret sheet', async (who) => {
  const table = await world.table();
  const maker = table[who];
  await maker.run('cast', { level: 1, ...STATS });
  const form = await maker.press(await maker.run('cast', { secret: true }), 'New character');
  const sheet = await maker.submit(form, { name: 'Spy', ...STATS });
  expect([(await sheet.followUp()).isPrivate, (await byLevel(maker, sheet)).isPrivate]).toEqual([true, true]);
  expect((await table.ana.run('status')).text).not.toContain('Spy');
});

it('hides nothing in a direct message', async () => {
  const alone = (await world.table()).sam.at(directMessage());
  await alone.run('character create', { name: 'Kor', ...STATS });
  expect((await alone.run('cast', { level: 4 })).isPrivate).toBe(false);
});

it('gives nothing away by the id on a secret roll’s notice, and the roller can still check the dice', async () => {
  const { gm, sam, ana } = await world.table();
  const notice = (await sam.run('roll', { dice: 60, secret: true })).id;
  await gm.press(await gm.run('scenario end'), 'End scenario');
  const { scenario, entries } = await sam.journal();
  const diceFrom = (id) => rollDice(Buffer.from(scenario.secret, 'hex'), id, 60);
  expect(diceFrom(entries[0].request)).toEqual(entries[0].dice);
  expect(diceFrom(notice)).not.toEqual(entries[0].dice);
  expect((await ana.journal()).entries).toEqual([{ number: 1, kind: 'roll', hidden: true }]);
});

it('comes back from retirement with Secret on', async () => {
  const { gm } = await world.table();
  await gm.run('character create', { name: 'Lich', ...STATS });
  await gm.run('character retire', { character: 'Lich' });
  expect((await gm.press(await gm.run('cast'), 'Bring back')).text).toContain('Each cast from this sheet is secret');
});

import { expect, it } from 'vitest';
import { interaction } from '../support/interactions.js';
import { replyOf, STATS, useBot } from '../support/table.js';

const world = useBot();
const kinds = async (player) => (await player.journal()).entries.map(({ kind }) => kind);

async function played() {
  const table = await world.table();
  for (const player of [table.sam, table.ana]) await player.run('cast', { level: 1, pedhetl: 50, hlakme: 4 });
  await table.gm.run('effect add', { name: 'Mist', lasts: '1 week' });
  return { ...table, panel: await table.gm.run('gm panel'), before: (await kinds(table.gm)).length };
}

it.each(['Rest', 'Undo'])(
  'makes one move of two presses of %s, on the old panel or on the redrawn one',
  async (label) => {
    const { gm, panel, before } = await played();
    const redrawn = await gm.press(panel, label);
    for (const shown of [panel, redrawn]) expect((await gm.pressAfter(300, shown, label)).text).toMatch(/double tap/);
    expect((await kinds(gm)).slice(before)).toEqual([label.toLowerCase()]);
    await gm.pressAfter(1400, redrawn, label);
    expect(await kinds(gm)).toHaveLength(before + 2);
  },
);

it('drains three dice for three quick presses of −1 die', async () => {
  const { gm, sam } = await world.table();
  await sam.run('character create', { name: 'Kor', ...STATS });
  const panel = await gm.run('gm panel');
  await Promise.all([0, 100, 100].map((ms) => gm.pressAfter(ms, panel, '−1 die')));
  expect((await sam.run('status')).text).toContain('2 of 5');
});

it('leaves Secret on after a double tap', async () => {
  const { sam } = await played();
  const secret = await sam.press(await sam.run('cast'), 'Secret');
  expect((await sam.pressAfter(200, secret, 'Secret')).text).toMatch(/double tap/);
});

it('casts once for the same pick twice, and still redraws the menu', async () => {
  const { sam, where, before } = await played();
  const sheet = await sam.run('cast');
  const data = { component_type: 3, custom_id: sheet.menus[0].custom_id, values: ['5'] };
  const pick = () => replyOf(world.discord.interact(interaction(sam.who, where, 3, data, sheet.id)));
  await pick();
  const second = await pick();
  expect([second.type, (await second.followUp()).text]).toEqual([7, expect.stringMatching(/double tap/)]);
  expect(await kinds(sam)).toHaveLength(before + 1);
});

it('tells apart two players, two buttons, and a press that follows a refusal', async () => {
  const { gm, sam, ana } = await played();
  const card = await gm.run('call', { level: 1 });
  await sam.press(card, 'Answer');
  expect((await ana.pressAfter(0, card, 'Answer')).text).toContain('2 of 2 answered');
  for (const ms of [0, 0]) expect((await sam.pressAfter(ms, card, 'Close')).text).toMatch(/Only a GM/);
  const files = await gm.pick(await gm.run('gm panel'), 'More', 'Export');
  for (const label of ['Campaign', 'Journal'])
    expect((await gm.pressAfter(0, files, label)).file('.json')).toBeDefined();
});

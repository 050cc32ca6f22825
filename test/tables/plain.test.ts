import { expect, it } from 'vitest';
import { channel } from '../support/interactions.js';
import { backfire, drainingCast, eventually, STATS, useBot } from '../support/table.js';

const world = useBot();
const SYMBOL = /\p{Extended_Pictographic}|[●○→·]/u;

async function plainTable() {
  const table = await world.table();
  await table.gm.run('table style', { plain: true });
  return table;
}

it('gives a cast in words, with its buttons, at that table alone', async () => {
  const { gm, sam } = await plainTable();
  const cast = await sam.run('cast', { level: 5, ...STATS, modifier: 50, note: 'a → b · 🔥 ● c' });
  const { dice } = (await sam.journal()).entries[0];
  expect(cast.content).toContain(`rolled ${dice.toSorted().join(', ')}`);
  expect(cast.content).toContain('\na → b · 🔥 ● c\n');
  expect([cast.embeds, cast.labels.slice(1, 3)]).toEqual([[], ['Sheet', 'Details']]);
  expect((await sam.at(channel()).run('roll', { dice: 1 })).embeds).toHaveLength(1);
  await gm.run('table style', { plain: false });
  expect((await drainingCast(sam)).embeds).toHaveLength(1);
});

it('has no embed and no symbol in any kind of reply', async () => {
  const { gm, sam, join } = await plainTable();
  const burnt = await backfire((name) => {
    const player = join(name);
    return { run: async (...args) => ({ title: (await player.run(...args)).content, player }) };
  });
  expect(burnt.title).toMatch(
    /^## BACKFIRE\n\*\*BACKFIRE, Spell failed\*\*.*rolled 6, with 1 six\n\*\*Reservoir:\*\* was 1, now 0 of 1/s,
  );
  const secret = await sam.run('cast', { level: 1, ...STATS, will: 50, secret: true });
  const sheet = await sam.run('cast');
  const replies = [secret, await secret.followUp(), await sam.press(secret, 'Details'), sheet];
  replies.push(await sam.pickResult(sheet, 'Cast by level', 'Level 5'));
  for (const [command, values] of [
    ['roll', { dice: 20 }],
    ['adjust', { player: sam.who, power: -1 }],
    ['rest'],
    ['undo'],
    ['status'],
    ['history'],
    ['odds', { level: 5, ...STATS }],
    ['spellcost'],
    ['spellcost', { spell: 'Fire Dart', budget: 10 }],
    ['spell list'],
    ['scenario recap'],
    ['table show'],
    ['help'],
  ]) {
    replies.push(await gm.run(command, values));
  }
  for (const { embeds, content } of replies) expect([embeds, content.match(SYMBOL)], content).toEqual([[], null]);
  expect(sheet.menus).toHaveLength(2);
});

it('says who changed what, from and to', async () => {
  const { gm, sam } = await plainTable();
  await sam.run('character create', { name: 'Arumél', ...STATS });
  const adjusted = await gm.run('adjust', { player: sam.who, reservoir: -2 });
  expect(adjusted.content).toMatch(/\nBy Gwen\n.*from 5 to 3 of 5/s);
});

it('runs a long reply on, as private as it began, and marks a user’s words in each part', async () => {
  const { gm } = await plainTable();
  const description = 'word '.repeat(799).trim();
  const first = await gm.run('spell add', { name: 'Long', level: 1, hidden: true, description });
  const parts = [first, await first.followUp(0), await first.followUp(1)];
  expect(parts.map(({ isPrivate }) => isPrivate)).toEqual([true, true, true]);
  expect(parts.flatMap(({ content }) => content.match(/word/g))).toHaveLength(799);

  const blocked = { status: 400, code: 200_000, times: 3, when: ({ body }) => JSON.stringify(body).includes('word') };
  world.discord.fail(/./, blocked);
  const { exchange } = await gm.run('spell show', { spell: 'Long' });
  await eventually(() => expect(exchange.followUps).toHaveLength(2));
  expect(JSON.stringify(exchange.followUps)).not.toContain('word');
});

it('keeps each page of a board to one whole message', async () => {
  const { gm, sam } = await plainTable();
  const long = (number) => `${number}`.padEnd(64, 'x');
  for (let number = 0; number < 10; number++) await gm.run('effect add', { name: long(number), dice: 1 });
  for (let number = 0; number < 15; number++) await sam.run('character create', { name: long(number), ...STATS });
  const pages = await sam.pages(await sam.run('status'));
  for (const { content } of pages) expect(content).toMatch(/keeps itself up to date$/);
  expect(pages.flatMap(({ content }) => content.match(/5 of 5 dice/g))).toHaveLength(15);
  expect(pages.flatMap(({ exchange }) => exchange.followUps)).toEqual([]);
});

it('is offered by /help, outside its embed', async () => {
  const { sam } = await world.table();
  expect((await sam.run('help')).content).toContain('/table style plain:true');
});

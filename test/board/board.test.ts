import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { channel, EMBED_LINKS, MAY_POST, thread, VIEW_CHANNEL } from '../support/interactions.js';
import { eventually, read, STATS, useBot } from '../support/table.js';

const world = useBot();
const editsOf = (board) => world.discord.edits.filter(({ id }) => id === board.id).map(read);
const shows = (board, text) => eventually(() => expect(editsOf(board).at(-1)?.text).toMatch(text));
/** Longer than the wait between two edits, so that one which was going to come has come. */
const quiet = () => sleep(2500);

async function withBoard(at) {
  const table = await world.table();
  await table.sam.run('character create', { name: 'Arumél', ...STATS });
  const board = await (at ? table.sam.at(at(table)) : table.sam).run('status');
  const drain = () => table.gm.run('adjust', { character: 'Arumél', reservoir: -1 });
  return { ...table, board, drain };
}

it.concurrent('edits the latest board alone, and gathers a burst of changes into edits two seconds apart', async () => {
  const { sam, board: old, drain } = await withBoard();
  const board = await sam.run('status');
  await drain();
  await shows(board, '4 of 5');
  for (let times = 0; times < 3; times++) await drain();
  await shows(board, '1 of 5');
  const edits = editsOf(board);
  expect([editsOf(old), edits.at(-1).labels]).toEqual([[], ['My sheet', 'Rest', 'Refresh', 'GM panel']]);
  for (const [index, { at }] of edits.slice(1).entries()) expect(at - edits[index].at).toBeGreaterThanOrEqual(1990);
});

it.concurrent('is not touched by a GM’s secrets, nor taken over by a private thread’s board', async () => {
  const { gm, where, board, drain } = await withBoard();
  await gm.run('cast', { level: 1, ...STATS, character: 'Ferryman', secret: true });
  const inner = await gm.at(thread(where, 12)).run('status');
  await quiet();
  expect(editsOf(board)).toEqual([]);
  await drain();
  for (const each of [board, inner]) await shows(each, /^(?!.*Ferryman).*4 of 5/s);
});

it.concurrent('drops a name after /forget, wherever that is typed', async () => {
  const { sam, board } = await withBoard();
  await sam.at(channel()).press(await sam.run('forget'), 'Forget me');
  await shows(board, /No casters/);
});

it.concurrent('stops trying once it is deleted, and tries later when Discord asks that', async () => {
  const [gone, busy] = [await withBoard(), await withBoard()];
  const refusal = { path: new RegExp(`messages/${gone.board.id}`), status: 404, code: 10008, times: 9 };
  world.discord.faults.push(refusal);
  world.discord.fail(new RegExp(`messages/${busy.board.id}`), { status: 400, code: 30046 });
  await Promise.all([gone.drain(), busy.drain()]);
  await eventually(() => expect(refusal.times).toBe(8));
  await gone.drain();
  await shows(busy.board, '4 of 5');
  await quiet();
  expect(refusal.times).toBe(8);
  expect(await gone.ana.press(gone.board, 'Refresh')).toMatchObject({
    type: 7,
    text: expect.stringContaining('3 of 5'),
  });
});

it.concurrent('stops in a channel that has left the table', async () => {
  const { gm, sam, where, drain } = await withBoard();
  const dice = channel();
  await gm.at(dice).run('table join', { channel: where });
  const board = await sam.at(dice).run('status');
  await drain();
  await shows(board, '4 of 5');
  await gm.at(dice).run('table leave');
  await drain();
  await quiet();
  expect(editsOf(board)).toHaveLength(1);
});

const refusalsAt = ({ id }) => world.discord.refusals.filter((refusal) => refusal.channel === id);

it.concurrent('says what to grant in a private channel, logs it once, and catches up unasked', async () => {
  const { board, drain, where } = await withBoard(({ where }) => {
    world.discord.permissions.set(where.id, MAY_POST - VIEW_CHANNEL);
    return where;
  });
  expect(board.embed.footer.text).toMatch(/^I cannot keep this up to date until I am given View Channel/);
  await drain();
  await eventually(() => expect(refusalsAt(where).length).toBeGreaterThan(1));
  world.discord.permissions.delete(where.id);
  await shows(board, /4 of 5.*keeps itself up to date/s);
  expect(world.bot.output.match(new RegExp(`${where.id}.*50001.*View Channel`, 'g'))).toHaveLength(1);
});

it.concurrent('catches up in an archived thread once a reply reopens it', async () => {
  let scene;
  const { board, drain, sam } = await withBoard(({ where }) => {
    scene = thread(where);
    return scene;
  });
  world.discord.archived.add(scene.id);
  await drain();
  await eventually(() => expect(refusalsAt(scene)[0]?.code).toBe(50_083));
  await sam.at(scene).run('roll', { dice: 1 });
  await shows(board, '4 of 5');
});

it.concurrent('is plain text without Embed Links, whether that is known beforehand or not', async () => {
  const withoutEmbeds = ({ where }) => {
    world.discord.permissions.set(where.id, MAY_POST - EMBED_LINKS);
    return where;
  };
  const [known, lost] = [await withBoard(withoutEmbeds), await withBoard()];
  withoutEmbeds(lost);
  expect([known.board.embeds, known.board.content]).toEqual([[], expect.stringContaining('\n5 of 5 dice')]);
  for (const { board, drain } of [known, lost]) {
    await drain();
    await shows(board, '\n4 of 5 dice');
  }
  expect(editsOf(known.board)).toHaveLength(1);
  world.discord.permissions.delete(lost.where.id);
  await lost.sam.press(lost.board, 'Refresh');
  await lost.drain();
  await shows(lost.board, '●●●○○ 3 of 5');
});

it.concurrent('is put right after an edit that Discord made and never confirmed, and then an undo', async () => {
  const { board, drain, gm } = await withBoard();
  world.discord.fail(new RegExp(`messages/${board.id}`), { status: 502, landed: true });
  await drain();
  await shows(board, '4 of 5');
  await gm.run('undo');
  await shows(board, '5 of 5');
});

it.concurrent('is adopted by Refresh when no later one is being kept', async () => {
  const { board: old, drain, sam } = await withBoard();
  const later = await sam.run('status');
  await sam.press(old, 'Refresh');
  await drain();
  await shows(later, '4 of 5');
  expect(editsOf(old)).toEqual([]);
  const deleted = world.discord.fail(new RegExp(`messages/${later.id}`), { status: 404, code: 10_008 });
  await drain();
  await eventually(() => expect(deleted.times).toBe(0));
  await sam.press(old, 'Refresh');
  await drain();
  await shows(old, '2 of 5');
});

it.concurrent('gives way to Refresh on an old one when its edits fail, and not while one is only slow', async () => {
  const { board: old, drain, sam } = await withBoard();
  const later = await sam.run('status');
  const edits = new RegExp(`messages/${later.id}`);
  const slow = world.discord.fail(edits, { delayMs: 1000 });
  await drain();
  await eventually(() => expect(slow.times).toBe(0));
  await sam.press(old, 'Refresh');
  await drain();
  await eventually(() => expect([...editsOf(old), ...editsOf(later)]).toHaveLength(2));
  expect(editsOf(old)).toEqual([]);

  const refused = world.discord.fail(edits, { status: 403, code: 50_001, times: 99 });
  await drain();
  await eventually(() => expect(refused.times).toBeLessThan(98));
  await sam.press(old, 'Refresh');
  await drain();
  await shows(old, '1 of 5');
});

it('makes an edit that a restart cut off, and goes on after it', async () => {
  const { board, drain } = await withBoard();
  await drain();
  await shows(board, '4 of 5');
  await drain();
  await world.restart();
  await shows(board, '3 of 5');
  await drain();
  await shows(board, '2 of 5');
});

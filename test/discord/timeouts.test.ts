import { expect, it, vi } from 'vitest';
import { clientsOf } from '../../src/discord/clients.js';
import { Delivery } from '../../src/discord/delivery.js';
import { channel, interaction, person } from '../support/interactions.js';
import { eventually, replyOf, STATS, useBot } from '../support/table.js';

const world = useBot();

/** When each try at a reply begins, on a stopped clock, over a connection that never answers. */
async function triesWithin(ms, send) {
  vi.useFakeTimers({ now: 0 });
  const tries = [];
  const makeRequest = (_, { signal }) => {
    tries.push(Date.now());
    return new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
  };
  const clients = clientsOf({ api: `${world.discord.url}/api`, retries: 0, makeRequest }, 'token');
  void send(new Delivery(clients, { warn() {} }, interaction(person('Sam'), channel(), 2, {}), async () => {}));
  await vi.advanceTimersByTimeAsync(ms);
  vi.useRealTimers();
  return tries;
}

it('tries a callback three times within Discord’s three seconds, and then waits for a slow connection', async () => {
  expect(await triesWithin(10_000, (delivery) => delivery.send({ kind: 'message', text: 'Hello' }))).toEqual([
    0, 1100, 2300,
  ]);
});

it.each([
  ['an upload', 1, [{ name: 'journal.json', data: Buffer.from('{}') }]],
  ['an edit with no file', 13, []],
])('in nine minutes, tries %s %i times', async (_, tries, files) => {
  const made = await triesWithin(9 * 60_000, (delivery) => {
    // As if the deferral had been acknowledged.
    delivery.deferral = { private: true };
    return delivery.send({ kind: 'message', text: 'Here', files });
  });
  expect(made).toHaveLength(tries);
});

it('gives up on a callback that hangs, and still keeps the board that it became', async () => {
  const { gm, sam } = await world.table();
  await sam.run('character create', { name: 'Arumél', ...STATS });
  const status = sam.build('status');
  world.discord.fail(new RegExp(`${status.id}/callback`), { hangs: true, landed: true });
  const board = await replyOf(world.discord.interact(status));
  await gm.run('adjust', { character: 'Arumél', reservoir: -1 });
  await eventually(() => expect(world.discord.edits.map(({ id }) => id)).toEqual([board.id]));
});

import { expect, it } from 'vitest';
import { TurnQueue } from '../../src/slash/jobs/turn-queue.js';

it('lets another user go before the second task of someone who has just had a turn', async () => {
  const [queue, order] = [new TurnQueue(), []];
  const take = (user, task) => queue.take([user, 'table'], async () => order.push(task));
  await Promise.all([take('Sam', 'Sam 1'), take('Sam', 'Sam 2'), take('Sam', 'Sam 3'), take('Ada', 'Ada 1')]);
  expect(order).toEqual(['Sam 1', 'Ada 1', 'Sam 2', 'Sam 3']);
});

it('gives the next task its turn after one that fails', async () => {
  const queue = new TurnQueue();
  const failing = queue.take(['Sam'], () => Promise.reject(new Error('Broken')));
  const next = queue.take(['Sam'], async () => 'Done');
  await expect(failing).rejects.toThrow('Broken');
  expect(await next).toBe('Done');
});

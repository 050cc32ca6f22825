import { expect, it } from 'vitest';
import { rollDice } from '../../src/engine/dice/roll.js';
import { localGame } from '../support/local.js';

const [gm, sam] = ['Gwen', 'Sam'].map((user) => ({ user, name: user, channel: 'play' }));

/** The first request id whose five dice hold so many successes. */
function requestWith(successes) {
  for (let id = 1; ; id++) {
    const dice = rollDice(Buffer.alloc(32, 7), String(id), 5);
    if (dice.filter((face) => face <= 3).length === successes) return String(id);
  }
}

it.each([
  ['a cast at 97%', 1, 1, []],
  ['a cast at 50%', 3, 3, []],
  ['a cast at 19%', 4, 4, ['🍀 Luckiest']],
  ['a failure at 3%', 5, 4, []],
  ['a failure at 50%', 3, 2, []],
  ['a failure at 81%', 2, 1, ['🌧️ Unluckiest']],
])('gives an award only for real luck: %s', async (_, level, successes, awards) => {
  const { run } = localGame();
  await run({ ...sam, request: requestWith(successes) }, 'cast', { level, pedhetl: 5, hlakme: 0 });
  expect((await run(sam, 'scenario recap')).embed.fields.map(({ name }) => name)).toEqual(awards);
});

it('adds up the points that a Magus spent where the table could count them', async () => {
  const { run } = localGame();
  await run(gm, 'scenario start', { name: 'Tomb' });
  await run(gm, 'spell edit', { spell: 'Distant Pond', hidden: true });
  await run(gm, 'cast', { spell: 'Fire Dart', will: 1000 });
  await run(gm, 'rest');
  for (const spell of ['Skeletal Self', 'Distant Pond', 'Fire Dart']) await run(gm, 'cast', { spell });
  await run(gm, 'undo');
  await run(gm, 'cast', { spell: 'Fire Dart', secret: true });
  expect((await run(gm, 'scenario recap')).embed.description).toBe('**Gwen**: 3 casts, 48 points spent');
});

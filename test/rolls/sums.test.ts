// Ordinary dice, and what changes the dice of a test.
import { describe, expect, it } from 'vitest';
import { rollSum } from '../../src/engine/dice/sum.js';
import { readJournal } from '../../src/formats/journal/read.js';
import { verify } from '../../src/formats/journal/verify.js';
import { STATS, useBot } from '../support/table.js';

const world = useBot();
const totalIn = (reply) => Number(reply.title.replace('🎲 ', '').replace('−', '-'));

describe('a sum', () => {
  it('leads with its total, shows every die, and strikes out the dropped ones', async () => {
    const { sam } = await world.table();
    const rolled = await sam.run('roll', { dice: '4d6kh3 + 1', note: 'Strength' });
    const dice = rolled.dice.toSorted();
    expect([dice.length, totalIn(rolled)]).toEqual([4, dice[1] + dice[2] + dice[3] + 1]);
    expect(rolled.field('Dice').match(/~~\d~~/g)).toEqual([`~~${dice[0]}~~`]);
    expect([rolled.embed.description, rolled.labels]).toEqual(['**Sam** · 4d6kh3 + 1\nStrength', ['Again', 'Details']]);
    expect((await sam.press(rolled, 'Again')).embed.description).toBe('**Sam** · 4d6kh3 + 1');
    expect((await sam.run('roll', { dice: 'd1 + 2d1', modifier: -5 })).text).toMatch(
      /^🎲 −2\n.*d1 \+ 2d1-5\nDice\nd1: 1\n2d1: 1, 1/,
    );
    expect((await sam.run('roll', { dice: '4' })).title).toMatch(/success/);
  });

  it('gives the exact chance of its total or more', async () => {
    const { sam } = await world.table();
    const chances = ['100.0', '97.2', '91.7', '83.3', '72.2', '58.3', '41.7', '27.8', '16.7', '8.3', '2.8'];
    for (let rolls = 0; rolls < 8; rolls++) {
      const rolled = await sam.run('roll', { dice: '2d6+1' });
      expect((await sam.press(rolled, 'Details')).field('The odds')).toBe(
        `${chances[totalIn(rolled) - 3]}% to roll ${totalIn(rolled)} or more`,
      );
    }
    expect((await sam.press(await sam.run('roll', { dice: '3d6!' }), 'Details')).text).toContain(
      'explodes at most 10 times',
    );
    expect((await sam.press(await sam.run('roll', { dice: '100d10000kl1' }), 'Details')).text).toContain(
      'too many outcomes',
    );
  });

  it('suggests its range and mean as it is typed, and takes the label back', async () => {
    const { sam } = await world.table();
    const suggested = async (dice) => (await sam.complete('roll', 'dice', { dice })).map(({ name }) => name);
    expect([
      await suggested('2d6+1'),
      await suggested('4d6kh3'),
      await suggested('4dF'),
      await suggested('2d6+'),
    ]).toEqual([['2d6+1 · 3 to 13, mean 8'], ['4d6kh3 · 3 to 18, mean 12.24'], ['4dF · −4 to 4, mean 0'], []]);
    expect((await suggested('3')).slice(0, 2)).toEqual([
      expect.stringMatching(/^3 · a test of 3 dice/),
      '3d6 · 3 to 18, mean 10.5',
    ]);
    expect((await sam.run('roll', { dice: '2d6+1 · 3 to 13, mean 8' })).dice).toHaveLength(2);
  });

  it.each([
    [{ dice: '2d6 + q4' }, 'goes wrong at “q4”'],
    [{ dice: '2d6+', modifier: 1 }, '“2d6+”: it ends too soon'],
    [{ dice: '999999999999d6' }, 'more than 100 dice'],
    [{ dice: 'd99999999999' }, 'from 1 to 10,000 sides'],
    [{ dice: 'd1!' }, 'cannot explode'],
    [{ dice: '101' }, 'from 1 to 100'],
    [{ dice: '2d6', against: 3 }, 'Leave out stat and against'],
  ])('is refused for %j, and nothing is journalled', async (values, cause) => {
    const { sam } = await world.table();
    expect([(await sam.run('roll', values)).text, (await sam.journal()).entries]).toEqual([
      expect.stringContaining(cause),
      [],
    ]);
  });

  it('can be secret, reads in plain style, and is recomputed by verify', async () => {
    const { gm, sam, ana } = await world.table();
    const secret = await sam.run('roll', { dice: '3d6!', secret: true });
    expect([secret.isPrivate, (await secret.followUp()).title, (await sam.press(secret, 'Again')).isPrivate]).toEqual([
      true,
      '🔒 Secret roll',
      true,
    ]);
    expect((await ana.run('history')).text).not.toContain('d6');
    await gm.run('table style', { plain: true });
    expect((await sam.run('roll', { dice: '2d1kh1' })).text).toContain('**Dice:** 1, 1 dropped');
    await sam.run('roll', { dice: '100d100!kl1' });
    await gm.press(await gm.run('scenario end'), 'End scenario');
    const journal = readJournal(JSON.stringify(await gm.journal()));
    expect(verify(journal).rolls).toBe(4);
    const [first] = journal.entries;
    const forged = (sum) => () =>
      verify({ ...journal, entries: journal.entries.with(0, { ...first, sum: { ...first.sum, ...sum } }) });
    expect(forged({ total: first.sum.total + 1 })).toThrow(/a total of/);
    expect(forged({ dice: [7] })).toThrow(/has dice 7/);
  });

  it('is made from the secret in a way that never changes', () => {
    expect(rollSum(new Uint8Array(32).fill(7), '1453000000000000000', '4d6kh3+d20')).toMatchInlineSnapshot(`
      {
        "dice": [
          5,
          4,
          5,
          4,
          12,
        ],
        "notation": "4d6kh3+d20",
        "total": 26,
      }
    `);
  });
});

describe('a test', () => {
  it('takes a modifier, and the effects that touch tests, without using them up', async () => {
    const { gm, sam } = await world.table();
    await sam.run('character create', { name: 'Arumél', ...STATS });
    await gm.run('effect add', { name: 'Barren', dice: -1 });
    const added = await gm.run('effect add', { name: 'Wound', dice: -2, character: 'Arumél', tests: true, casts: 1 });
    expect(added.text).toContain('on casts and tests');
    const tested = await sam.run('roll', { stat: 'Bákte', dice: 5, modifier: 1 });
    expect([tested.dice.length, tested.text]).toEqual([4, expect.stringContaining('Wound −2 · this roll +1')]);
    expect((await sam.run('roll', { dice: 3 })).dice).toHaveLength(1);
    expect((await sam.run('roll', { stat: 'Bákte', against: 2 })).text).toContain('3 dice against 2');
    expect((await sam.run('roll', { dice: 2 })).text).toMatch(/^No dice to roll.*“Wound” −2/);
    const card = await gm.run('call', { stat: 'Bákte' });
    expect([card.text, (await sam.run('roll', { stat: 'Bákte' })).field('Call')]).toEqual([
      expect.stringContaining('88%'),
      expect.any(String),
    ]);
    expect((await sam.run('cast', { level: 1 })).dice).toHaveLength(2);
    expect((await sam.run('roll', { stat: 'Bákte' })).dice).toHaveLength(5);
    expect((await gm.run('effect add', { name: 'Prone', tests: true })).text).toMatch(/^A condition has no dice/);
  });
});

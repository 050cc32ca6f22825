import { describe, expect, it } from 'vitest';
import { magusTable, SKELETAL } from '../support/magus.js';
import { STATS, useBot } from '../support/table.js';

const world = useBot();

describe('a condition', () => {
  it('is shown by name wherever effects are, and changes no pool', async () => {
    const { gm, ana } = await magusTable(world);
    await ana.run('character create', { name: 'Dijáya', ...STATS });
    expect((await gm.run('effect add', { name: 'Stunned', player: ana.who })).text).toMatch(
      /^\*\*Stunned\*\*: a condition on \*\*Dijáya\*\* \(Ana\), /,
    );
    const [odds, cast] = [await ana.run('odds', { level: 5 }), await ana.run('cast', { level: 5 })];
    const others = ['status', 'effect list', 'cast', 'history'].map((name) => ana.run(name));
    for (const { text } of [odds, cast, ...(await Promise.all(others))]) expect(text).toMatch(/Stunned($| ·)/m);
    expect([cast.dice.length, (await gm.journal()).entries[0].effects]).toEqual([5, [{ name: 'Stunned', dice: 0 }]]);
    expect((await ana.run('cast', { level: 5, modifier: -5 })).text).toMatch(/^No dice to roll(?!.*Stunned)/);
    expect((await gm.run('effect remove', { name: 'stunned', player: ana.who })).text).toContain('has ended');
  });

  it('is on a cast that rolls nothing too, which uses it up and leaves dice effects alone', async () => {
    const { gm, sam } = await magusTable(world);
    await gm.run('effect add', { name: 'Silenced', casts: 1 });
    await gm.run('effect add', { name: 'Ley', dice: 1, casts: 1 });
    expect((await sam.run('cast', SKELETAL)).text).toContain('\nSilenced\nSilenced is now used up.');
    expect((await gm.run('effect list')).embed.description).toBe('Everyone: Ley +1 (1 cast left)');
  });
});

import { describe, expect, it } from 'vitest';
import { lines, magusTable, SKELETAL } from '../support/magus.js';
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
    expect([cast.dice.length, (await gm.journal()).entries[1].effects]).toEqual([5, [{ name: 'Stunned', dice: 0 }]]);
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

async function withCaster() {
  const table = await magusTable(world);
  await table.ana.run('character create', { name: 'Dijáya', ...STATS });
  return {
    ...table,
    add: async (values) => (await table.gm.run('effect add', values)).text,
    listed: async () => (await table.sam.run('effect list')).embed.description.replace(/^None.*/, ''),
    pool: async () => Number((await table.ana.run('odds', { level: 5 })).title.match(/on (\d+)/)[1]),
  };
}

it.each([
  [{}, 'for this scenario.', ''],
  [{ casts: 2 }, 'for 2 casts in all.', ' (2 casts left)'],
  [{ lasts: '20 s' }, 'for 20 seconds.', ' (20 seconds left)'],
  [{ lasts: '1h', casts: 1 }, 'for 1 cast in all or 1 hour, whichever comes first.', ' (1 cast or 1 hour left)'],
  [{ lasts: 'Forever' }, 'permanent: in every scenario, until it is removed.', ' (permanent)'],
  [{ lasts: 'permanent', casts: 3 }, 'permanent: in every scenario, for 3 casts in all.', ' (permanent, 3 casts left)'],
])('says how long an effect with %j lasts', async (values, announced, brief) => {
  const { add, listed } = await withCaster();
  expect(await add({ name: 'Ley', dice: 1, ...values })).toBe(`**Ley**: +1 die for every caster, ${announced}`);
  expect(await listed()).toBe(`Everyone: Ley +1${brief}`);
});

describe('a timed effect', () => {
  it('ends by the clock, and comes back when that time is undone', async () => {
    const { gm, add, pass, pool, listed } = await withCaster();
    await add({ name: 'Weak', dice: -2, character: 'Dijáya', lasts: '20 seconds', casts: 5 });
    expect([lines(await pass('15 s'), 'Time left'), await pool()]).toEqual([['Weak · Dijáya · 5 seconds'], 3]);
    expect([lines(await pass('5 s'), 'Ended'), await pool(), await listed()]).toEqual([['Weak · Dijáya'], 5, '']);
    await add({ name: 'Fog', lasts: '2 seconds' });
    expect(lines(await gm.run('undo', { entry: 3 }), 'Back in force')).toEqual(['Weak · Dijáya · 5 seconds']);
    expect(await listed()).toMatch(/Fog \(2 seconds left\)\n.*Weak −2 \(5 casts or 5 seconds left\)/);
  });

  it('ends by its casts if they come first, and the clock then says nothing of it', async () => {
    const { ana, add, pass } = await withCaster();
    await add({ name: 'Ley', dice: 1, lasts: '1 hour', casts: 1 });
    await ana.run('cast', { level: 1 });
    expect((await pass('2 hours')).text).not.toContain('Ley');
  });

  it('on a secret NPC ends where only the GM hears, and a rest for it alone is secret', async () => {
    const { gm, sam, add, pass } = await withCaster();
    await gm.run('character create', { name: 'Lich', ...STATS });
    await add({ name: 'Rage', character: 'Lich', lasts: '1 hour' });
    const passed = await pass('1 minute');
    expect([passed.embed.fields ?? [], lines(await passed.followUp(), 'Time left')]).toEqual([
      [],
      ['Rage · Lich · 59 minutes'],
    ]);
    const rest = await gm.run('rest');
    expect([rest.isPrivate, lines(rest, 'Ended')]).toEqual([true, ['Rage · Lich']]);
    expect((await sam.run('history')).text).toContain('A secret rest');
  });

  it('is refused with a time that cannot be read, and replaces nothing', async () => {
    const { add, listed } = await withCaster();
    await add({ name: 'Ley', dice: 1 });
    for (const lasts of ['instant', '2 turns', '0 s', 'permanant'])
      expect(await add({ name: 'Ley', lasts })).toMatch(/ not.*write permanent/);
    expect(await listed()).toBe('Everyone: Ley +1');
  });
});

describe('a permanent effect', () => {
  it('follows the table or its character into every scenario, and between them', async () => {
    const { gm, ana, add, pass, pool } = await withCaster();
    await add({ name: 'Curse', dice: -1, lasts: 'permanent' });
    await add({ name: 'Amulet', dice: 3, character: 'Dijáya', lasts: 'permanent' });
    await add({ name: 'Swamp', dice: -4 });
    await gm.run('scenario start', { name: 'Next' });
    await pass('100 years');
    expect(await pool()).toBe(7);
    await gm.press(await gm.run('scenario end'), 'End scenario');
    expect(await pool()).toBe(7);
    await gm.run('effect remove', { name: 'Curse' });
    expect((await ana.run('cast', { level: 1 })).dice).toHaveLength(8);
    await gm.run('scenario start', { name: 'The Drowned Tomb' });
    expect(await pool()).toBe(4);
  });

  it('replaces its namesake in every scenario, is replaced by one, and stays at its own table', async () => {
    const [{ gm, add, listed }, other] = [await withCaster(), await withCaster()];
    await other.add({ name: 'Curse', dice: -5, lasts: 'permanent' });
    await add({ name: 'Curse', dice: -1 });
    await gm.run('scenario start', { name: 'Next' });
    expect(await add({ name: 'curse', dice: -2, lasts: 'permanent' })).toContain('in paused scenarios too');
    await gm.run('scenario start', { name: 'The Drowned Tomb' });
    expect(await listed()).toBe('Everyone: curse −2 (permanent)');
    expect(await add({ name: 'Curse' })).toContain('It replaces the permanent one');
    expect([await listed(), await other.listed()]).toEqual(['Everyone: Curse', 'Everyone: Curse −5 (permanent)']);
  });

  it('does not claim to replace one that had run out', async () => {
    const { gm, add, pass } = await withCaster();
    await add({ name: 'Fog', lasts: '1 minute' });
    await pass('1 minute');
    await gm.run('scenario start', { name: 'Next' });
    expect(await add({ name: 'Fog', lasts: 'permanent' })).not.toContain('replaces');
  });
});

it('names what a change of scenario leaves behind, and the secret part to the GM alone', async () => {
  const { gm, sam, add } = await withCaster();
  await gm.run('character create', { name: 'Lich', ...STATS });
  await add({ name: 'Swamp', dice: -1 });
  await add({ name: 'Stunned', character: 'Dijáya', lasts: '1 hour' });
  await add({ name: 'Amulet', dice: 1, lasts: 'permanent' });
  await add({ name: 'Rage', character: 'Lich' });
  await sam.run('cast', SKELETAL);
  const started = await gm.run('scenario start', { name: 'Next' });
  const aside = await started.followUp();
  expect(lines(started, 'Ended')).toEqual(['Skeletal Self · Arumél', 'Stunned · Dijáya']);
  expect([lines(started, 'Left behind'), aside.isPrivate, lines(aside, 'Left behind')]).toEqual([
    ['Swamp'],
    true,
    ['Swamp', 'Rage · Lich'],
  ]);
  expect((await gm.run('scenario start', { name: 'Third' })).text).not.toContain('Left behind');
});

it.each([
  ['nothing', [], []],
  ['as many as the table sees, but others', [{ name: 'Rage', character: 'Lich' }], ['Rage · Lich']],
])('tells the GM truly when a secret cast used up an effect, which leaves %s', async (_, more, left) => {
  const { gm, add } = await withCaster();
  await gm.run('character create', { name: 'Lich', ...STATS });
  for (const effect of [{ name: 'Haste', dice: 1, casts: 1 }, ...more]) await add(effect);
  await gm.run('cast', { level: 1, character: 'Lich', secret: true });
  const started = await gm.run('scenario start', { name: 'Next' });
  expect(lines(started, 'Left behind')).toEqual(['Haste']);
  if (left.length > 0) expect(lines(await started.followUp(), 'Left behind')).toEqual(left);
  await gm.run('status');
  expect(started.exchange.followUps).toHaveLength(left.length);
});

import { expect, it } from 'vitest';
import { readJournal } from '../../src/formats/journal/read.js';
import { verify } from '../../src/formats/journal/verify.js';
import { attachment, STATS, useBot } from '../support/table.js';

const world = useBot();

it('plays a contest out in one reply, with its odds in Details, and verify recomputes every round', async () => {
  const { gm, sam } = await world.table();
  const replies = [await sam.run('roll', { dice: 5, against: 4 }), await sam.run('roll', { dice: 100, against: 100 })];
  expect((await sam.press(replies[0], 'Details')).field('The odds were')).toBe(
    '45.9% to win · 35.4% to lose · 18.8% evenly matched',
  );
  await gm.press(await gm.run('scenario end'), 'End scenario');
  const journal = await sam.journal();
  for (const [index, { title, text }] of replies.entries()) {
    const { rounds, margin } = journal.entries[index].contest;
    expect(title).toContain([`Lost by ${-margin}`, 'Evenly matched', `Won by ${margin}`][Math.sign(margin) + 1]);
    expect(text.match(/^Roll \d+: [\d ]+/gm)).toEqual(
      rounds.map(({ dice }, round) => `Roll ${round + 1}: ${dice.toSorted().join(' ')} `),
    );
  }
  const checked = (change) => {
    const copy = structuredClone(journal);
    change(copy.entries[1].contest);
    return () => verify(readJournal(JSON.stringify(copy)));
  };
  expect(checked(() => {})).not.toThrow();
  expect(checked(({ rounds }) => rounds[1].against.push(1))).toThrow(/#2 differs.*round 2’s against/);
  expect(checked(({ rounds }) => rounds.pop())).toThrow(/rounds numbering/);
  expect(checked((contest) => contest.margin++)).toThrow(/a margin of/);
});

it('asks for a stat’s dice the first time, keeps the rest of the roll, and remembers', async () => {
  const { sam, ana } = await world.table();
  const asked = await sam.run('roll', { stat: 'bakte', against: 2, note: 'Heave' });
  expect(asked).toMatchObject({
    isPrivate: true,
    text: expect.stringContaining('`/roll note:Heave stat:Bákte against:2 dice:4`'),
  });
  expect((await ana.press(asked, 'Enter dice')).text).toMatch(/not yours/);
  await world.restart();
  const form = await sam.press(asked, 'Enter dice');
  expect((await sam.submit(form, { dice: 3 })).text).toMatch(/Sam\*\* · Bákte, 3 dice against 2\nHeave.*New stat/s);
  expect((await sam.submit(form, { dice: 9 })).text).toMatch(/used up/);
  const once = await sam.run('roll', { stat: 'BÁKTE', dice: 7 });
  expect([once.dice.length, once.field('This once')]).toEqual([7, expect.stringContaining('keeps its own')]);
  expect((await sam.run('roll', { stat: 'Bákte' })).dice).toHaveLength(3);
  expect((await sam.journal()).entries.map(({ stat }) => stat)).toEqual(Array(3).fill('Bákte'));
});

it('rolls Hlákme, and for Pedhétl the reservoir as it stands, under no effect and with no drain', async () => {
  const { gm, sam } = await world.table();
  await sam.run('character create', { name: 'Arumél', pedhetl: 50, hlakme: 4 });
  await gm.run('effect add', { name: 'Ley', dice: 5, casts: 1 });
  await gm.run('adjust', { player: sam.who, reservoir: -2 });
  const counts = [];
  for (const stat of ['Pedhétl', 'pedhetl', 'Hlákme']) counts.push((await sam.run('roll', { stat })).dice.length);
  expect([counts, (await sam.run('status')).text]).toEqual([[48, 48, 4], expect.stringContaining('1 cast left')]);
  await gm.run('adjust', { player: sam.who, reservoir: -50 });
  expect((await sam.run('roll', { stat: 'Pedhétl' })).text).toMatch(/^No dice to roll/);
});

it('suggests the five and those that the table has seen, and no secret one', async () => {
  const { gm, sam, ana } = await world.table();
  await sam.run('roll', { stat: 'Swim', dice: 2 });
  await sam.run('roll', { stat: 'Poison', dice: 2, secret: true });
  const offered = async (who) => (await who.complete('roll', 'stat')).map(({ name }) => name).join();
  expect(await offered(ana)).toBe('Bákte,Chusétl,Hlákme,Pedhétl,Balétl,Swim');
  for (const who of [sam, gm]) expect(await offered(who)).toContain('Poison');
});

it('rolls a stat from the sheet, and tells the table of a correction', async () => {
  const { gm, sam } = await world.table();
  await (
    await gm.run('table import', {
      file: attachment(world.discord, 'name,pedhetl,hlakme,Bákte,Balétl\nArumél,5,4,3,2'),
    })
  )
    .followUp()
    .then((claims) => sam.pick(claims, 'Claim', 'Arumél'));
  const edit = async (stats) => sam.submit(await sam.press(await sam.run('cast'), 'Edit'), { stats });
  const told = await (await edit('bakte: 6, Balétl 0\nRope use 2')).followUp();
  expect([told.isPrivate, told.text]).toEqual([
    false,
    '**Arumél** (Sam): Bákte 3 → 6, Balétl 2 → unset, Rope use unset → 2.',
  ]);
  expect((await edit('Bákte many')).text).toMatch(/whole number from 0 to 100/);
  const page = await sam.press(await sam.run('cast'), 'Roll');
  expect(page.text).toContain('Bákte is the body');
  expect((await sam.pickResult(page, 'Roll', 'Bákte')).dice).toHaveLength(6);
  expect((await sam.pickResult(page, 'Roll', 'Chusétl')).labels).toEqual(['Enter dice']);
});

it('keeps twelve named stats a character', async () => {
  const { sam } = await world.table();
  await sam.run('character create', { name: 'Arumél', ...STATS });
  for (let index = 0; index < 12; index++)
    await sam.run('roll', { stat: `${'😀'.repeat(60)}${index}`.replace(/^/, index), dice: 1 });
  expect((await sam.run('roll', { stat: 'More', dice: 1 })).text).toMatch(/at most 12 named stats/);
  expect((await sam.press(await sam.run('cast'), 'Roll')).menu('Roll')).toHaveLength(17);
});

it('keeps a stat that was only rolled in secret out of corrections, calls and a moved campaign', async () => {
  const [{ gm, sam }, next] = [await world.table(), await world.table()];
  await sam.run('roll', { stat: 'Poison', dice: 6, secret: true });
  const told = await (
    await sam.submit(await sam.press(await sam.run('cast'), 'Edit'), { stats: 'Poison 7, Swim 2' })
  ).followUp();
  expect(told.text).toBe('An unnamed caster (Sam): a secret stat changed, Swim unset → 2.');
  await sam.run('roll', { stat: 'Swim' });
  expect((await gm.run('call', { stat: 'Poison' })).text).toContain('**Sam** · needs stats');
  await next.gm.run('table import', { file: attachment(world.discord, (await gm.run('table export')).file('.json')) });
  expect((await next.ana.complete('roll', 'stat')).slice(5).map(({ name }) => name)).toEqual(['Swim']);
});

import { expect, it } from 'vitest';
import { readJournal } from '../../src/formats/journal/read.js';
import { verify } from '../../src/formats/journal/verify.js';
import { useBot } from '../support/table.js';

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
    expect(text.match(/^Round \d+: [\d ]+/gm)).toEqual(
      rounds.map(({ dice }, round) => `Round ${round + 1}: ${dice.toSorted().join(' ')} `),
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

import { expect, it } from 'vitest';
import { uploadOfText } from '../../src/slash/imports/upload.js';
import { localGame } from '../support/local.js';
import { statementsOfARepeatCast } from '../support/statements.js';

it.each([{ level: 5 }, { level: 5, spell: 'Healing' }, { level: 2, spell: 'Fire Dart' }])(
  'makes the repeat cast %j in at most 11 statements',
  async (values) => {
    const statements = await statementsOfARepeatCast({ pedhetl: 50, hlakme: 4, modifier: 2, ...values });
    expect(statements.length, statements.join('\n')).toBeLessThanOrEqual(11);
  },
);

it('answers a cast with exactly what is read back from the journal afterwards', async () => {
  const { run, game, seatOf } = localGame();
  const [gwen, sam] = ['Gwen', 'Sam'].map((name) => ({ user: name, name, channel: 'hall' }));
  await run(gwen, 'scenario start', { name: 'A' });
  await run(gwen, 'table backfires', { file: uploadOfText('Frogs.') });
  await run(gwen, 'effect add', { name: 'Blessed', dice: 1, casts: 3 });
  await run(gwen, 'spell add', { name: 'Doom', level: 3, damage: 2, hidden: true, description: 'Ends.' });
  await run(gwen, 'character create', { name: 'Lich', pedhetl: 2, hlakme: 2, will: 9000 });
  await run(sam, 'character create', { name: 'Kor', pedhetl: 1, hlakme: 4 });
  const casts = [
    [sam, { level: 1, spell: 'Healing', note: 'Quickly' }],
    [
      { ...sam, name: 'Samuel' },
      { level: 2, secret: true },
    ],
    [gwen, { level: 1, character: 'Kor' }],
    [gwen, { spell: 'Doom', character: 'Lich' }],
    [gwen, { spell: 'Distant Pond', character: 'Lich', secret: false }],
    [
      { ...gwen, channel: 'den', parent: 'hall', privateThread: true },
      { spell: 'Fire Dart', level: 1 },
    ],
    ...Array(30).fill([sam, { level: 1 }]),
  ];
  let backfires = 0;
  for (const [who, order] of casts) {
    const { opened, ...answered } = game.cast(seatOf(who), { modifier: 1, ...order }).recorded;
    expect(answered).toEqual(game.viewDice(seatOf(who), answered.forAsker.id));
    backfires += Number(answered.forAsker.mishap !== undefined);
  }
  expect(backfires).toBeGreaterThan(0);
});

import { expect, it } from 'vitest';
import { readJournal } from '../../src/formats/journal/read.js';
import { verify } from '../../src/formats/journal/verify.js';
import { damageIn, fightingTable, resultOf } from '../support/fight.js';
import { editOf, useBot } from '../support/table.js';

const world = useBot();
const tidy = (text) => text.replace(/\*\*|[●○]+ /g, '');

it('plays three rounds by taps and dice notation alone, with the board as the only record', async () => {
  const { gm, sam, ana, cy, met } = await fightingTable(world);
  expect((await met.followUp()).text).toBe('🎭 **Guard 1** and **Guard 2** enter the story.');
  const board = await gm.pickResult(met, 'More', 'Post the board');
  // The sheet is a message of its own, and not the board whose button opened it.
  const aimed = async (who, target) =>
    who.pick({ ...(await who.press(board, 'My sheet')), exchange: undefined }, 'Target', `Target ${target}`);
  const attack = async (who, values) => {
    const rolled = await who.run('roll', values);
    const damage = Number(rolled.title.replace('🎲 ', ''));
    const redrawn = await who.press(rolled, `Deal ${damage} damage`);
    expect([redrawn.labels, (await redrawn.followUp()).title]).toEqual([
      ['Again', 'Details'],
      `⚔️ ${damage} damage to ${values.target}`,
    ]);
    return damage;
  };

  let round = await resultOf(gm.press(met, 'Next round'));
  expect(round.title).toBe('⚔️ Round 1');
  await sam.pickResult(await aimed(sam, 'Guard 1'), 'Cast a spell', 'Held');
  const dart = await ana.pickResult(await aimed(ana, 'Guard 2'), 'Cast a spell', 'Fire Dart');
  expect(tidy(dart.text)).toContain(`Fire Dart, 44 points · on Guard 2`);
  expect(tidy(dart.field('Damage'))).toContain(`Guard 2: health 50 → ${50 - damageIn(dart)} of 50`);
  expect(dart.labels).not.toContain('Roll damage');
  const wound = await attack(gm, { dice: 'd6', character: 'Guard 2', target: 'Dijáya' });
  expect(tidy((await editOf(world.discord, board, /✓ \*\*Guard 2/)).text)).toMatch(
    /^The Drowned Tomb · Round 1\n✓ Arumél \(Sam\) \d+ of 50 dice\n✓ Dijáya.*\nKor \(Cy\) unhurt\nGuard 1 health 50 of 50 · Held by Arumél, 30 seconds/,
  );

  round = await gm.press(round, 'Next round');
  await sam.pickResult(await aimed(sam, 'Guard 2'), 'Cast a spell', 'Held');
  const again = await ana.press(dart, 'Again');
  const blow = await attack(cy, { dice: 'd8+1', target: 'Guard 1' });

  round = await gm.press(round, 'Next round');
  const asked = await cy.pickResult(await cy.press(await aimed(cy, 'Guard 1'), 'Roll'), 'Roll a stat', 'Bákte');
  const challenge = await cy.submit(await cy.press(asked, 'Enter dice'), { dice: 4 });
  expect(challenge).toMatchObject({
    isPrivate: false,
    text: expect.stringContaining('challenges **Guard 1** at Bákte'),
  });
  const duel = await resultOf(gm.submit(await gm.press(challenge, 'Roll the contest'), { dice: 3 }));
  expect(tidy(duel.text)).toContain('Kor (Cy) against Guard 1, rolled by Gwen · Bákte, 4 dice against 3');

  const last = await editOf(world.discord, board, /Round 3.*✓ \*\*Kor/s);
  expect(tidy(last.embed.description).split('\n')).toEqual([
    expect.stringMatching(/^Arumél \(Sam\) \d+ of 50 dice$/),
    `Dijáya (Ana) 412 of 500 power · health ${12 - wound} of 12`,
    '✓ Kor (Cy) unhurt',
    `Guard 1 health ${50 - blow} of 50 · Held by Arumél, 10 seconds`,
    `Guard 2 health ${50 - damageIn(dart) - damageIn(again)} of 50 · Held by Arumél, 20 seconds`,
  ]);
  expect(tidy((await gm.press(last, 'Next round')).field('Ended'))).toBe('Held on Guard 1 · Arumél');
  // An attack spell is one message, with nothing to follow it.
  expect(again.exchange.followUps).toEqual([]);

  expect((await gm.press(board, 'Rest')).text).toContain('The fight is over.');
  expect((await editOf(world.discord, board, /^The Drowned Tomb\n/)).text).toContain('health 12 of 12');
  expect(tidy((await cy.run('scenario recap')).text)).toContain(`Guard 1 (Gwen): ${blow} damage taken`);
  await gm.press(await gm.run('scenario end'), 'End scenario');
  expect(verify(readJournal(JSON.stringify(await cy.journal()))).rolls).toBe(5);
});

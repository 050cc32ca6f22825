import { describe, expect, it } from 'vitest';
import { fightingTable, resultOf } from '../support/fight.js';
import { localGame } from '../support/local.js';
import { lines } from '../support/magus.js';
import { eventually, useBot } from '../support/table.js';

const world = useBot();

describe('a target', () => {
  it('is suggested from the characters that the asker may know of, and a hidden name is any other label', async () => {
    const { gm, sam } = await fightingTable(world);
    await gm.run('character create', { name: 'Lich', health: 9 });
    const suggested = async (who) => (await who.complete('cast', 'target')).map(({ value }) => value);
    expect([await suggested(sam), await suggested(gm)]).toEqual([
      ['Guard 1', 'Guard 2', 'Arumél', 'Dijáya', 'Kor'],
      ['Arumél', 'Dijáya', 'Kor', 'Guard 1', 'Guard 2', 'Lich'],
    ]);
    async function aimedAt(target) {
      const replies = [];
      for (const [name, values] of [
        ['roll', { dice: 'd1' }],
        ['roll', { stat: 'Hlákme' }],
        ['cast', { spell: 'Bolt' }],
        ['cast', {}],
      ])
        replies.push(await sam.run(name, { ...values, target }));
      const shape = ({ isPrivate, labels, embed }) => [
        isPrivate,
        labels.filter((label) => label !== 'Narrate').length,
        embed.description
          .split('\n')
          .find((line) => line.includes(target))
          .replace(target, 'X'),
      ];
      return [replies.map(shape), replies[2].field('Damage').replace(/^.*/, '')];
    }
    expect(await aimedAt('lich')).toEqual(await aimedAt('lych'));
    expect((await gm.run('status', { secret: true })).text).toContain('health 9 of 9');
  });

  it('that the table does not know stays unnamed when a GM aims at it in public', async () => {
    const { gm, sam } = await fightingTable(world);
    await gm.run('character create', { name: 'Lich', health: 90 });
    const answer = await gm.run('cast', { spell: 'Bolt', character: 'Arumél', target: 'Lich' });
    const [cast, aside] = [await answer.followUp(), await answer.followUp(1)];
    expect([answer.isPrivate, cast.isPrivate, aside.isPrivate]).toEqual([true, false, true]);
    expect([cast.text, aside.text]).toEqual([
      expect.stringContaining('on someone unnamed'),
      expect.stringContaining('**Lich**: health 90 →'),
    ]);
    expect((await sam.press(cast, 'Again')).text).toContain('out of play');
    expect(cast.text + (await sam.run('history')).text + JSON.stringify(await sam.journal())).not.toMatch(
      /Lich|of 90|"max":90/,
    );
  });

  it('that nearly names a character is pointed out to the asker alone, who hears of no hidden one', async () => {
    const { gm, sam } = await fightingTable(world);
    await gm.run('character create', { name: 'Guard Captain' });
    for (const [name, values] of [
      ['cast', { spell: 'Bolt', target: 'guard' }],
      ['roll', { dice: 'd8', target: 'Gaurd 2' }],
    ]) {
      const hint = await (await sam.run(name, values)).followUp();
      expect([hint.isPrivate, hint.text]).toEqual([true, expect.stringMatching(/Did you mean .*Guard 2/)]);
      expect(hint.text).not.toContain('Captain');
    }
  });

  it('with a namesake is told apart by its player', async () => {
    const { sam, ana } = await fightingTable(world);
    await ana.run('character create', { name: 'Kor' });
    expect((await sam.run('cast', { spell: 'Bolt', target: 'kor' })).text).toContain('“Kor (Ana)” or “Kor (Cy)”');
    const [, { value }] = await sam.complete('roll', 'target', { target: 'ko' });
    await sam.run('cast', { spell: 'Bolt', target: value });
    expect((await ana.run('status')).text).toMatch(/Kor\*\* \(Ana\)\nno stats yet\n\*\*Kor\*\* \(Cy\)\n\d+ damage/);
  });

  it('is set on the sheet with a note, until it is cleared or leaves play', async () => {
    const { gm, sam } = await fightingTable(world);
    const aim = async (sheet, values) => sam.submit(await sam.press(sheet, 'Target'), values);
    const sheet = await sam.press(
      await aim(await sam.run('cast'), { target: 'guard 1', note: 'Low *blow*' }),
      'Bonus die',
    );
    expect(sheet.text).toContain('🎯 Target: **Guard 1** · Note: Low \\*blow\\*');
    expect((await sam.pickResult(sheet, 'Cast a spell', 'Bolt')).text).toMatch(
      /on \*\*Guard 1\*\*\nthis cast \+1\nLow.*health 50 →/s,
    );
    const cleared = await aim(sheet, { target: '', note: '' });
    expect((await sam.pickResult(cleared, 'Cast a spell', 'Bolt')).labels).toContain('Roll damage');
    await gm.run('character retire', { character: 'Guard 1' });
    const redrawn = await sam.pick(sheet, 'Cast a spell', 'Bolt');
    expect([redrawn.text.includes('🎯'), (await redrawn.followUp()).text]).toEqual([
      false,
      expect.stringContaining('out of play'),
    ]);
    expect((await sam.run('roll', { dice: 'd6', target: 'Guard 1' })).text).toContain('A GM brings it back');
  });

  it('survives the form that asks for a newcomer’s stats', async () => {
    const { join } = await fightingTable(world);
    const lee = join('Lee');
    const form = await lee.press(await lee.run('cast', { spell: 'Bolt', target: 'Kor' }), 'Enter stats');
    expect((await lee.submit(form, { pedhetl: 50, hlakme: 4 })).field('Damage')).toContain('**Kor**: damage 0 →');
  });

  it('has a lasting spell of its own, which is renewed and dismissed apart from the others', async () => {
    const { gm, sam, cy, board } = await fightingTable(world);
    const casts = [];
    for (const target of ['Guard 1', 'Guard 2', 'the door'])
      casts.push(await sam.run('cast', { spell: 'Held', target }));
    await gm.run('scenario pass', { time: '5 s' });
    await sam.run('cast', { spell: 'Held', target: 'Guard 2' });
    await sam.run('cast', { spell: 'Held', target: 'Kor', secret: true });
    expect((await board()).match(/Held.*/g)).toEqual([
      'Held by Arumél, 25 seconds',
      'Held by Arumél, 30 seconds',
      'Held on the door · Arumél · 25 seconds',
    ]);
    expect((await cy.run('cast')).text).not.toContain('Held by');
    expect((await sam.press(casts[1], 'Dismiss')).text).toMatch(/^Dismissed: \*\*Held\*\* on \*\*Guard 2/);
    expect(lines(await sam.run('cast'))).toEqual([
      'Held on Guard 1 · 25 seconds',
      'Held on the door · 25 seconds',
      'Held on Kor · 30 seconds',
    ]);
  });

  it('is erased by /forget, as words or as a character', async () => {
    const { gm, sam, cy } = await fightingTable(world);
    await cy.run('roll', { dice: 'd6', target: 'zyxx door' });
    await sam.run('cast', { spell: 'Held', target: 'Kor', note: 'Hold Kor still' });
    await sam.run('roll', { stat: 'Lore', dice: 2, against: 2, target: 'Kor' });
    await cy.press(await cy.run('forget'), 'Forget me');
    await eventually(
      async () => expect((await gm.run('history')).text + (await gm.run('status')).text).not.toMatch(/zyxx|Kor/),
      200,
    );
    expect((await gm.run('history')).text).toContain('Lore');
  });
});

it('takes a short word that is two letters off a name for the label that it is', () => {
  const { game, seatOf } = localGame();
  const seat = () => seatOf({ user: 'sam', name: 'Sam', channel: 'tomb' });
  game.createCharacter(seat(), { name: 'Kor' });
  const meant = (target) => game.roll(seat(), { notation: 'd6', target }).nearMiss?.names;
  expect(['door', 'orc', 'Kor', 'Korr'].map(meant)).toEqual([undefined, undefined, undefined, ['Kor']]);
});

describe('a contest with a character', () => {
  const DUEL = { stat: 'Bákte', dice: 5 };

  it('rolls its stat, with its wounds, names both, and has exact odds', async () => {
    const { gm, sam, cy } = await fightingTable(world);
    await cy.run('roll', DUEL);
    await gm.run('effect add', { name: 'Wound', dice: -1, character: 'Kor', tests: true });
    const duel = await sam.run('roll', { ...DUEL, target: 'Kor' });
    expect(duel.text).toContain('**Arumél** (Sam) against **Kor** · Bákte, 5 dice against 4\nopponent’s effects −1');
    expect((await sam.press(duel, 'Details')).field('The odds')).toMatch(/^45.9% to win · 35.4% to lose/);
    expect(duel.embed.description).toMatch(
      { W: /^\*\*Arumél\*\* beats/, L: /^\*\*Kor\*\* beats/, E: /^\*\*Arumél\*\* \(/ }[duel.title.match(/[WLE]/)[0]],
    );
    expect((await sam.run('roll', { ...DUEL, target: 'Arumél' })).text).toContain('with itself');
  });

  it('does not show the effects on an opponent whose totals are secret', async () => {
    const { gm } = await fightingTable(world);
    await gm.run('cast', { level: 1, character: 'Guard 1', pedhetl: 4, hlakme: 4, secret: true });
    await gm.run('effect add', { name: 'Wound', dice: -1, character: 'Guard 1', tests: true });
    const duel = await gm.run('roll', { stat: 'Hlákme', character: 'Arumél', target: 'Guard 1' });
    expect([duel.text.includes('against 3'), duel.text.includes('effects')]).toEqual([true, false]);
  });

  it('fixes the opponent’s Pedhétl too, and does not wait past its scenario', async () => {
    const { gm, sam, join } = await fightingTable(world);
    const lee = join('Lee');
    await lee.run('character create', { name: 'Tlek', pedhetl: 3, hlakme: 4 });
    await sam.run('roll', { stat: 'Pedhétl', target: 'Tlek' });
    expect((await lee.run('character edit', { pedhetl: 12 })).text).toMatch(/^Only a GM/);
    const waiting = await sam.run('roll', { ...DUEL, target: 'Tlek' });
    await gm.run('scenario start', { name: 'Next' });
    expect((await lee.press(waiting, 'Roll the contest')).text).toContain('not running');
  });

  it('waits alike for a secret stat and an unset one, and is answered once', async () => {
    const { gm, sam } = await fightingTable(world);
    await gm.run('roll', { ...DUEL, dice: 7, character: 'Guard 1', secret: true });
    const [secret, unset] = [
      await sam.run('roll', { ...DUEL, target: 'Guard 1' }),
      await sam.run('roll', { ...DUEL, target: 'Guard 2' }),
    ];
    expect(secret.text.replace('1', '2')).toBe(unset.text);
    expect((await sam.press(secret, 'Roll the contest')).text).toMatch(/^Only a GM/);
    expect((await resultOf(gm.press(secret, 'Roll the contest'))).text).toContain('5 dice against 7');
    expect((await gm.press(secret, 'Roll the contest')).text).toContain('rolled already');
    await gm.submit(await gm.press(unset, 'Roll the contest'), { dice: 2 });
    expect((await sam.run('roll', { ...DUEL, target: 'Guard 2' })).text).toContain('5 dice against 2');
  });

  it('in secret waits for a GM alone, and stays secret', async () => {
    const { gm, sam, cy } = await fightingTable(world);
    const notice = await resultOf(sam.run('roll', { stat: 'Stealth', dice: 3, target: 'Kor', secret: true }));
    expect([notice.text, (await cy.press(notice, 'Roll the contest')).text]).toEqual([
      '🔒 A secret contest by **Sam** waits for a GM.',
      expect.stringMatching(/^Only a GM/),
    ]);
    const answered = await gm.submit(await gm.press(notice, 'Roll the contest'), { dice: 2 });
    expect([(await answered.followUp()).isPrivate, (await sam.press(await answered.followUp(1), 'View')).text]).toEqual(
      [true, expect.stringContaining('3 dice against 2')],
    );
    expect((await cy.run('history')).text).not.toContain('Stealth');
  });
});

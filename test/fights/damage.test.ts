import { describe, expect, it } from 'vitest';
import { readJournal } from '../../src/formats/journal/read.js';
import { verify } from '../../src/formats/journal/verify.js';
import { damageIn, fightingTable, resultOf } from '../support/fight.js';
import { attachment, useBot } from '../support/table.js';

const world = useBot();

describe('damage', () => {
  it('adds up, shows as health where there is any, and is healed by a GM or a full rest', async () => {
    const { gm, ana, board } = await fightingTable(world);
    const adjust = async (character, damage) => (await gm.run('adjust', { character, damage })).text;
    expect(await adjust('Kor', 4)).toContain('damage 0 → 4');
    expect(await adjust('Dijáya', 15)).toContain('health 12 → 0 of 12, down');
    expect(await adjust('Dijáya', -1)).toContain('damage 15 → 14, down');
    expect(await board()).toMatch(/health 0 of 12, down\nKor \(Cy\)\n4 damage/);
    expect((await ana.run('cast')).text).toContain('Health 0 of 12, down');
    expect((await ana.run('cast', { spell: 'Fire Dart' })).title).toContain('Spell cast');
    expect([await adjust('Kor', -9), await adjust('Kor', -1)]).toEqual([
      expect.stringContaining('damage 4 → 0'),
      expect.stringContaining('no damage to heal'),
    ]);
    await gm.run('rest', { points: 5 });
    await gm.run('character edit', { character: 'Dijáya', health: 0 });
    expect(await board()).toContain('14 damage');
    expect((await gm.run('rest', { character: 'Dijáya' })).text).toContain('damage 14 → 0');
  });

  it('cannot be shrugged off by a player who raises or removes their health', async () => {
    const { gm, ana, cy, board } = await fightingTable(world);
    await ana.run('character edit', { health: 10 });
    for (const character of ['Dijáya', 'Kor']) await gm.run('adjust', { character, damage: 10 });
    for (const health of [99, 0])
      expect((await ana.run('character edit', { health })).text).toMatch(/^Only a GM.*keeps its health of 10/);
    await cy.run('character edit', { health: 14 });
    expect(await board()).toMatch(/health 0 of 10, down.*health 4 of 14/s);
  });

  it('is dealt from the panel, whose form also sets health', async () => {
    const { gm } = await fightingTable(world);
    const panel = await gm.pick(await gm.run('gm panel'), 'Character', 'Kor');
    const form = await gm.press(panel, 'Damage');
    expect((await gm.submit(form, {})).text).toMatch(/^Nothing was changed/);
    expect((await gm.submit(form, { damage: 3, health: 8 })).text).toContain('**Kor** (Cy) health 5 of 8');
    expect((await gm.submit(form, { damage: -2, health: 8 })).text).toContain('health 7 of 8');
  });

  it('from a sum is dealt once, until that is undone', async () => {
    const { gm, cy, board } = await fightingTable(world);
    const rolled = await cy.run('roll', { dice: 'd1+6', target: 'guard 1' });
    await cy.press(rolled, 'Deal 7 damage');
    expect((await gm.press(rolled, 'Deal 7 damage')).text).toContain('dealt already');
    const undo = await gm.run('undo');
    expect(await board()).not.toContain('43');
    await gm.press(await gm.press(rolled, 'Details'), 'Deal 7 damage');
    expect([(await gm.press(undo, 'Redo')).isPrivate, await board()]).toEqual([
      true,
      expect.stringContaining('health 43 of 50'),
    ]);
    expect((await cy.press(rolled, 'Again')).labels).toContain('Deal 7 damage');
    for (const values of [
      { dice: 'd1-1', target: 'Guard 1' },
      { dice: 'd6', target: 'the door' },
      { dice: '4', target: 'Guard 1' },
    ])
      expect((await cy.run('roll', values)).labels.join()).not.toContain('Deal');
  });

  it('from a secret sum moves the board and says nothing else', async () => {
    const { sam, cy, board } = await fightingTable(world);
    const dealt = await resultOf(
      cy.press(await cy.run('roll', { dice: 'd1+6', target: 'Guard 1', secret: true }), 'Deal 7 damage'),
    );
    expect([dealt.isPrivate, await board(), (await sam.run('history')).text.includes('7 damage')]).toEqual([
      true,
      expect.stringContaining('43 of 50'),
      false,
    ]);
  });

  it('from a secret cast is undone in public without naming its target', async () => {
    const { gm, ana, cy } = await fightingTable(world);
    await ana.run('cast', { spell: 'Fire Dart', target: 'Guard 1', secret: true });
    const undo = await gm.run('undo');
    expect([undo.isPrivate, (undo.text + (await cy.run('history')).text).includes('Guard 1')]).toEqual([false, false]);
  });

  it('from a spell needs a success, is rolled for any target, and goes with its cast', async () => {
    const { gm, sam, board } = await fightingTable(world);
    const before = await board();
    await gm.run('spell add', { name: 'Doom', level: 100, damage: 2 });
    expect((await sam.run('cast', { spell: 'Doom', target: 'Kor', modifier: -45 })).field('Damage')).toBeUndefined();
    expect((await sam.run('cast', { spell: 'Bolt', target: 'the door' })).field('Damage')).toMatch(
      /^\d+ · rolled \d \d\nIt is not recorded against a character.$/,
    );
    const own = await sam.run('cast', { spell: 'Bolt', target: 'Arumél', modifier: 20 });
    expect(await board()).toContain(`${damageIn(own)} damage`);
    for (let casts = 0; casts < 3; casts++) await gm.run('undo');
    expect(await board()).toBe(before);
  });

  it('is undone in order, but does not hold up the undo of another total', async () => {
    const { gm, sam, ana } = await fightingTable(world);
    const dart = await ana.run('cast', { spell: 'Fire Dart', target: 'Arumél' });
    const undoDart = async () => (await gm.press(await gm.press(dart, 'Details'), 'Undo')).text;
    await gm.run('adjust', { character: 'Arumél', damage: -1 });
    expect(await undoDart()).toMatch(/^A later entry changed/);
    await gm.run('undo');
    await sam.run('cast', { level: 1, modifier: 50 });
    await gm.run('adjust', { character: 'Dijáya', damage: 1 });
    expect(await undoDart()).toContain(`damage ${damageIn(dart)} → 0`);
  });

  it('is as secret as the character’s other totals', async () => {
    const { gm, sam, cy, board } = await fightingTable(world);
    await gm.run('cast', { character: 'Guard 1', level: 1, pedhetl: 5, hlakme: 4, secret: true });
    const bolt = await sam.run('cast', { spell: 'Bolt', target: 'Guard 1' });
    const dealt = await resultOf(cy.press(await cy.run('roll', { dice: 'd1', target: 'Guard 1' }), 'Deal 1 damage'));
    expect([dealt.isPrivate, dealt.title]).toEqual([false, '⚔️ 1 damage to Guard 1']);
    const seen = [
      bolt,
      dealt,
      await sam.run('history'),
      await sam.run('scenario recap'),
      await sam.press(bolt, 'Details'),
    ];
    expect(seen.map(({ text }) => text).join() + JSON.stringify(await sam.journal())).not.toMatch(
      /health \d|damage taken|"damage":\{"before/,
    );
    expect(await board()).not.toContain('Guard 1');
    expect((await gm.run('status', { secret: true })).text).toContain(`health ${49 - damageIn(bolt)} of 50`);
  });

  it('travels in a campaign file, with the round, health and the spells on each target', async () => {
    const { gm, sam, board } = await fightingTable(world);
    for (const target of ['Guard 2', 'Kor', 'the door']) await sam.run('cast', { spell: 'Held', target });
    await gm.run('adjust', { character: 'Guard 1', damage: 9 });
    await gm.run('effect add', { name: 'Wound', dice: -1, tests: true, character: 'Kor' });
    await gm.run('scenario pass', { time: '2 rounds' });
    const file = (await gm.run('table export')).file('.json');
    const there = await world.table({ open: true });
    await there.gm.run('table import', { file: attachment(world.discord, file) });
    const anonymous = (text) =>
      text
        .replace(/ \((Sam|Ana|Cy|no player)\)/g, '')
        .split('\n')
        .sort();
    expect(await board(there.sam)).toContain('Round 2');
    expect(anonymous(await board(there.sam))).toEqual(anonymous(await board()));
    expect(String((await there.gm.run('table export')).file('.json'))).toBe(String(file));
    const broken = attachment(world.discord, String(file).replace('"target":"Kor"', '"target":"Kro"'));
    expect((await (await world.table()).gm.run('table import', { file: broken })).text).toContain(
      'the target “Kro”, which is none',
    );
  });

  it('is checked by verify', async () => {
    const { gm, sam, cy } = await fightingTable(world);
    await sam.run('cast', { spell: 'Bolt', target: 'Kor' });
    await cy.press(await cy.run('roll', { dice: 'd1+6', target: 'Kor' }), 'Deal 7 damage');
    await gm.run('adjust', { character: 'Kor', damage: 1 });
    await gm.press(await gm.run('scenario end'), 'End scenario');
    const journal = readJournal(JSON.stringify(await gm.journal()));
    const [cast, roll, deal, adjust] = journal.entries.slice(-4);
    expect([cast.target, roll.target, roll.sum.total, cast.changes[1].damage]).toEqual([
      'Kor',
      'Kor',
      7,
      { before: 0, after: cast.damage.total },
    ]);
    expect(verify(journal).rolls).toBe(2);
    function forged(entry, change) {
      const copy = structuredClone(entry);
      change(copy.changes.at(-1).damage, copy);
      return () => verify({ ...journal, entries: journal.entries.with(entry.number - 1, copy) });
    }
    expect(forged(cast, (damage) => damage.after--)).toThrow(/it deals \d+ damage, where it should be/);
    expect(forged(deal, (damage, copy) => [damage.after--, copy.deals.damage--])).toThrow(/rolled no such total/);
    expect(forged(adjust, (damage) => damage.before--)).toThrow(/it starts a character’s damage/);
    expect(
      forged(adjust, (damage, copy) =>
        Object.assign(copy, { deals: deal.deals }, Object.assign(damage, { after: damage.before + 7 })),
      ),
    ).toThrow(/a second time/);
  });
});

describe('New NPC', () => {
  it('keeps one hidden unless asked, numbers several, and takes health where the form has space', async () => {
    const { gm, board } = await fightingTable(world);
    await gm.run('table rules', { magic: 'dice' });
    const make = async (values) => gm.submit(await gm.press(await gm.run('gm panel'), 'New NPC'), values);
    await make({ name: 'Lich' });
    expect((await make({ name: 'lich', count: 1 })).text).toContain('A hidden character is called “Lich”');
    await make({ name: 'Rat', count: 1, health: 2 });
    await make({ name: 'Guard', count: 2 });
    expect((await make({ name: 'Horde', count: 21 })).text).toContain('from 1 to 20');
    expect((await board()).match(/Lich|Rat.*\n.*|Guard \d/g)).toEqual([
      'Guard 1',
      'Guard 2',
      'Rat (Gwen)\nhealth 2 of 2',
      'Guard 3',
      'Guard 4',
    ]);
  });
});

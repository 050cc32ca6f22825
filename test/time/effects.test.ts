import { describe, expect, it } from 'vitest';
import { readJournal } from '../../src/formats/journal/read.js';
import { verify } from '../../src/formats/journal/verify.js';
import { backfire, STATS, useBot } from '../support/table.js';

const world = useBot();

async function party() {
  const table = await world.table();
  await table.sam.run('character create', { name: 'Arumél', ...STATS, will: 200 });
  await table.gm.run('spell learn', { spell: 'Fire Dart', player: table.sam.who });
  return table;
}

async function endAndExport({ gm }) {
  await gm.press(await gm.run('scenario end'), 'End scenario');
  return gm.journal();
}
const verified = (journal) => verify(readJournal(JSON.stringify(journal)));

describe('effects', () => {
  it('reach the cast, the odds, autocomplete and the sheet alike, by name', async () => {
    const table = await party();
    const { gm, sam } = table;
    await gm.run('effect add', { name: 'Barren land', dice: -3 });
    await gm.run('effect add', { name: 'Blessed', dice: 1, character: 'Arumél' });
    expect((await sam.run('odds', { level: 6 })).field('Cast')).toBe('50.0%');
    expect((await sam.complete('cast', 'level', { level: '6' }))[0].name).toBe('Level 6 · 50% to cast · 13% backfire');
    expect((await sam.run('cast')).menu('Cast by level')).toContain('Level 6 · 50%');
    for (const command of ['status', 'effect list'])
      expect((await sam.run(command)).text).toMatch(/Barren land −3.*Blessed \+1/s);
    expect((await sam.run('roll', { dice: 4 })).dice).toHaveLength(4);

    const cast = await sam.run('cast', { level: 6, modifier: 4 });
    expect([cast.dice.length, cast.text]).toEqual([
      7,
      expect.stringContaining('Barren land −3 · Blessed +1 · this cast +4'),
    ]);
    await gm.run('effect remove', { name: 'barren land' });
    expect((await sam.press(cast, 'Details')).field('Pool')).toContain('Barren land −3');
    const journal = await endAndExport(table);
    expect(journal.entries.findLast(({ kind }) => kind === 'cast')).toMatchObject({
      modifier: 2,
      effects: [
        { name: 'Barren land', dice: -3 },
        { name: 'Blessed', dice: 1 },
      ],
    });
    expect(verified(journal).rolls).toBe(2);
  });

  it('run out after their casts, in all, and an undo gives one back', async () => {
    const { gm, sam, ana } = await party();
    await gm.run('effect add', { name: 'Ley', dice: 2, casts: 2 });
    expect((await sam.run('cast', { level: 1 })).text).not.toContain('used up');
    expect((await sam.run('effect list')).text).toContain('1 cast left');
    const last = await ana.run('cast', { level: 1, ...STATS });
    expect([last.dice.length, last.text]).toEqual([7, expect.stringContaining('Ley is now used up')]);
    expect((await sam.run('effect list')).text).toMatch(/None/);
    await gm.run('undo');
    expect((await sam.run('effect list')).text).toContain('Ley +2 (1 cast left)');
  });

  it('refuse a pool that they bring to 0, by name, and use no charge', async () => {
    const { gm, sam } = await party();
    await gm.run('effect add', { name: 'Null field', dice: -5, casts: 1 });
    expect((await sam.run('cast', { level: 1 })).text).toMatch(/^No dice to roll.*“Null field” −5/);
    expect((await sam.run('effect list')).text).toContain('1 cast left');
  });

  it('hold their sum within fifty, and say so', async () => {
    const { gm, sam } = await party();
    await gm.run('effect add', { name: 'Nexus', dice: 40 });
    const cast = await sam.run('cast', { level: 1, modifier: 40 });
    expect([cast.dice.length, cast.text]).toEqual([55, expect.stringContaining('held to +50 in all')]);
  });

  it('on a hidden NPC are hidden, and its secret cast changes nothing that players see', async () => {
    const { gm, sam } = await party();
    await gm.run('character create', { name: 'Ferryman', ...STATS });
    await gm.run('effect add', { name: 'Ley', dice: 1, casts: 3 });
    const seen = async () => [(await sam.run('status')).text, (await sam.run('effect list')).text];
    const before = await seen();
    expect((await gm.run('effect add', { name: 'Rage', dice: 2, character: 'Ferryman' })).isPrivate).toBe(true);
    expect((await gm.run('cast', { level: 1, secret: true })).dice).toHaveLength(8);
    expect(await seen()).toEqual(before);
    expect((await gm.run('effect list')).text).toMatch(/Ley \+1 \(2 casts left\).*Rage/s);
  });

  it('stay listed for players, when a secret NPC cast uses them up, until the table’s own next cast', async () => {
    const { gm, sam } = await party();
    await gm.run('effect add', { name: 'Ley', dice: 1, casts: 1 });
    const before = (await sam.run('status')).text;
    expect((await gm.run('cast', { level: 1, ...STATS, character: 'Ferryman', secret: true })).text).toContain(
      'used up',
    );
    expect([(await sam.run('status')).text, (await gm.run('effect list')).text.includes('Ley')]).toEqual([
      before,
      false,
    ]);
    expect((await sam.run('cast', { level: 1 })).dice).toHaveLength(5);
    expect((await sam.run('status')).text).not.toContain('Ley');
  });

  it('refuse bad input by its limit, and need an exact name and place to be removed', async () => {
    const { gm } = await party();
    for (let count = 0; count < 10; count++) await gm.run('effect add', { name: `Mist ${count}`, dice: 1 });
    await gm.run('effect add', { name: 'Blessed', dice: 1, character: 'Arumél' });
    for (const [command, values, cause] of [
      ['effect add', { name: 'More', dice: 1 }, /at most 10 effects/],
      ['effect add', { name: 'Mist 1', dice: 0 }, /0 dice does nothing/],
      ['effect add', { name: 'Mist 1', dice: 51 }, /-50 to 50/],
      ['effect add', { name: 'Mist 1', dice: 1, casts: 0 }, /1 to 100/],
      ['effect add', { name: 'Mist 1', dice: -2 }, /replaces/],
      ['effect remove', { name: 'Mist' }, /No effect called.*Did you mean/],
      ['effect remove', { name: 'Blessed' }, /\/effect remove name:Blessed character:Arumél/],
    ]) {
      expect((await gm.run(command, values)).text).toMatch(cause);
    }
    expect((await gm.run('effect list')).text.match(/Mist|Blessed/g)).toHaveLength(11);
  });
});

it('rests in part, and exports that as a rest with its size', async () => {
  const table = await party();
  const { gm } = table;
  await gm.run('adjust', { character: 'Arumél', reservoir: -3, power: -15 });
  expect((await gm.run('rest', { dice: 1 })).embed.description).toBe('**Arumél** (Sam): reservoir 2 → 3 of 5');
  expect((await gm.run('rest', { dice: 9, points: 10 })).text).toContain(
    'reservoir 3 → 5 of 5, power 185 → 195 of 200',
  );
  expect((await gm.run('rest', { dice: 1 })).text).toMatch(/Nobody is drained of dice/);
  expect((await gm.run('undo')).text).toContain('reservoir 5 → 3 of 5, power 195 → 185');
  const journal = await endAndExport(table);
  expect(journal.entries[1]).toMatchObject({ kind: 'rest', rest: { dice: 1, points: 0 } });
  expect(verified(journal).checked).toBe(4);
  journal.entries[1].rest.dice = 2;
  expect(() => verified(journal)).toThrow(/#2 differs.*rest/);
});

describe('Narrate', () => {
  it('joins the message, the history and both exports as text, can be rewritten, and goes with its author', async () => {
    const { gm, sam, join } = await party();
    const cast = await backfire(join);
    const first = await gm.submit(await gm.press(cast, 'Narrate'), { narration: 'Toads' });
    expect(first).toMatchObject({ type: 7, content: cast.content, dice: cast.dice, labels: cast.labels });
    const form = await gm.press(first, 'Narrate');
    expect(form.components[0].component.value).toBe('Toads');
    expect((await gm.submit(form, { narration: '# *Frogs*\nfall' })).embed.description).toMatch(
      /📜 \\# \\\*Frogs\\\*\nfall$/,
    );

    const exported = await sam.run('export');
    for (const text of [(await sam.run('history')).text, exported.file('.md'), exported.file('.json')])
      expect(String(text)).toContain('Frogs');
    await gm.press(await gm.run('forget'), 'Forget me');
    expect(JSON.stringify(await sam.journal())).not.toContain('Frogs');
  });

  it('is as secret as its cast, and is refused once that is undone', async () => {
    const { gm, sam, join } = await party();
    const cast = await backfire(join, { secret: true });
    const form = await gm.press(await gm.press(await cast.followUp(), 'View'), 'Narrate');
    await gm.submit(form, { narration: 'Frogs' });
    expect([
      (await cast.player.run('history')).text.includes('Frogs'),
      (await sam.run('history')).text.includes('Frogs'),
    ]).toEqual([true, false]);
    await gm.run('undo');
    expect((await gm.submit(form, { narration: 'Toads' })).text).toMatch(/was undone/);
  });

  it('keeps the commitment on a backfire that opened the scenario', async () => {
    for (;;) {
      const { sam, mod } = await world.table({ open: true });
      const cast = await sam.run('cast', { level: 1, pedhetl: 1, hlakme: 1 });
      if (!cast.labels.includes('Narrate')) continue;
      const { embed } = await mod.submit(await mod.press(cast, 'Narrate'), { narration: 'Frogs' });
      return expect(embed.footer.text).toBe(cast.embed.footer.text);
    }
  });
});

describe('Roll damage', () => {
  it('rolls once however many press it, is journalled with its cast, and is checked by verify', async () => {
    const table = await party();
    const { gm, sam } = table;
    await gm.run('spell edit', { spell: 'Fire Dart', damage: 3 });
    const cast = await sam.run('cast', { spell: 'Fire Dart' });
    const presses = await Promise.all([sam, gm, sam].map((who) => who.press(cast, 'Roll damage')));
    expect(presses.map(({ isPrivate }) => isPrivate).toSorted()).toEqual([false, true, true]);
    const journal = await endAndExport(table);
    const [{ damage }] = journal.entries;
    expect([journal.entries.length, damage.dice.length, damage.total]).toEqual([
      1,
      3,
      damage.dice.reduce((a, b) => a + b),
    ]);
    for (const press of presses)
      expect(press.field('Damage')).toBe(`${damage.total} · rolled ${damage.dice.join(' ')}`);
    expect(verified(journal).checked).toBe(1);
    damage.total++;
    expect(() => verified(journal)).toThrow(/a damage total/);
    damage.dice[0] = (damage.dice[0] % 6) + 1;
    expect(() => verified(journal)).toThrow(/damage dice/);
  });

  it('is secret for a secret cast, and is not there for a failed, undone or ended one', async () => {
    const { gm, sam, ana } = await party();
    const secret = await sam.run('cast', { spell: 'Fire Dart', secret: true });
    expect(await sam.press(secret, 'Roll damage')).toMatchObject({
      isPrivate: true,
      title: expect.stringMatching(/\d damage/),
    });
    expect((await ana.run('history')).text).not.toContain('damage');

    const failed = await sam.run('cast', { spell: 'Fire Dart', level: 100 });
    expect(failed.labels).not.toContain('Roll damage');
    expect((await sam.pressId(failed.buttons[2].custom_id.replace('details', 'damage'))).text).toMatch(
      /no damage to roll/,
    );
    const [late, undone] = [
      await sam.run('cast', { spell: 'Fire Dart' }),
      await sam.run('cast', { spell: 'Fire Dart' }),
    ];
    await gm.run('undo');
    expect((await sam.press(undone, 'Roll damage')).text).toMatch(/was undone/);
    await gm.press(await gm.run('scenario end'), 'End scenario');
    expect((await sam.press(late, 'Roll damage')).text).toMatch(/has ended/);
  });
});

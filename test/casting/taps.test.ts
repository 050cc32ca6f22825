import { describe, expect, it } from 'vitest';
import { chanceToCast } from '../../src/engine/index.js';
import { attachment, backfire, drainingCast, STATS, useBot } from '../support/table.js';

const world = useBot();

async function withCaster(stats = STATS) {
  const table = await world.table();
  await table.sam.run('character create', { name: 'Arumél', ...stats });
  return table;
}

describe('the sheet', () => {
  it('takes a newcomer from a bare /cast to a result with no option typed', async () => {
    const { sam } = await world.table({ open: true });
    const welcome = await sam.run('cast');
    expect([welcome.isPrivate, welcome.text]).toEqual([true, 'You have no caster here yet']);
    const form = await sam.press(welcome, 'Make my caster');
    expect(form.components.map(({ component }) => component.custom_id)).toEqual(['name', 'pedhetl', 'hlakme', 'will']);
    expect((await sam.submit(form, { pedhetl: 5 })).text).toMatch(/needs both/);
    const sheet = await sam.submit(form, STATS);
    expect([sheet.title, sheet.menu('Character')]).toEqual(['Sam · Pedhétl 5, Hlákme 4', undefined]);
    expect((await sheet.followUp()).text).toMatch(/^Created \*\*Sam/);
    await world.restart();
    const cast = await sam.pickResult(sheet, 'Cast by level', 'Level 7 · 50%');
    expect([cast.isPrivate, cast.dice.length]).toEqual([false, 5]);
  });

  it('casts with its modifier and secrecy, and puts recent spells and levels first, as autocomplete does', async () => {
    const { sam } = await withCaster({ pedhetl: 50, hlakme: 4 });
    await sam.run('cast', { spell: 'Healing', level: 6 });
    let sheet = await sam.run('cast');
    for (const label of ['Bonus die', 'Bonus die', 'Penalty die', 'Secret']) sheet = await sam.press(sheet, label);
    expect([sheet.type, sheet.menu('Cast a spell')[0], sheet.menu('Cast by level')[0]]).toEqual([
      7,
      'Healing · level 6 · >99%',
      'Level 6 · >99%',
    ]);
    expect([(await sam.complete('cast', 'spell'))[0].value, (await sam.complete('cast', 'level'))[0].value]).toEqual([
      'Healing',
      6,
    ]);
    const cast = await sam.pickResult(sheet, 'Cast a spell', 'Healing');
    expect([cast.isPrivate, cast.text, (await cast.followUp()).title]).toEqual([
      true,
      expect.stringMatching(/Healing, level 6\nthis cast \+1/),
      '🔒 Secret cast',
    ]);
  });

  it('obeys the typed command’s rules, and answers when its spell or character is gone', async () => {
    const { gm, sam } = await withCaster({ ...STATS, will: 50 });
    const sheet = await sam.run('cast');
    expect((await sam.pickResult(sheet, 'Cast a spell', 'Fire Dart')).labels).toEqual(['Ask the GM']);
    await gm.run('spell remove', { spell: 'Fire Dart' });
    expect((await sam.pickResult(sheet, 'Cast a spell', 'Fire Dart')).text).toMatch(/has left the spellbook/);
    await sam.pickResult(sheet, 'Cast by level', 'Level 1');
    expect((await sam.submit(await sam.press(sheet, 'Edit'), { pedhetl: 9 })).text).toMatch(/^Only a GM/);
    await gm.run('character delete', { character: 'Arumél' });
    expect((await sam.pickResult(sheet, 'Cast by level', 'Level 1')).text).toMatch(/it is gone/);
  });

  it('is drawn afresh after every pick, so that it shows what is left and the same pick works again', async () => {
    const { gm, sam } = await withCaster({ pedhetl: 50, hlakme: 4 });
    let sheet = await sam.press(await sam.press(await sam.run('cast'), 'Bonus die'), 'Secret');
    let left = 50;
    for (const _ of [1, 2]) {
      sheet = await sam.pick(sheet, 'Cast by level', 'Level 25');
      const { dice } = await sheet.followUp();
      expect(dice).toHaveLength(left + 1);
      left -= dice.filter((face) => face === 6).length;
      expect(sheet.text).toContain(
        `${left} of 50 · +1 on each cast from this sheet\n🔒 Each cast from this sheet is secret.`,
      );
    }
    await gm.run('effect add', { name: 'Void', dice: -50 });
    await gm.run('adjust', { character: 'Arumél', reservoir: -50 });
    const refused = await sam.pick(sheet, 'Cast by level', 'Level 25');
    expect([refused.text, await refused.followUp()]).toMatchObject([
      expect.stringContaining('0 of 50'),
      { isPrivate: true, text: expect.stringMatching(/^No dice to roll/) },
    ]);
  });

  it('reaches every spell, level and character within 25 options', async () => {
    const { gm, sam } = await withCaster({ pedhetl: 50, hlakme: 50 });
    const rows = Array.from(
      { length: 197 },
      (_, index) => `${String(index).padEnd(64, '😀').slice(0, 63).toWellFormed()},100`,
    );
    await gm.run('spell import', { file: attachment(world.discord, `name,level\n${rows.join('\n')}`) });
    for (let index = 0; index < 47; index++) await sam.run('character create', { name: `C${index}` });
    for (const [menu, total] of [
      ['Cast a spell', 197],
      ['Cast by level', 100],
      ['Character', 48],
    ]) {
      const seen = new Set();
      for (
        let sheet = await sam.run('cast');
        sheet;
        sheet = sheet.menu(menu).includes('More…') && (await sam.pick(sheet, menu, 'More…'))
      ) {
        for (const label of sheet.menu(menu)) if (!label.endsWith('…')) seen.add(label);
      }
      expect(seen.size).toBe(total);
    }
  });
});

describe('a cast', () => {
  it('has a banner on a backfire alone, always shows the reservoir, and shows nothing green on a failure', async () => {
    const { join } = await world.table();
    for (let casts = 0; casts < 60; casts++) {
      const cast = await join('Sam').run('cast', { level: 6, pedhetl: 3, hlakme: 4 });
      expect(cast.content).toBe(cast.title.includes('BACKFIRE') ? '## 🟥🟥🟥 BACKFIRE 🟥🟥🟥' : '');
      expect(cast.field('Reservoir')).toMatch(cast.dice.includes(6) ? '→' : '3 of 3');
      expect(cast.text.includes('✅')).toBe(cast.title.includes('Spell cast'));
    }
  });

  it('cuts a long description short, and has it whole in Details with the working', async () => {
    const { gm, sam, ana } = await withCaster();
    const description = `${'A *long* line of the tale.\n'.repeat(147)}The end`.padEnd(4000, '.');
    await gm.run('spell add', { name: 'Saga', level: 7, description });
    const cast = await sam.run('cast', { spell: 'Saga' });
    expect(cast.embed.description.length).toBeLessThan(150);
    const details = await ana.press(cast, 'Details');
    expect([details.isPrivate, details.text.match(/of the/g).length, details.field('The odds')]).toEqual([
      true,
      147,
      '50% to cast · 10% backfire',
    ]);
    expect(details.text).toMatch(/The end.*Hlákme 4 \+ .*pedhetl verify.*[0-9a-f]{64}/s);
  });

  it('shows mentions, channel links and custom emoji in a note as Discord does', async () => {
    const { sam } = await withCaster();
    const tags = '<@123456789012345678> <#123456789012345678> <:big_hat:123456789012345678> <@&1>';
    const cast = await sam.run('cast', { level: 1, note: `${tags} <b>` });
    for (const reply of [cast, await sam.run('history')]) expect(reply.text).toContain(`${tags} \\<b>`);
  });
});

describe('Again', () => {
  it('shows the chance just after the cast, and repeats all but the note', async () => {
    const { gm, sam } = await withCaster({ pedhetl: 9, hlakme: 4 });
    await gm.run('effect add', { name: 'Ley', dice: 3, casts: 1 });
    const cast = await sam.run('cast', { spell: 'Healing', level: 9, modifier: 1, note: 'Once', secret: true });
    const reservoir = 9 - Math.min(9, cast.dice.filter((face) => face === 6).length);
    const chance = chanceToCast({ reservoir, modifier: 1, hlakme: 4, level: 9 });
    expect(cast.labels[0]).toBe(`Again · +1 die · ${Math.round(chance * 100)}%`);
    const again = await sam.press(cast, 'Again');
    expect([again.isPrivate, again.dice.length, again.embed.description]).toEqual([
      true,
      reservoir + 1,
      '**Arumél** (Sam) · Healing, level 9\nthis cast +1',
    ]);
  });

  it('counts presses within two seconds once, by their ids, across a restart', async () => {
    const { sam } = await withCaster();
    const cast = await sam.run('cast', { level: 1, modifier: 1 });
    await Promise.all([sam.press(cast, 'Again'), sam.pressAfter(0, cast, 'Again')]);
    expect((await sam.pressAfter(1999, cast, 'Again')).text).toMatch(/double tap/);
    await sam.pressAfter(1, cast, 'Again');
    expect((await sam.journal()).entries).toHaveLength(3);
  });

  it('follows a renamed spell, and answers when the spell is gone or the scenario over', async () => {
    const { gm, sam } = await withCaster({ pedhetl: 50, hlakme: 4 });
    await gm.run('spell add', { name: 'Ward', level: 2 });
    const cast = await sam.run('cast', { spell: 'Ward' });
    await gm.run('spell edit', { spell: 'Ward', name: 'Bar', level: 3 });
    const again = await sam.press(cast, 'Again');
    expect(again.text).toContain('Bar, level 3');
    await gm.run('spell remove', { spell: 'Bar' });
    expect((await sam.press(again, 'Again')).text).toMatch(/has left the spellbook/);
    await gm.press(await gm.run('scenario end'), 'End scenario');
    expect((await sam.press(again, 'Again')).text).toMatch(/which has ended/);
  });
});

it('casts from /odds, except for stats that are only supposed', async () => {
  const { sam, ana } = await withCaster();
  const cast = await sam.press(await sam.run('odds', { level: 6, spell: 'Heal: greater', modifier: 2 }), 'Cast');
  expect([cast.isPrivate, cast.dice.length, cast.text]).toEqual([
    false,
    7,
    expect.stringContaining('Heal: greater, level 6'),
  ]);
  expect(
    (await ana.press(await ana.run('odds', { level: 6, ...STATS, spell: '*'.repeat(64), secret: true }), 'Cast'))
      .isPrivate,
  ).toBe(true);
  for (const values of [{}, { level: 6, hlakme: 9 }]) expect((await sam.run('odds', values)).labels).toEqual([]);
});

it('offers a typed level’s neighbours', async () => {
  const { sam } = await withCaster();
  const offered = async (level) => (await sam.complete('cast', 'level', { level })).map(({ value }) => value);
  expect([await offered('7'), await offered('1')]).toEqual([
    [7, 6, 8, 5, 9, 4, 10],
    [1, 2, 3, 4],
  ]);
});

it('recaps what the table saw, by the odds that each cast had, and again at the end', async () => {
  const { gm, sam, ana, join } = await withCaster({ pedhetl: 50, hlakme: 4 });
  await gm.submit(await gm.press(await backfire(join), 'Narrate'), { narration: 'Frogs fall' });
  // Until one of the easier levels has failed, and one of the harder been cast.
  const casts = [];
  const hasBoth = () =>
    [/failed\n.*Level 3[12]/, /cast\n.*Level 3[67]/].every((luck) => casts.some(({ text }) => luck.test(text)));
  while (!hasBoth()) {
    casts.push(await sam.run('cast', { level: [31, 32, 36, 37][casts.length % 4], modifier: 10 }));
    await gm.run('rest');
  }
  await drainingCast(ana, { character: 'Undone' });
  await gm.run('undo');
  await drainingCast(sam, { secret: true });

  const recap = await ana.run('scenario recap');
  const lost = casts.flatMap(({ dice }) => dice).filter((face) => face === 6).length;
  expect([recap.isPrivate, recap.text.includes('Undone')]).toEqual([false, false]);
  expect(recap.text).toMatch(
    new RegExp(`Arumél\\*\\* \\(Sam\\): ${casts.length} casts, \\d backfires?, ${lost} di(c)?e lost.*Frogs fall`, 's'),
  );
  const rolled = (await ana.journal()).entries
    .filter(({ hidden, undone, kind }) => !hidden && !undone && kind === 'cast')
    .map((entry) => ({
      ...entry,
      chance: chanceToCast({ reservoir: entry.pool, hlakme: entry.hlakme, level: entry.level }),
    }));
  const first = (some) => `#${some[0].number} `;
  expect(recap.field('🍀')).toContain(first(rolled.filter(({ cast }) => cast).sort((a, b) => a.chance - b.chance)));
  expect(recap.field('🌧️')).toContain(first(rolled.filter(({ cast }) => !cast).sort((a, b) => b.chance - a.chance)));
  const ended = await (await gm.press(await gm.run('scenario end'), 'End scenario')).followUp();
  expect([ended.embed.description, ended.field('🍀')]).toEqual([recap.embed.description, recap.field('🍀')]);
});

it('shows every entry whichever way the history is paged, even as it grows', async () => {
  const { join } = await world.table();
  const sam = join('_'.repeat(32));
  const cast = (index) =>
    sam.run('cast', {
      level: 1,
      ...STATS,
      modifier: 7,
      character: '*'.repeat(64),
      ...(index % 7 < 5 && { spell: '|'.repeat(64), note: '~'.repeat(199) }),
    });
  for (let index = 0; index < 25; index++) await cast(index);
  const numbers = ({ text }) => Array.from(text.matchAll(/\*\*#(\d+)\*\*/g), ([, number]) => Number(number));

  const pages = [await sam.press(await sam.run('history'), 'Last')];
  while (pages.at(-1).labels.includes('Previous')) {
    if (pages.length < 3) await cast(0);
    pages.push(await sam.press(pages.at(-1), 'Previous'));
  }
  expect(pages.toReversed().flatMap(numbers)).toEqual(Array.from({ length: 27 }, (_, index) => 27 - index));
  expect((await sam.pages(await sam.run('history'))).flatMap(numbers)).toHaveLength(27);
});

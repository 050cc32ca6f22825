import { describe, expect, it } from 'vitest';
import { attachment, STATS, useBot } from '../support/table.js';

const world = useBot();
const nameIn = (label) => label.split(' · ')[0];
const menuOf = (sheet) => sheet.menu('Cast a spell').map(nameIn);

/** Sam's Arumél casts by dice. The book has the samples, and these. */
async function withBook(rows = ['Alarm,1,', 'Mend,2,', 'Zephyr,3,']) {
  const table = await world.table();
  const file = attachment(world.discord, ['name,level,description', ...rows].join('\n'));
  await table.gm.run('spell import', { file });
  await table.sam.run('character create', { name: 'Arumél', ...STATS });
  return table;
}

describe('/spell learn, for a spell with only a level,', () => {
  it('puts it on that character’s own list at once, and /spell unlearn takes it off', async () => {
    const { gm, sam, ana } = await withBook();
    await ana.run('character create', { name: 'Dijáya', ...STATS });
    expect((await sam.run('spell learn', { spell: 'zephyr' })).text).toBe('**Arumél** (Sam) has learned **Zephyr**.');
    expect((await sam.run('spell learn', { spell: 'Zephyr' })).text).toContain('knows “Zephyr” already');
    const sheet = await sam.run('cast');
    expect([menuOf(sheet)[0], sheet.field('Known'), menuOf(await ana.run('cast'))[0]]).toEqual([
      'Zephyr',
      'Zephyr',
      'Alarm',
    ]);
    expect((await gm.run('spell list')).text).not.toContain('Request');
    await sam.run('spell unlearn', { spell: 'Zephyr' });
    expect(menuOf(await sam.run('cast'))[0]).toBe('Alarm');
  });

  it('works for a GM’s own character too', async () => {
    const { gm } = await withBook();
    await gm.run('character create', { name: 'Lich', ...STATS });
    expect((await gm.run('spell learn', { spell: 'Zephyr' })).isPrivate).toBe(true);
    expect(menuOf(await gm.run('cast'))[0]).toBe('Zephyr');
  });

  it('is no way round a GM who later prices the spell, or hides it', async () => {
    const { gm, sam } = await withBook();
    await sam.run('character edit', { will: 50 });
    for (const spell of ['Mend', 'Zephyr']) await sam.run('spell learn', { spell });
    await gm.run('spell edit', { spell: 'Mend', type: 'illusion', range: 'self', duration: 'instant' });
    expect((await gm.run('spell edit', { spell: 'Zephyr', hidden: true })).text).toContain('now needs approval');
    expect((await gm.run('spell edit', { spell: 'Zephyr', level: 4 })).text).toContain('had learned it keeps it');
    expect((await sam.run('cast', { spell: 'Mend' })).text).toContain('has not learned');
    expect((await sam.run('spell list')).text).not.toMatch(/Zephyr|learned/);
    await gm.press(await sam.run('spell learn', { spell: 'Mend' }), 'Approve');
    expect((await sam.run('cast', { spell: 'Mend' })).field('Power')).toContain('50 → 49');
  });
});

describe('the sheet and autocomplete', () => {
  const offered = (sheet) =>
    sheet.menus
      .find(({ placeholder }) => placeholder === 'Cast a spell')
      .options.map(({ label, description }) => [nameIn(label), description]);

  it('offer recent spells, then the caster’s own, then the rest, and what it cannot cast only when that is typed', async () => {
    const { sam } = await withBook(['Alarm,1,', 'Mend,2,', 'Wall of Fire,2,', 'Zephyr,3,']);
    await sam.run('spell learn', { spell: 'Zephyr' });
    await sam.run('cast', { spell: 'Mend', modifier: -4 });
    const order = ['Mend', 'Zephyr', 'Alarm', 'Wall of Fire'];
    expect(offered(await sam.run('cast'))).toEqual(order.map((name) => [name, undefined]));
    const suggested = (spell, more) => sam.complete('cast', 'spell', { spell, ...more });
    expect((await suggested('')).map(({ value }) => value)).toEqual(order);
    const [first, last] = await suggested('fire');
    expect([first.value, last.name]).toEqual(['Wall of Fire', 'Fire Dart · 44 points, for a Magus']);
    expect((await sam.run('cast', { spell: last.name, level: 1 })).text).toMatch(/^“Fire Dart” costs 44/);
  });

  it('say why: a lesson, points or dice', async () => {
    const { gm, sam, ana } = await withBook(['Alarm,1,']);
    await ana.run('character create', { name: 'Magus', will: 45 });
    for (const spell of ['Fire Dart', 'Skeletal Self']) await gm.run('spell learn', { spell, player: ana.who });
    await gm.run('adjust', { player: ana.who, power: -1 });
    expect(offered(await ana.run('cast'))[0]).toEqual(['Fire Dart', undefined]);
    await gm.run('adjust', { player: ana.who, power: -1 });
    expect(offered(await ana.run('cast'))).toEqual([
      ['Skeletal Self', undefined],
      ['Fire Dart', 'Too few power points left'],

      ['Distant Pond', 'Not learned yet: a GM must approve it'],
    ]);
    await gm.run('adjust', { player: sam.who, reservoir: -5 });
    const empty = await sam.run('cast');
    expect(offered(empty)[0]).toEqual(['Alarm', expect.stringMatching(/^No dice/)]);
    expect(offered(await sam.press(empty, 'Bonus die'))[0]).toEqual(['Alarm', undefined]);
  });
});

describe('Find', () => {
  const filler = (count, text = '') => Array.from({ length: count }, (_, index) => `Ward ${index + 1},1,${text}`);
  const BOOK = ['Zephyr,3,A chill of ICE.', 'Echo,1,Says it twice.', 'Icéwall,2,Bars a door.', 'Sigh,1,Full of ire.'];
  const find = async (who, sheet, words) => who.submit(await who.press(sheet, 'Find'), { words });

  it('is on the sheet once the book outgrows its menu', async () => {
    const [fits, outgrows] = [await withBook(filler(25)), await withBook(filler(26))];
    expect((await fits.sam.run('cast')).labels).not.toContain('Find');
    expect((await outgrows.sam.run('cast')).labels).toContain('Find');
  });

  it('searches names, then descriptions, in any case and with or without accents', async () => {
    const { gm, sam } = await withBook([...BOOK, ...filler(30)]);
    await gm.run('spell add', { name: 'Ice Doom', level: 1, description: 'ice', hidden: true });
    const sheet = await sam.run('cast');
    const found = async (words) => menuOf(await find(sam, sheet, words));
    expect(await found('ice')).toEqual(['Icéwall', 'Zephyr', 'Echo']);
    expect(await found('DOOR bars')).toEqual(['Icéwall']);

    expect(await found('zephir')).toEqual(['Zephyr']);
    expect((await find(sam, sheet, 'ward')).text).toMatch(/30 spells found.*best 25/);
    const none = await find(sam, sheet, 'doom');
    expect([none.text, menuOf(none)[0]]).toEqual([expect.stringContaining('Nothing matches “doom”'), 'Echo']);
  });

  it('casts any of 2,000 spells in three interactions, as the sheet was set', async () => {
    const { sam } = await withBook(filler(1997, 'Keeps harm from whoever stands inside a chalk circle.'));
    const sheet = await sam.press(await sam.run('cast'), 'Bonus die');
    for (const name of ['Ward 1', 'Ward 999']) {
      const found = await find(sam, sheet, name);
      // A book this long is searched by a job, so the update is deferred.
      expect([found.type, menuOf(found)[0]]).toEqual([6, name]);
      expect((await sam.pickResult(found, 'Cast a spell', name)).text).toContain(`${name}, level 1\nthis cast +1`);
    }
  });
});

it('tells the GM when a request costs more than its caster’s Will', async () => {
  const { gm, sam } = await withBook();
  const WARNING = 'It costs 780 points, more than their Will of 44';
  await sam.run('character edit', { will: 44 });
  await gm.run('adjust', { player: sam.who, power: -40 });
  expect((await sam.run('spell learn', { spell: 'Fire Dart' })).text).not.toContain('Will');
  const proposed = { name: 'Pool', type: 'creation', range: '50 ft + 1 mile', duration: 'permanent' };
  expect((await sam.run('spell add', proposed)).text).toContain(WARNING);
  expect((await sam.run('spell learn', { spell: 'Distant Pond' })).text).toContain(WARNING);
  expect((await gm.run('spell list')).field('Request 3')).toContain(WARNING);
});

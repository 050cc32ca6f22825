import { describe, expect, it } from 'vitest';
import { attachment, STATS, useBot } from '../support/table.js';

const world = useBot();
const FLIGHT = { type: 'movement', range: 'self + 1 mile', duration: '10 minutes' };

async function magus(table, will = 50) {
  await table.sam.run('character create', { name: 'Arumél', will });
  await table.gm.run('spell learn', { spell: 'Fire Dart', player: table.sam.who });
  return table;
}

describe('/spellcost', () => {
  it('shows its working, or the tables when bare', async () => {
    const { sam } = await world.table({ open: true });
    const priced = await sam.run('spellcost', { type: 'Illusion', range: '30 m', duration: '2 hours' });
    expect([priced.title, priced.embed.description]).toEqual(['This spell: 48 points', '1 × 6 × 8 × 1 = 48']);
    expect(priced.field('Range')).toBe('100 ft (6)\n30 m rounds up to 100 ft');
    expect((await sam.run('spellcost', { secret: true })).field('Duration')).toContain('Permanent (13)');
  });

  it('prices a variant of a saved spell without changing it', async () => {
    const { sam } = await world.table({ open: true });
    expect((await sam.run('spellcost', { spell: 'fire dart', damage: 2 })).title).toBe('Fire Dart, varied: 60 points');
    expect((await sam.run('spellcost', { spell: 'Fire Dart' })).title).toBe('Fire Dart: 44 points');
  });

  it('takes back the labels that it offers', async () => {
    const { sam } = await world.table({ open: true });
    const [type] = await sam.complete('spellcost', 'type', { type: 'creation + mov' });
    expect(type).toEqual({ name: 'creation + movement · factor 7', value: 'creation + movement' });
    const [more] = await sam.complete('spellcost', 'type', { type: `${type.name} + des` });
    expect((await sam.run('spellcost', { type: more.name, range: '20’', duration: 'instant' })).title).toMatch(
      /44 points$/,
    );
    const [spell] = await sam.complete('spellcost', 'spell', { spell: 'pond' });
    expect((await sam.run('spellcost', { spell: spell.name })).title).toBe('Distant Pond: 780 points');
    expect(await sam.complete('spellcost', 'type', { type: 'physical change + '.repeat(6) })).toEqual([]);
  });

  it('offers designs within the budget, which is the asker’s Will by default', async () => {
    const { sam } = await magus(await world.table(), 40);
    expect((await sam.run('spellcost', { spell: 'Fire Dart' })).field('Over the budget of 40')).toBe(
      '- **33 points** with `range:10 ft`',
    );
    expect((await sam.run('spellcost', { spell: 'Fire Dart', budget: 44 })).field('Over')).toBeUndefined();
    expect((await sam.run('spellcost', { spell: 'Fire Dart', budget: 10 })).field('Over')).toMatch(/None fits/);
  });

  it('saves a price through a form: at once for a GM, by request for a player', async () => {
    const { gm, sam } = await world.table();
    const form = await sam.press(
      await sam.run('spellcost', { type: 'teleport', range: 'touch', duration: 'instant', damage: 1 }),
      'Save',
    );
    expect((await sam.submit(form, { name: 'Rend' })).text).toMatch(/waits for a GM/);
    expect((await gm.submit(form, { name: 'Rip', description: 'One.\nTwo.' })).title).toBe('Rip: 26 points');
    expect((await gm.submit(form, { name: 'rip' })).text).toMatch(/already. Choose another name.$/);
    const typed = { name: 'rip', type: 'teleport', range: 'touch', duration: 'instant', damage: 1 };
    expect((await gm.run('spell add', typed)).text).toContain(
      '/spell add name:rip type:teleport range:touch duration:instantaneous damage:1 replace:true',
    );
  });
});

describe('the spellbook', () => {
  it('starts with the samples, which stay removed, at that table alone', async () => {
    const [{ gm }, other] = [await world.table(), await world.table()];
    for (const spell of ['Fire Dart', 'Distant Pond', 'Skeletal Self']) await gm.run('spell remove', { spell });
    expect((await gm.run('spell list')).text).toMatch(/empty/);
    expect((await other.sam.run('spell list')).title).toBe('Spellbook: 3 spells');
  });

  it('holds a player’s spell until a GM approves, which also teaches it', async () => {
    const { gm, sam } = await magus(await world.table(), 100);
    const request = await sam.run('spell add', { name: 'Flight', ...FLIGHT });
    expect((await sam.run('spell add', { name: 'flight', ...FLIGHT })).text).toMatch(/already asked/);
    expect((await sam.run('cast', { spell: 'Flight' })).text).toMatch(/not in the spellbook yet/);
    const list = await gm.run('spell list');
    expect(list.field('Request 1')).toContain('asks to add **Flight**');
    await world.restart();

    expect(await gm.press(await gm.press(list, 'Review 1'), 'Approve')).toMatchObject({ type: 7, buttons: [] });
    expect((await gm.press(request, 'Decline')).text).toMatch(/settled/);
    expect((await gm.run('spell list')).field('Request')).toBeUndefined();
    expect((await sam.run('cast', { spell: 'Flight' })).field('Power')).toContain('100 → 20');
  });

  it('adds nothing on a decline, and never lets an approval overwrite', async () => {
    const { gm, sam } = await world.table();
    await gm.press(await sam.run('spell add', { name: 'Ward', level: 2 }), 'Decline');
    expect((await sam.run('spell show', { spell: 'Ward' })).text).toMatch(/not in/);
    const request = await sam.run('spell add', { name: 'Ward', level: 2 });
    await gm.run('spell add', { name: 'Ward', level: 9 });
    expect((await gm.press(request, 'Approve')).text).toMatch(/gained a different/);
    expect((await sam.run('spell show', { spell: 'Ward' })).title).toBe('Ward: level 9');
    expect((await sam.run('spell add', { name: 'Nothing' })).text).toMatch(/needs a level/);
  });
});

describe('casting from the book', () => {
  it('makes a Magus on a first cast, keeps them, and offers to ask the GM', async () => {
    const { gm, sam } = await world.table();
    const refused = await sam.run('cast', { spell: 'Fire Dart', will: 50 });
    expect([refused.isPrivate, refused.text]).toEqual([true, expect.stringContaining('not learned')]);
    await gm.press(await sam.press(refused, 'Ask the GM'), 'Approve');
    const cast = await sam.run('cast', { spell: 'Fire Dart' });
    expect([cast.title, cast.field('Power'), cast.dice]).toEqual([
      '✨ Spell cast',
      expect.stringContaining('50 → 6'),
      [],
    ]);
    expect(cast.embed.description).toContain('> A sliver of flame');
    expect((await sam.run('cast', { spell: 'Fire Dart' })).text).toMatch(/Too few power points.*44 points.*6 left/);
    expect((await gm.run('undo')).text).toContain('power 6 → 50');
  });

  it('checks both rules first, then spends even on a failed roll', async () => {
    const { gm, sam } = await magus(await world.table());
    await sam.run('character edit', STATS);
    expect((await sam.run('cast', { spell: 'Fire Dart', level: 3, modifier: -5 })).text).toMatch(/No dice/);
    const cast = await sam.run('cast', { spell: 'Fire Dart', level: 100 });
    expect([cast.title.includes('Spell failed'), cast.field('Power')]).toEqual([
      true,
      expect.stringContaining('50 → 6'),
    ]);
    expect((await sam.run('cast', { spell: 'Fire Dart', level: 3, modifier: 50 })).text).toMatch(/Too few/);

    const before = await sam.journal();
    await gm.run('spell add', { name: 'Fire Dart', level: 1, replace: true });
    await gm.run('spell remove', { spell: 'Fire Dart' });
    expect(await sam.journal()).toEqual(before);
    expect(before.entries).toMatchObject([{ kind: 'character' }, { spell: 'Fire Dart', cost: 44 }]);
  });

  it('applies every rule that the spell has, and refuses a caster who lacks what one needs', async () => {
    const { gm, sam, ana } = await world.table();
    await gm.run('spell add', { name: 'Flight', level: 4, ...FLIGHT });
    await sam.run('character create', { name: 'Lay', ...STATS, will: 90, magus: false });
    expect((await sam.run('cast', { spell: 'Flight' })).text).toMatch(/not a Magus/);
    expect((await sam.run('cast', { spell: 'Fire Dart' })).text).toMatch(/not a Magus/);
    expect((await sam.run('cast', { spell: 'Flight', level: 5 })).text).toMatch(/at level 4, not 5/);
    expect((await sam.run('cast', { spell: 'Fire Drat' })).text).toMatch(/Did you mean “Fire Dart”/);
    expect((await ana.run('cast', { spell: 'Flight' })).text).toMatch(/Pedhétl and Hlákme to roll, and Will/);
    expect((await gm.run('cast', { spell: 'Flight', ...STATS, will: 80 })).field('Power')).toContain('80 → 0');
  });

  it('offers the character’s own spells first, and takes the label back', async () => {
    const { gm, sam } = await magus(await world.table());
    await gm.run('spell add', { name: 'Zap · 4 points', level: 7 });
    const choices = await sam.complete('cast', 'spell', STATS);
    expect(choices.map(({ name }) => name).slice(0, 2)).toEqual([
      'Fire Dart · 44 points',
      'Zap · 4 points · level 7 · 50% to cast · 10% backfire',
    ]);
    expect((await sam.run('cast', { spell: choices[1].name, ...STATS })).embed.description).toBe(
      '**Arumél** (Sam) · Zap · 4 points, level 7',
    );
  });
});

describe('/spell import', () => {
  const importing = (gm, contents, { replace, ...options } = {}) =>
    gm.run('spell import', { file: attachment(world.discord, contents, options), ...(replace && { replace }) });

  it('defers privately, is all or nothing, skips what is identical and needs replace for what differs', async () => {
    const { gm } = await world.table();
    const first = await importing(gm, 'name,level\nWard,2\n');
    expect([first.type, first.isPrivate, first.text]).toEqual([5, true, expect.stringContaining('1 added')]);
    expect((await importing(gm, 'name,level\nNew,1\nWard,3\n')).text).toMatch(
      /Nothing was imported.*Row 3, name.*replace/s,
    );
    expect((await gm.run('spell list')).title).toBe('Spellbook: 4 spells');
    expect((await importing(gm, 'name,level\nNew,1\nWard,3\n', { replace: true })).text).toMatch(/1 added, 1 replaced/);
    expect((await importing(gm, (await gm.run('spell export')).file('.csv'))).text).toMatch(
      /0 added, 0 replaced, 5 skipped/,
    );
  });

  it('attaches the faults that do not fit', async () => {
    const reply = await importing((await world.table()).gm, `name,level\n${`A,${'*'.repeat(99)}\n`.repeat(300)}`);
    expect(reply.file('.txt').toString().trim().split('\n')).toHaveLength(100);
    expect(reply.text).toMatch(/Fix 300 faults.*level, in 300 rows, first in row 2/s);
  });

  it('downloads nothing for a player or an oversized file', async () => {
    const { gm, sam } = await world.table();
    const [small, large] = [attachment(world.discord, 'x'), attachment(world.discord, 'x', { size: 10 * 2 ** 20 + 1 })];
    expect((await sam.run('spell import', { file: small })).text).toMatch(/Only a GM/);
    expect((await gm.run('spell import', { file: large })).text).toMatch(/10 MiB/);
    expect([small.fetches, large.fetches]).toEqual([0, 0]);
  });

  it('bounds the download in bytes and in time, and survives its failure', async () => {
    const { gm } = await world.table();
    const replies = await Promise.all([
      importing(gm, 'x'.repeat(11 * 2 ** 20), { size: 10 }),
      importing(gm, '', { serve: (response) => response.write('name,level\nHalf,1\n') }),
      importing(gm, '', { serve: (response) => response.writeHead(404).end() }),
    ]);
    expect(replies.map(({ text }) => text)).toEqual(
      [/10 MiB/, /10 seconds/, /could not be downloaded/].map((cause) => expect.stringMatching(cause)),
    );
  });

  it('imports, lists, searches and exports 2,000 spells with the longest names', async () => {
    const { gm, sam } = await world.table();
    const name = (index) => `${String(index).padStart(4, '0')}${'_'.repeat(60)}`;
    const row = (index) =>
      `${name(index)},100,teleport x12,unlimited x12,forever,life+intelligence,100,${'*'.repeat(1000)}`;
    const sheet = (count) =>
      `name,level,type,range,duration,special,damage,description\n${Array.from({ length: count }, (_, i) => row(i)).join('\n')}`;
    for (let index = 0; index < 7; index++) await sam.run('spell add', { name: `${index}${'~'.repeat(63)}`, level: 1 });
    expect((await importing(gm, sheet(1998))).text).toMatch(/holds 2,000 spells, and this would make 2,001/);
    expect((await importing(gm, sheet(1997))).text).toContain('1,997 added');
    expect((await gm.run('spell add', { name: 'One more', level: 1 })).text).toMatch(/holds 2,000/);

    const pages = await gm.pages(await gm.run('spell list'));
    expect(new Set(pages.flatMap(({ embed }) => embed.description.split('\n'))).size).toBe(2000);
    expect(pages.flatMap(({ embed }) => embed.fields)).toHaveLength(7);
    expect(await sam.complete('cast', 'spell', STATS)).toHaveLength(25);
    const [found] = await sam.complete('cast', 'spell', { ...STATS, spell: '1996' });
    expect((await sam.run('spell show', { spell: found.name })).title).toMatch(/^1996.*4,754,880 points$/);
    expect((await importing(gm, (await gm.run('spell export')).file('.csv'))).text).toContain('2,000 skipped');
  });
});

it('says what it kept of a cast that was not learned, and tells the table of a new Will', async () => {
  const { sam, ana } = await world.table();
  expect((await ana.run('cast', { spell: 'Fire Dart', will: 50 })).text).toContain('Created **Ana**: Will 50, Magus');
  await sam.run('character create', { name: 'Aru', pedhetl: 5 });
  const told = await (await sam.run('cast', { spell: 'Fire Dart', will: 900 })).followUp();
  expect([told.isPrivate, told.text]).toEqual([false, '**Aru** (Sam): Will unset → 900, now a Magus.']);
});

it('says what it rounded up when a priced spell is added or asked for, and rounds no unpriced duration', async () => {
  const { gm, sam } = await world.table();
  const design = { type: 'illusion', range: '30 m', duration: '2 hours' };
  for (const reply of [
    await gm.run('spell add', { name: 'Mirage', ...design }),
    await sam.run('spell add', { name: 'Glamour', ...design }),
  ])
    expect(reply.text).toContain('30 m rounds up to 100 ft.\n2 hours rounds up to 12 hours.');
  expect((await gm.run('spell add', { name: 'Vigil', level: 2, duration: '2 hours' })).text).not.toContain('rounds');
});

import { describe, expect, it } from 'vitest';
import { readJournal } from '../../src/formats/journal/read.js';
import { verify } from '../../src/formats/journal/verify.js';
import { attachment, STATS, useBot } from '../support/table.js';

const world = useBot();
const importing = (gm, contents, values) =>
  gm.run('spell import', { file: attachment(world.discord, contents), ...values });

describe('keeping the book', () => {
  it('edits only what is given, and a rename keeps those who learned it', async () => {
    const { gm, sam } = await world.table();
    await sam.run('character create', { name: 'Arumél', will: 100 });
    await gm.run('spell learn', { spell: 'Fire Dart', player: sam.who });
    const edited = await gm.run('spell edit', { spell: 'Fire Dart', name: 'Ember', damage: 2 });
    expect(edited.text).toMatch(/renamed from \*\*Fire Dart\*\*, price 44 → 60.*A sliver of flame/s);
    expect((await sam.run('cast', { spell: 'Ember' })).field('Power')).toContain('100 → 40');
    expect((await gm.run('spell edit', { spell: 'Ember', name: 'distant pond' })).text).toMatch(
      /in the spellbook already/,
    );
    expect((await gm.run('spell edit', { spell: 'Ember' })).text).toMatch(/as it is/);
    await sam.run('spell unlearn', { spell: 'Ember' });
    expect((await sam.run('cast', { spell: 'Ember' })).text).toMatch(/has not learned/);
  });

  it('says what replace:true dropped', async () => {
    const { gm } = await world.table();
    expect((await gm.run('spell add', { name: 'Fire Dart', level: 2, replace: true })).text).toContain(
      'its price (44 points) and its description',
    );
  });

  it('removes only by an exact name or its own label, and gives the line that makes it again', async () => {
    const { gm } = await world.table();
    for (const spell of ['Fire Dart · mark 2', 'Fire Dart · 45 points', 'Fire']) {
      for (const command of ['spell remove', 'spell edit'])
        expect((await gm.run(command, { spell })).text).toMatch(/exact name/);
    }
    const [{ name: label }] = await gm.complete('spell remove', 'spell', { spell: 'fire' });
    expect((await gm.run('spell remove', { spell: label })).text).toContain(
      '`/spell add name:Fire Dart type:creation + movement + destruction range:20 ft duration:instantaneous damage:1 description:A sliver',
    );
  });

  it('shows 4,000 characters of any kind within Discord’s limits, and loses none', async () => {
    const { gm } = await world.table();
    const design = { type: 'physical change x12', range: '10 miles x12', duration: 'forever' };
    for (const [name, description] of [
      ['Plain', 'a'.repeat(4000)],
      ['Lines', 'a\n'.repeat(2000).trim()],
      ['Marks', '*'.repeat(4000)],
    ]) {
      const added = await gm.run('spell add', { name, description, ...design });
      const shown =
        added.file('.txt')?.toString() ??
        added.embed.description + added.embed.fields.filter((field) => field.name === '…').map(({ value }) => value);
      expect(shown.replace(/[^a*]/g, '')).toBe(description.replaceAll('\n', ''));
      expect((await gm.run('spell remove', { spell: name })).file('.txt').toString()).toContain(
        description.replaceAll('\n', ' '),
      );
    }
    expect((await gm.run('spell add', { name: 'More', level: 1, description: 'a'.repeat(4001) })).text).toMatch(
      /4,000 or fewer/,
    );
  });

  it('ranks an exact name, then a start, then a word’s start, whatever has been learned', async () => {
    const { gm, sam } = await world.table();
    const names = ['Blight', 'Holy Light', ...Array.from({ length: 30 }, (_, index) => `Light of ${index}`)];
    await importing(gm, `name,level\n${names.map((name) => `${name},1`).join('\n')}`);
    await gm.run('spell add', { name: 'Light', type: 'illusion', range: 'self', duration: 'instant' });
    for (const command of ['cast', 'spell show'])
      expect((await sam.complete(command, 'spell', { spell: 'light' }))[0].value).toBe('Light');
    for (let index = 1; index < 30; index++) await gm.run('spell remove', { spell: `Light of ${index}` });
    expect((await sam.complete('cast', 'spell', { spell: 'light' })).map(({ value }) => value)).toEqual([
      'Light',
      'Light of 0',
      'Holy Light',
      'Blight',
    ]);
  });

  it('holds a player to ten waiting requests, and a table to a hundred', async () => {
    const { join } = await world.table();
    const players = Array.from({ length: 11 }, (_, index) => join(`P${index}`));
    const ask = (player, index) => player.run('spell add', { name: `Wish ${index}`, level: 1 });
    const made = await Promise.all(
      players.slice(0, 10).flatMap((player) => Array.from({ length: 10 }, (_, index) => ask(player, index))),
    );
    expect([(await ask(players[0], 10)).text, (await ask(players[10], 0)).text]).toEqual(
      [/at most 10 /, /at most 100 /].map((limit) => expect.stringMatching(limit)),
    );
    await players[0].press(made[0], 'Withdraw');
    expect((await ask(players[10], 0)).text).toMatch(/waits for a GM/);
  });
});

describe('a hidden spell', () => {
  const DOOM = {
    name: 'Doomword',
    description: 'Unmakes',
    level: 9,
    type: 'destruction',
    range: '10 miles',
    duration: 'instant',
    damage: 2,
  };

  it('gives a player the very answers that no spell would', async () => {
    const [plain, villain] = [await world.table(), await world.table()];
    expect((await villain.gm.run('spell add', { ...DOOM, hidden: true })).isPrivate).toBe(true);
    const answers = async ({ sam }) => [
      ...(await Promise.all(
        ['spell show', 'spell learn', 'spellcost', 'cast', 'odds'].flatMap((command) =>
          ['Doomword', 'Doomwor'].map(async (spell) => (await sam.run(command, { spell })).text),
        ),
      )),
      (await sam.run('odds', { spell: 'Doomword', level: 2, ...STATS })).text,
      (await sam.run('spell list')).text,
      String((await sam.run('spell export')).file('.csv')),
      await sam.complete('cast', 'spell', { spell: 'doom' }),
      await sam.complete('cast', 'level', { spell: 'Doomword' }),
      (await sam.run('spell add', { name: 'Doomword', level: 1 })).text,
    ];
    expect(await answers(villain)).toEqual(await answers(plain));
  });

  it('shows only its name and result when cast in public, and all of itself once taught', async () => {
    const { gm, sam } = await world.table();
    await gm.run('spell add', { ...DOOM, hidden: true });
    await sam.run('character create', { name: 'Arumél', ...STATS });
    const cast = await (
      await gm.run('cast', { spell: 'Doomword', character: 'Lich', pedhetl: 50, hlakme: 50, will: 7777 })
    ).followUp();
    const exported = await sam.run('export');
    const seen = [
      cast.text,
      cast.labels,
      (await sam.press(cast, 'Details')).text,
      (await sam.run('history')).text,
      exported.file('.json'),
      exported.file('.md'),
    ].join();
    expect(seen).toContain('Doomword');
    for (const more of [seen, (await sam.run('status')).text])
      expect(more.replace(/[0-9a-f]{19,}/g, '')).not.toMatch(/Unmakes|evel.{1,2}9|72 points|7,?705|needs|%|design/);
    expect((await gm.run('rest')).isPrivate).toBe(true);
    expect((await gm.press(cast, 'Details')).text).toMatch(/level 9, 72 points.*Unmakes/s);
    expect((await gm.press(await cast.followUp(), 'Roll damage')).isPrivate).toBe(false);
    await gm.press(await gm.run('scenario end'), 'End scenario');
    expect(verify(readJournal(JSON.stringify(await sam.journal()))).rolls).toBe(1);

    expect((await gm.run('spell learn', { spell: 'Doomword', player: sam.who })).isPrivate).toBe(true);
    expect(await sam.run('spell show', { spell: 'Doomword' })).toMatchObject({
      isPrivate: true,
      text: expect.stringContaining('Unmakes'),
    });
  });

  it('keeps its flag through a GM’s export and import, in a column that appears only when needed', async () => {
    const [one, two] = [await world.table(), await world.table()];
    const csv = async ({ gm }) => (await gm.run('spell export')).file('.csv');
    expect(String(await csv(one))).not.toContain('hidden');
    await importing(one.gm, 'name,level\nDoomword,9', { hidden: true });
    expect((await importing(one.gm, 'name,level\nDoomword,8', { replace: true })).text).toContain('1 replaced');
    await importing(two.gm, await csv(one));
    expect([await csv(two), (await two.sam.run('spell list')).title]).toEqual([await csv(one), 'Spellbook: 3 spells']);
    expect((await two.gm.run('spell edit', { spell: 'Doomword', hidden: false })).isPrivate).toBe(false);
  });
});

describe('the designer', () => {
  it('prices repeated types and added ranges against the asker’s Will as they are picked, and saves', async () => {
    const { gm, sam } = await world.table();
    await sam.run('character create', { name: 'Arumél', will: 250 });
    let designer = await sam.press(await gm.run('spellcost'), 'Design a spell');
    expect([designer.isPrivate, designer.labels]).toEqual([true, ['+1 damage die']]);
    expect(designer.buttons.map(({ label }) => label)).toEqual(['−1 damage die', '+1 damage die']);
    const picks = {
      Type: ['Creation', 'Creation', 'Illusion', 'Remove Illusion'],
      Range: ['Self', '1 mile'],
      Duration: ['1 hour', '1 minute'],
    };
    for (const [menu, labels] of Object.entries(picks))
      for (const label of labels) designer = await sam.pick(designer, menu, label);
    expect([designer.type, designer.title, designer.text]).toEqual([
      7,
      'Your design: 240 points',
      expect.stringContaining('Within your Will of 250'),
    ]);
    await world.restart();
    designer = await sam.press(
      await sam.pick(await sam.pick(designer, 'Special', 'Life'), 'Special', 'Life'),
      '+1 damage die',
    );
    expect(designer.text).toMatch(/^Your design: 1344 points\n⚠️ \*\*Over your Will/);
    expect((await sam.submit(await sam.press(designer, 'Save'), { name: 'Golem' })).title).toBe('Golem: 1,344 points');
  });

  it('is drawn again when a pick is refused', async () => {
    const { sam } = await world.table();
    let designer = await sam.press(await sam.run('spellcost'), 'Design a spell');
    for (let terms = 0; terms < 12; terms++) designer = await sam.pick(designer, 'Type', 'Illusion');
    expect((await sam.pickResult(designer, 'Type', 'Illusion')).text).toMatch(/at most 12 terms/);
  });

  it('opens on each cheaper design that a budget offers', async () => {
    const { sam } = await world.table();
    await sam.run('character create', { name: 'Arumél', will: 50 });
    const priced = await sam.run('spellcost', { spell: 'Fire Dart', damage: 2 });
    expect(priced.embed.description).toMatch(/^⚠️ \*\*Over your Will\*\* of 50/);
    for (const cost of [45, 44])
      expect((await sam.press(priced, `Try ${cost} points`)).title).toBe(`Your design: ${cost} points`);
  });

  it('saves a secret price privately for a GM, and warns a player first', async () => {
    const { gm, sam } = await world.table();
    const form = async (who) => who.press(await who.run('spellcost', { spell: 'Fire Dart', secret: true }), 'Save');
    expect((await gm.submit(await form(gm), { name: 'Quiet' })).isPrivate).toBe(true);
    expect((await form(sam)).components[0].description).toMatch(/approval in public/);
  });
});

import Database from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { attachment, eventually, useBot } from '../support/table.js';
import { workbook } from '../support/workbook.js';

const world = useBot();
const importing = (gm, contents, values) =>
  gm.run('spell import', { file: attachment(world.discord, contents), ...values });
const book = async (gm) => String((await gm.run('spell export')).file('.csv'));

function partsHolding(word) {
  const db = new Database(world.bot.database, { readonly: true });
  const count = db.prepare('SELECT count(*) FROM upload_files WHERE instr(bytes, CAST(? AS BLOB))').pluck().get(word);
  db.close();
  return count;
}

describe('Import the rest', () => {
  const FAULTY = 'name,level,description\nSpark,1,First\nSpark,3,Second\nWall,2,Holds\nLost,,No level';

  it('takes the good rows and the first of a name, once, after a restart and with no second download', async () => {
    const { gm } = await world.table();
    const file = attachment(world.discord, FAULTY);
    const faults = await gm.run('spell import', { file, hidden: true });
    expect(faults.text).toMatch(/^Nothing was imported. Fix 2 faults.*the 2 good rows/s);
    expect(await book(gm)).not.toContain('Wall');
    await world.restart();
    expect((await gm.press(faults, 'Import the rest')).text).toMatch(/2 added.*Left out 2 faulty rows/s);
    expect(await book(gm)).toMatch(/"Spark",1,.*"First",true\r\n"Wall",2/);
    expect((await gm.press(faults, 'Import the rest')).text).toMatch(/^That file is not waiting/);
    expect(file.fetches).toBe(1);
    await eventually(() => expect(partsHolding('No level')).toBe(0));
  });

  it('leaves the book’s own spell where the list’s differs', async () => {
    const { gm } = await world.table();
    const faults = await importing(gm, 'name,level\nFire Dart,9\nWard,1');
    expect((await gm.press(faults, 'Import the rest')).text).toMatch(/1 added, 0 replaced.*Left out 1 faulty row/s);
    expect(await book(gm)).not.toContain('"Fire Dart",9');
  });

  it('is not offered when no row is good', async () => {
    expect((await importing((await world.table()).gm, 'name,level\nA,?')).labels.join()).not.toContain('Import');
  });

  it('is for the GM who sent the file, while they are GM', async () => {
    const { gm, sam, mod } = await world.table();
    const faults = await importing(gm, FAULTY);
    await gm.run('gm add', { who: sam.who });
    expect((await sam.press(faults, 'Import the rest')).text).toMatch(/^That file is not waiting/);
    await mod.run('gm remove', { who: gm.who });
    expect((await gm.press(faults, 'Import the rest')).text).toMatch(/^Only a GM may import/);
  });

  it('erases a waiting file with its sender', async () => {
    const { gm } = await world.table();
    await importing(gm, `${FAULTY} zyxx`);
    expect(partsHolding('zyxx')).toBe(1);
    await gm.press(await gm.run('forget'), 'Forget me');
    await eventually(() => expect(partsHolding('zyxx')).toBe(0));
  });
});

describe('the preview', () => {
  const FRENCH = 'Sortilège;École;Cercle;Effet\nBrume;Air;2;Monte *haut*.\nVerrou;Terre;3;Ferme.';
  const meanings = ({ menus }) => menus.map(({ placeholder }) => placeholder.replace(/ \(.*/, ''));
  const backfires = (gm, contents) => gm.run('table backfires', { file: attachment(world.discord, contents) });

  it('shows the best reading, stores nothing, and takes it at one tap', async () => {
    const { gm } = await world.table();
    const preview = await importing(gm, FRENCH);
    expect(preview.isPrivate).toBe(true);
    expect(preview.text).toMatch(/^Nothing is imported yet.*not used: École.*Brume\*\* · level 2 · Monte \\\*haut/s);
    expect(meanings(preview)).toEqual(['Sortilège: name', 'École: left out', 'Cercle: level', 'Effet: description']);
    expect(await book(gm)).not.toContain('Brume');
    expect(await gm.press(preview, 'Import')).toMatchObject({ text: expect.stringContaining('2 added'), menus: [] });
    expect(await book(gm)).toMatch(/"Brume",2,.*"Monte \*haut\*\.".*"Verrou",3/s);
  });

  it('moves a meaning to another column, and keeps that over a restart', async () => {
    const { gm } = await world.table();
    let preview = await gm.pick(await importing(gm, FRENCH), 'École', 'name');
    expect(meanings(preview).slice(0, 2)).toEqual(['Sortilège: left out', 'École: name']);
    await world.restart();
    preview = await gm.pick(preview, 'Cercle', 'leave out');
    expect(preview.text).toMatch(/^Nothing was imported. Choose which column holds the level/);
    expect(preview.labels).not.toContain('Import');
    preview = await gm.pick(await gm.pick(preview, 'Cercle', 'level'), 'Effet', 'leave out');
    await gm.press(preview, 'Import');
    expect(await book(gm)).toMatch(/"Air",2,,,,,,""/);
  });

  it('reaches every one of forty columns', async () => {
    const { gm } = await world.table();
    const row = (cell) => Array.from({ length: 40 }, (_, index) => cell(index)).join();
    let preview = await importing(
      gm,
      `name,${row((index) => `${'*'.repeat(99)}c${index}`.slice(index ? -4 : 0))}\nA,${row(String)}`,
    );
    preview = await gm.pick(await gm.pick(preview, 'Other columns', 'More…'), 'Other columns', '*c39');
    await gm.press(await gm.pick(preview, '*c39', 'level'), 'Import');
    expect(await book(gm)).toContain('"A",39');
  });

  it('lets the GM choose a workbook’s tab, and say that its first row is a spell', async () => {
    const { gm } = await world.table();
    const file = workbook({
      Old: [
        ['name', 'level'],
        ['A', 1],
      ],
      New: [
        ['Ward', 'two'],
        ['Spark', 3],
      ],
    });
    let preview = await gm.pick(await importing(gm, file), 'Table', 'New, 1 row');
    preview = await gm.press(preview, 'First row is not a heading');
    await gm.press(await gm.pick(preview, 'Column 2', 'level'), 'Import');
    expect(await book(gm)).toMatch(/"Spark",3.*"Ward",2/s);
  });

  it('shows a backfire table’s dice and chances, and lets both be changed', async () => {
    const { gm } = await world.table();
    let preview = await backfires(gm, '2 Smoke\n3-11 Fire\n12 Doom');
    expect(preview.text).toMatch(/3 backfires, on 2d6\n\*\*2.8%\*\* Smoke\n\*\*94.4%\*\* Fire/);
    const form = await gm.press(preview, 'Change dice');
    expect((await gm.submit(form, { dice: '2d6+' })).text).toMatch(/cannot read the dice/);
    preview = await gm.submit(form, { dice: 'd8+d4' });
    expect(preview.text).toContain('**3.1%** Smoke');
    await gm.press(preview, 'Import');
    expect(String((await gm.run('table backfires')).file('.csv'))).toMatch(/1,"Smoke"\r\n30,"Fire"\r\n1,"Doom"/);
  });

  it('asks which dice are meant when those named do not fit, and whether numbers are weights', async () => {
    const { gm } = await world.table();
    const asked = await backfires(gm, 'd6,Result\n2-6,Smoke\n7-12,Fire');
    expect(asked.labels).toEqual([
      'Use 2d6',
      'Equally likely',
      'Change dice',
      'Numbers are weights',
      'First row is not a heading',
    ]);
    expect((await gm.press(asked, 'Use 2d6')).text).toContain('**41.7%** Smoke');
    const weighed = await backfires(gm, 'Effet;Poids\nFumée;9\nFeu;1');
    expect(weighed.text).toContain('**90.0%** Fumée');
    expect((await gm.press(weighed, 'Numbers are rolls')).text).toContain('**50.0%** Feu');
  });
});

describe('one transaction', () => {
  const isStored = (word) => {
    const db = new Database(world.bot.database, { readonly: true });
    const found = [
      'texts WHERE instr(text, @word)',
      'players WHERE name = @word',
      'characters WHERE name = @word',
    ].some((where) => db.prepare(`SELECT 1 FROM ${where}`).get({ word }));
    db.close();
    return found;
  };

  it('keeps no description of a list that is refused', async () => {
    const { gm } = await world.table();
    const rows = Array.from({ length: 1999 }, (_, index) => `S${index},1,qwzx ${index}`);
    expect((await importing(gm, `name,level,text\n${rows.join('\n')}`)).text).toMatch(/holds 2,000 spells/);
    expect(isStored('qwzx')).toBe(false);
  });

  it('writes nothing for a sender who is forgotten while their file is read', async () => {
    const leaver = (await world.table({ open: true })).join('Vanishing');
    let download;
    const sheet = 'name,pedhetl,hlakme,npc\nZqlich,5,4,true';
    const file = attachment(world.discord, sheet, { serve: (response) => (download = response) });
    const reply = leaver.run('table import', { file });
    await eventually(() => expect(download).toBeDefined());
    await leaver.press(await leaver.run('forget'), 'Forget me');
    download.end(sheet);
    expect((await reply).text).toMatch(/^That file is not waiting/);
    expect([isStored('Vanishing'), isStored('Zqlich')]).toEqual([false, false]);
  });
});

describe('/table import', () => {
  const bring = (gm, contents) => gm.run('table import', { file: attachment(world.discord, contents) });

  it('adds a spreadsheet’s new characters to a table that is in play', async () => {
    const { gm, sam, ana } = await world.table();
    await sam.run('cast', { level: 1, pedhetl: 5, hlakme: 4 });
    const preview = await bring(gm, 'name,pedhetl,hlakme\nSam,1,1\nKor,6,3');
    expect(preview.text).toMatch(/Kor\*\* · Pedhétl 6, Hlákme 3.*has a character called “Sam” already/s);
    const claims = await (await gm.press(preview, 'Import the rest')).followUp();
    expect((await ana.pickResult(claims, 'Claim', 'Kor')).text).toContain('now plays **Kor**');
    expect((await gm.journal()).entries).toHaveLength(1);
  });

  it.each([
    workbook({
      NPCs: [
        ['name', 'will'],
        ['Boss', 5],
      ],
    }),
    'name,will\nBoss (NPC),5',
  ])('offers players no villain that is marked in some other way', async (file) => {
    const { gm, sam } = await world.table();
    const reply = await bring(gm, file);
    expect((reply.labels.includes('Import') ? await gm.press(reply, 'Import') : reply).text).toContain('1 NPC');
    expect((await sam.run('cast')).menus).toEqual([]);
  });

  it('leaves a GM who has imported many NPCs free to make another', async () => {
    const { gm } = await world.table();
    await bring(gm, `name,will,npc\n${Array.from({ length: 120 }, (_, index) => `N${index},5,true`).join('\n')}`);
    expect((await gm.run('character create', { name: 'One more', will: 5 })).text).toContain('**One more**');
  });

  it('carries waiting requests, which follow their character to whoever claims it', async () => {
    const old = await world.table();
    await old.sam.run('character create', { name: 'Dijáya', will: 900 });
    await old.sam.run('spell learn', { spell: 'Fire Dart' });
    await old.sam.run('spell add', { name: 'Veil', level: 2, description: 'Hides.' });
    await old.ana.run('spell add', { name: 'Orphan', level: 1 });
    const { gm, ana } = await world.table({ open: true });
    const imported = await bring(gm, (await old.gm.run('table export')).file('.json'));
    expect(imported.text).toContain('3 waiting requests');
    await ana.pickResult(await imported.followUp(), 'Claim', 'Dijáya');
    expect((await ana.run('spell add', { name: 'Veil', level: 2 })).text).toMatch(/already asked/);
    expect(JSON.parse((await gm.run('table export')).file('.json')).requests).toEqual([
      { character: 'Dijáya', spell: 2 },
      { character: 'Dijáya', newSpell: { name: 'Veil', level: 2, description: 'Hides.' } },
      { newSpell: { name: 'Orphan', level: 1, description: '' } },
    ]);
  });
});

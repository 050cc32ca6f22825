import Database from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { attachment, eventually, useBot } from '../support/table.js';

const world = useBot();
const importing = (gm, contents, values) =>
  gm.run('spell import', { file: attachment(world.discord, contents), ...values });
const book = async (gm) => String((await gm.run('spell export')).file('.csv'));

function partsHolding(word) {
  const db = new Database(world.bot.database, { readonly: true });
  const count = db.prepare('SELECT count(*) FROM upload_parts WHERE instr(bytes, CAST(? AS BLOB))').pluck().get(word);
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
    expect((await importing((await world.table()).gm, 'name,level\nA,?')).labels).toEqual([]);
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

describe('a column that cannot be told', () => {
  const FRENCH = 'Sortilège;École;Cercle;Effet\nBrume;Air;2;Monte *haut*\nVerrou;Terre;3;Ferme';

  it('is asked for with its headings and samples, and needs no second upload', async () => {
    const { gm } = await world.table();
    let asked = await importing(gm, FRENCH);
    expect(asked.menus.map(({ placeholder }) => placeholder.split(':')[0])).toEqual(['name', 'level', 'description']);
    expect(asked.menus[0].options.map(({ label, description }) => `${label} ${description}`)).toEqual([
      'Sortilège Brume',
      'École Air',
      'Cercle 2',
      'Effet Monte *haut*',
    ]);
    asked = await gm.pick(asked, 'name', 'Cercle');
    asked = await gm.pick(asked, 'level', 'Cercle');
    expect((await gm.press(asked, 'Import')).text).toMatch(/Choose a column for name from/);
    await world.restart();
    asked = await gm.pick(await gm.pick(asked, 'name', 'Sortilège'), 'description', 'Effet');
    expect(asked.menus.map(({ placeholder }) => placeholder)).toEqual([
      'name: Sortilège',
      'level: Cercle',
      'description: Effet',
    ]);
    expect((await gm.press(asked, 'Import')).text).toMatch(/2 added.*Columns not used: École/s);
    expect(await book(gm)).toMatch(/"Brume",2,.*"Monte \*haut\*".*"Verrou",3/s);
  });

  it('can be chosen again after a wrong answer, and keeps its answers for Import the rest', async () => {
    const { gm } = await world.table();
    const asked = await importing(gm, 'Name,School,BaseLevel,Range\nA,Air,2,close\nB,Air,?,far');
    await gm.pick(asked, 'level', 'School');
    expect(await gm.press(asked, 'Import')).toMatchObject({ text: expect.stringMatching(/Fix 2 faults/), labels: [] });
    await gm.pick(asked, 'level', 'BaseLevel');
    expect((await gm.press(await gm.press(asked, 'Import'), 'Import the rest')).text).toContain('1 added');
  });

  it('turns through more columns than a menu holds', async () => {
    const { gm } = await world.table();
    const row = (cell) => Array.from({ length: 40 }, (_, index) => cell(index)).join();
    const asked = await importing(
      gm,
      `name,${row((index) => `${'*'.repeat(99)}c${index}`.slice(index ? -4 : 0))}\nA,${row(String)}`,
    );
    await gm.pick(await gm.pick(asked, 'level', 'More…'), 'level', '*c39');
    expect((await gm.press(asked, 'Import')).text).toContain('1 added');
    expect(await book(gm)).toContain('"A",39');
  });
});

import { createHmac } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import seedrandom from 'seedrandom';
import { expect, it } from 'vitest';
import { readJournal } from '../../src/formats/journal/read.js';
import { verify } from '../../src/formats/journal/verify.js';
import { attachment, backfire, eventually, useBot } from '../support/table.js';

const world = useBot();
const importing = (gm, contents) => gm.run('table backfires', { file: attachment(world.discord, contents) });
const end = async (gm) => gm.press(await gm.run('scenario end'), 'End scenario');
const ROWS = '1 Smoke\n2-4 Fire\n5-10 Ice';

it('says how many rows came in, with the first and the last, and gives them back as a file', async () => {
  const [{ gm }, other] = [await world.table(), await world.table()];
  expect(await gm.run('table backfires')).toMatchObject({ labels: ['Paste', 'Import a file'], isPrivate: true });
  const imported = await importing(gm, ROWS);
  expect(imported).toMatchObject({ isPrivate: true, text: expect.stringMatching(/3 rows.*1:\*\* Smoke.*3:\*\* Ice/s) });
  const shown = await gm.run('table backfires');
  expect(shown).toMatchObject({ labels: ['Paste', 'Import a file', 'Remove'], isPrivate: true });
  await importing(other.gm, gzipSync(shown.file('.csv')));
  expect(String((await other.gm.run('table backfires')).file('.csv'))).toBe(
    '\ufeff"chances","result"\r\n1,"Smoke"\r\n3,"Fire"\r\n6,"Ice"\r\n',
  );
});

it('draws each backfire’s row from the scenario’s secret, and verify notices any other', async () => {
  const { gm, join } = await world.table();
  await importing(gm, ROWS);
  const casts = [];
  for (let index = 0; index < 8; index++) casts.push(await backfire(join));
  await end(gm);
  const journal = await gm.journal();
  for (const cast of casts) {
    const key = createHmac('sha256', Buffer.from(journal.scenario.secret, 'hex'))
      .update(`${cast.id}:mishap`)
      .digest('hex');
    const [row, text] = [[1, 'Smoke'], ...Array(3).fill([2, 'Fire']), ...Array(6).fill([3, 'Ice'])][
      Math.floor(seedrandom(key)() * 10)
    ];
    expect(cast.embed.fields).toContainEqual({ name: `Backfire table · row ${row}`, value: text });
    expect(journal.entries.find(({ request }) => request === cast.id).mishap).toMatchObject({ row, text });
  }
  expect(journal.entries.filter(({ mishap }) => mishap)).toHaveLength(8);
  const checked = (change) => {
    const copy = structuredClone(journal);
    change(copy.entries.find(({ mishap }) => mishap).mishap);
    return () => verify(readJournal(JSON.stringify(copy)));
  };
  expect(checked(() => {})).not.toThrow();
  expect(
    checked((mishap) =>
      Object.assign(mishap, mishap.row === 1 ? { row: 2, from: 2, to: 4 } : { row: 1, from: 1, to: 1 }),
    ),
  ).toThrow(/its backfire drew/);
  expect(checked((mishap) => mishap.row++)).toThrow(/cannot hold the draws/);
});

it('keeps a cast’s row through a new table, beside the GM’s words, and shows players no other', async () => {
  const { gm, ana, join } = await world.table();
  await gm.submit(await gm.press(await gm.run('table backfires'), 'Paste'), { rows: `A${'*'.repeat(980)} @everyone` });
  const cast = await backfire(join);
  expect(cast.text.replace(/[\\…\n]/g, '')).toContain(`A${'*'.repeat(980)}`);
  expect((await importing(gm, 'Undrawn')).text).toContain('takes the place');
  const narrated = await gm.submit(await gm.press(cast, 'Narrate'), { narration: 'Frogs' });
  expect(narrated.text).toMatch(/Frogs.*Backfire table · row 1/s);
  const seen = [await ana.run('history'), await ana.press(cast, 'Details')].map(({ text }) => text);
  for (const text of [...seen, JSON.stringify(await ana.journal())])
    expect([/@everyone/.test(text), /Undrawn/.test(text)]).toEqual([true, false]);
});

it('is as secret as its cast', async () => {
  const { gm, ana, join } = await world.table();
  await importing(gm, 'Smoke');
  const cast = await backfire(join, { secret: true });
  expect([cast.isPrivate, cast.field('Backfire table')]).toEqual([true, 'Smoke']);
  expect(
    JSON.stringify([(await cast.followUp()).text, (await ana.run('history')).text, await ana.journal()]),
  ).not.toContain('Smoke');
});

it('keeps the old table when a file is refused, and removes only the one that was shown', async () => {
  const { gm, join } = await world.table();
  await importing(gm, 'Firstzq');
  const stale = await gm.run('table backfires');
  expect((await importing(gm, '1-3 A\n3 B')).text).toMatch(/^Nothing was imported. 3 is in two rows/);
  expect((await backfire(join)).field('Backfire table')).toBe('Firstzq');
  await gm.press(await importing(gm, `Secondzq\n${'x'.repeat(1001)}`), 'Import the rest');
  expect((await gm.press(stale, 'Remove')).text).toMatch(/replaced or removed already/);
  await gm.press(await gm.run('table backfires'), 'Remove');
  expect((await backfire(join)).field('Backfire table')).toBeUndefined();
  const db = new Database(world.bot.database, { readonly: true });
  await eventually(() => expect(db.prepare("SELECT text FROM backfires WHERE text LIKE '%zq'").all()).toEqual([]));
  db.close();
});

it('numbers 10,000 rows across its batches', async () => {
  const { gm } = await world.table();
  const rows = Array.from(
    { length: 10_000 },
    (_, index) =>
      `${String(index + 1)
        .padStart(4, '0')
        .slice(-4)} Surge ${index + 1}`,
  );
  expect((await importing(gm, rows.join('\n'))).text).toMatch(/10,000 rows.*Row 10,000:\*\* Surge 10000/s);
  expect(String((await gm.run('table backfires')).file('.csv')).match(/^1,"Surge/gm)).toHaveLength(10_000);
});

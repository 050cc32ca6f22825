import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { costOf, readSpell } from '../../src/engine/points/spell.js';
import { readSpellList } from '../../src/formats/spells/read.js';
import { writeSpellList } from '../../src/formats/spells/write.js';
import { cleanLine, cleanLines, looksBlank } from '../../src/text/names.js';
import { awkwardText, designs } from '../support/arbitraries.js';
import { workbook } from '../support/workbook.js';

const read = (text, corrections) => readSpellList(Buffer.from(text), corrections);
const spellsIn = async (text, corrections) => (await read(text, corrections)).rows;
const notesOf = async (text) => (await read(text)).review.notes;
const faultsOf = (text) =>
  read(text).then(
    ({ review }) => review.question ?? review.faults.lines,
    ({ message }) => message,
  );

it('exports any book so that it imports back unchanged, with no live formula', async () => {
  const spell = fc
    .record({
      name: awkwardText.map(cleanLine).filter((name) => !looksBlank(name) && name.length <= 64),
      description: awkwardText.map(cleanLines),
      level: fc.option(fc.integer({ min: 1, max: 100 }), { nil: undefined }),
      design: fc.option(designs),
    })
    .filter(({ level, design }) => level || design)
    .map(({ design, ...rest }) => readSpell({ ...rest, ...design }));
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(spell, { minLength: 1, selector: ({ key }) => key }), async (book) => {
      const csv = [...writeSpellList(book)].join('');
      expect(csv.startsWith('\ufeff')).toBe(true);
      expect(
        parse(csv, { bom: true })
          .flat()
          .filter((cell) => /^[=+\-@\t\r]/.test(cell)),
      ).toEqual([]);
      expect(await read(csv)).toMatchObject({ rows: book, review: { isCertain: true } });
    }),
    { numRuns: 400 },
  );
});

it('lists every fault by the spreadsheet’s row and column', async () => {
  const rows = [
    'My list',
    '',
    'name,level,type,range,duration',
    'A,2.5,,,',
    ',3,,,',
    'B,,creaton,20,instant',
    'C,,illusion,self,',
    'D,,,,',
  ];
  expect(await faultsOf([...rows, 'E,1,,,', 'e,2,,,', 'F,1,,,,stray', '"G,1'].join('\n'))).toEqual([
    expect.stringMatching(/^Row 4, level: .*whole number/),
    expect.stringMatching(/^Row 5, name: It is empty/),
    expect.stringMatching(/^Row 6, type: .*Did you mean “Creation”/),
    expect.stringMatching(/^Row 6, range: .*no unit/),
    expect.stringMatching(/^Row 7, duration: .*Add duration/),
    expect.stringMatching(/^Row 8, level: .*needs a level/),
    expect.stringMatching(/^Row 10, name: .*row 9/),
    expect.stringMatching(/^Row 11: .*more cells/),
    expect.stringMatching(/^Row 12: A quotation mark/),
  ]);
});

it.each([
  ['no columns', '\nFire\nIce\n', /no header row, and no columns: the file starts with “Fire”/],
  ['an empty file', '', /no header row/],
  ['a campaign', '{"format":"pedhetl-campaign",\n"a":1,"b":2}', /a whole campaign/],
  ['no spells', 'name,level\n', /no spells/],
  ['Windows-1252', Buffer.from('name,level\nHlákme,1\n', 'latin1'), /not UTF-8.*CSV UTF-8/],
  ['a zip that is no workbook', 'PK\x03\x04\x14\0mimetype', /not a whole .xlsx/],
  ['a workbook that unzips to too much', workbook({ S: [['x'.repeat(25 * 2 ** 20)]] }), /too large to open/],
  ['a very long page', `|a|b|\n|-|-|\n${'word '.repeat(400_001)}`, /too long to read as Markdown/],
  ['an .xls file', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /.xls workbook.*Save it as .xlsx or CSV/],
  ['UTF-16', Buffer.from('\ufeffname,level\nA,1\n', 'utf16le'), /not UTF-8/],
  ['too many columns', `name,level${','.repeat(100_000)}\n${'A,1\n'.repeat(49)}`, /more than 200 columns/],
  ['too many rows', `name,level\n${'A,1\n'.repeat(50_001)}`, /more than 50,000 rows/],
  [
    'a huge cell',
    `name,level\nA,1\nB${'\u0301'.repeat(250_000)}${'\u0316'.repeat(250_000)},1`,
    /Row 3, column 1.*20,000/,
  ],
  ['a cell of doubled quotes', `name,level\n"${'""'.repeat(30_000)}",1`, /Row 2, column 1.*20,000/],
  ['too many spells', `name,level\n${Array.from({ length: 2001 }, (_, i) => `S${i},1`).join('\n')}`, /2,000 spells/],
])('refuses %s', async (_, text, cause) => expect(await faultsOf(text)).toMatch(cause));

it('passes over the million empty rows that Excel can add', async () => {
  expect(await spellsIn(`name,level\nA,1\n${',\r\n'.repeat(1_000_000)}`)).toHaveLength(1);
});

it('names the columns that it did not use, so that a misspelt one is noticed', async () => {
  expect((await notesOf('name,level,Descripton\nA,1,x\n')).ignoredColumns).toEqual(['Descripton']);
});

it('names a column with text and no heading, and unused columns beside faults too', async () => {
  expect((await notesOf('name,level,description,,\nWard,3,Bars a door, until dawn,\n')).ignoredColumns).toEqual([
    'Column 4',
  ]);
  expect((await read('name,level,type,Range (ft),duration\nBolt,2,destruction,20,instant')).review).toMatchObject({
    notes: { readings: [expect.stringMatching(/read as priced/)], ignoredColumns: ['Range (ft)'] },
    faults: { lines: [expect.stringMatching(/only a level/)] },
  });
});

it('reads a cell that merely begins with a quotation, and d6 as one die', async () => {
  const spells = await spellsIn(
    'name\tdescription\ttype\trange\tduration\tdamage\nShout\t"Halt!" she cries\tmove\tself\tinstant\td6',
  );
  expect(spells[0]).toMatchObject({ description: '"Halt!" she cries', design: '2.1.1..1' });
});

it('reads cells typed by hand with spaces around their quotes', async () => {
  expect(await spellsIn('name, level, description\n "Ward, lesser" , 2, "Says ""no""" \n')).toMatchObject([
    { name: 'Ward, lesser', level: 2, description: 'Says "no"' },
  ]);
});

it('takes other headings only when the proper one is absent, and says so', async () => {
  const list = await read('Title,Lvl,Effect\nMist,2,A fog.');
  expect(list.rows[0]).toMatchObject({ name: 'Mist', level: 2, description: 'A fog.' });
  expect(list.review.notes.readings).toHaveLength(3);
  expect(await spellsIn('Title,Name,Text,Level,Description\nSir,Mist,p. 4,2,A fog.')).toMatchObject([
    { name: 'Mist', description: 'A fog.' },
  ]);
});

it.each(
  Object.entries({
    '2nd': 2,
    'Level 12': 12,
    'lvl. 3': 3,
    '2nd-level evocation (ritual)': 2,
    '4th Level': 4,
    'Third level': 3,
    0: 1,
    '0.0': 1,
    '0.00E+00': 1,
    '０': 1,
    'Level 0': 1,
    Cantrip: 1,
    'Evocation cantrip': 1,
    '2°': 2,
    'Tier 5': 5,
    III: 3,
    'Circle xiv': 14,
    'Circle IV (5e)': 4,
    Ⅳ: 4,
    'Level Two': 2,
    '3¹': 3,
    '2-3': 2,
    '2nd or 3rd': 2,
    'Wizard 3/Cleric 2': 2,
    '"priest 10, shaman 9"': 9,
  }),
)('reads the level %s as %i', async (cell, level) =>
  expect((await spellsIn(`name,level\nA,${cell}`))[0].level).toBe(level),
);

it.each(['Level', 'Civil', 'C', 'x', 'Tier 2.5', '"1,000"', '101st', '-1'])(
  'does not guess at the level %s',
  async (cell) => expect(await faultsOf(`name,level\nA,${cell}`)).toEqual([expect.stringMatching(/^Row 2, level/)]),
);

it('imports another game’s list unpriced, even a row that happens to read as a design, and says each reading once', async () => {
  const {
    rows: spells,
    review: { notes },
  } = await read(
    'name,level,type,range,duration,damage\nA,0,Evocation,Sight,1 round,2d8\nB,1st,Illusion,Touch,1 hour,\nC,2nd,Necromancy,Self,Special,\nD,cantrip,Divination,,,',
  );
  expect(spells.map((spell) => [spell.level, spell.design])).toEqual([1, 1, 2, 1].map((level) => [level, null]));
  expect(notes.readings).toEqual(
    [/unpriced/, /No duration.*“Special”|No duration.*“1 round”/, /Cantrips/, /“1st” is 1/].map((words) =>
      expect.stringMatching(words),
    ),
  );
  expect(notes.ignoredColumns).toEqual(['type', 'range', 'duration', 'damage']);
});

it.each([
  ['among good rows', 'A,1,illusion,self,instant\nB,1,move,self,instant\nC,1,blasting,self,instant', 4],
  ['in its only row', 'A,1,craetoin of fyre,self,instant', 2],
])('refuses a priced list with a typo %s', async (_, rows, row) =>
  expect(await faultsOf(`name,level,type,range,duration\n${rows}`)).toEqual([
    expect.stringContaining(`Row ${row}, type`),
  ]),
);

it('reads a decimal comma in a semicolon file, and refuses it in another', async () => {
  const rows = (mark) =>
    ['name;type;range;duration', 'A;illusion;"1,5 miles";instant'].join('\n').replaceAll(';', mark);
  expect((await spellsIn(rows(';')))[0].design).toBe('1.8.1..0');
  expect(await faultsOf(rows(','))).toEqual([expect.stringMatching(/two ways/)]);
});

it('groups faults of one kind, counts them all and keeps a hundred', async () => {
  const rows = Array.from({ length: 312 }, (_, index) => `S${index},${index % 2 ? `${index}.5` : 200 + index}`);
  expect((await read(`name,level\n${rows.join('\n')}\n,1`)).review.faults).toEqual({
    total: 313,
    lines: expect.objectContaining({ length: 100 }),
    groups: [
      expect.objectContaining({ column: 'level', rows: 312, firstRow: 2 }),
      expect.objectContaining({ column: 'name', rows: 1, firstRow: 314 }),
    ],
  });
});

it.each([
  ['mostly typos', ['creation', 'ilusoin', 'destuctoin'], '1 minute', 'priced'],
  ['mostly invented types', ['creation', 'fire', 'healing'], '1 minute', 'priced'],
  ['mostly Illusion, in rounds', ['Illusion', 'Illusion', 'Evocation'], '1 round', 'unpriced'],
  ['another game’s schools, in minutes', ['Illusion', 'Conjuration', 'Evocation'], '1 minute', 'unpriced'],
])('takes a list of %s to be what it is', async (_, types, duration, kind) => {
  const { rows, review } = await read(
    `name,level,type,range,duration\n${types.map((type, i) => `S${i},1,${type},self,${duration}`).join('\n')}`,
  );
  expect(review.faults.total || rows.map(({ design }) => design)).toEqual(kind === 'priced' ? 2 : [null, null, null]);
});

it('passes over rows that only head a level, and says so', async () => {
  const {
    rows: spells,
    review: { notes },
  } = await read('name,level\nCantrips,\nA,0\n1st-level spells,\nB,1\nLevel 2,2');
  expect([spells.length, notes.readings[0]]).toEqual([3, expect.stringMatching(/only head a level, such as row 2/)]);
});

it.each([',', ';'])('refuses 1.000 m between “%s” as it does 1,5 km, and still reads a plain decimal', async (mark) => {
  const list = (range) => `name,type,range,duration\nA,illusion,${range},instant`.replaceAll(',', mark);
  const priced = (range) => faultsOf(list(range));
  expect(await priced('1.000 m')).toEqual([
    expect.stringMatching(/range: “1.000 m” can be read two ways. Write 1000, or as a decimal 1\.$/),
  ]);
  expect(await priced('1.250 km')).toEqual([expect.stringContaining('Write 1250, or as a decimal 1.25.')]);
  for (const range of ['0.250 miles', '1.609 km']) expect((await spellsIn(list(range)))[0].design).toBe('1.7.1..0');
});

it('says once that it took the lowest of several levels, and not of one level said twice', async () => {
  const { readings } = await notesOf('name,level\nA,"bard 2, wizard 2"\nB,"priest 4, shaman 3"\nC,5/6');
  expect(readings.filter((line) => line.includes('lowest'))).toEqual([
    expect.stringContaining('“priest 4, shaman 3” is 3'),
  ]);
});

it.each([
  ['<u><a href="s.aspx?ID=1&x=2">Spark</a></u>', 'Spark'],
  ['<p>Lights a <i>candle</i> &amp; no&nbsp;more.</p><p>Twice<br/>over</p>', 'Lights a candle & no more.\nTwice\nover'],
  ['<style>p { color: red }</style><!-- note -->Plain', 'Plain'],
  ['<B>Holds</B> <target> if weight < 3 and a<b and c>d', 'Holds <target> if weight < 3 and a<b and c>d'],
  ['<center><a href=x download>B</a></center>', 'B'],
  ['R&D, for <@123>', 'R&D, for <@123>'],
])('takes the text of %s', async (html, text) => {
  expect(await spellsIn(`name,level,description\n<b>A</b>,<i>2</i>,"${html.replaceAll('"', '""')}"`)).toMatchObject([
    { name: 'A', level: 2, description: text },
  ]);
});

const meaningsIn = async (text) =>
  (await read(text)).review.layout.columns.map(({ meaning }) => meaning ?? '-').join(' ');

it.each([
  ['Nombre,Nivel,Descripcion\nLuz,1,Brilla mucho.', 'name level description'],
  ['Name,BaseLevel,Range\nLight,1,close', 'name level -'],
  ['name,type\nWard,Cantrip\nBolt,2nd level', 'name level'],
  ['Mes sorts;;\n;;\nSort;Cercle;Effet\nBrume;2;Monte, monte, et reste là\nSel;3;Ferme.', 'name level description'],
  ['Sorts, tous\nSort\tVide\tlevel\nBrume\t\t2', 'name level'],
  ['name,Genre,Portée,Durée\nVeil,illusion,self,1 hour', 'name type range duration'],
  [
    'Spell,Level,What it does,GM only,GM notes\nA,3,Bars one door.,yes,It is really a trap for them.',
    'name level description hidden -',
  ],
  ['name,level,Level\nA,1,2', 'name level -'],
  ['name\tlevel\nA\t1\tx\nB\t2\ty', 'name level -'],
  ['Ward,Cantrip,Bars one door.\nSpark,Level 1,Lights a candle.', 'name level description'],
])('guesses at the columns of %j, and wants a preview', async (text, meanings) => {
  expect([await meaningsIn(text), (await read(text)).review.isCertain]).toEqual([meanings, false]);
});

it('is certain of a list whose every line and column it knows', async () => {
  expect((await read('Title,Lvl,Desc\nMist,2nd,A fog.')).review.isCertain).toBe(true);
  expect((await read('My list\nname,level\nMist,2')).review.isCertain).toBe(false);
});

it('prices a list under other headings in full, and demands no level', async () => {
  const list =
    'Spell Name,Spell Type,Range,Duration,Extras,Dmg\nGolem,creation,touch,1 hour,life + intelligence,\nBolt,destruction,20 ft,instant,,3';
  expect((await spellsIn(list)).map(costOf)).toEqual([420, 48]);
});

it('takes any meaning from any column, or from none', async () => {
  const list = 'name,level,description\nA,1,7\nB,2,8';
  expect(await spellsIn(list, { columns: { name: 1, level: 2 } })).toMatchObject([
    { name: '1', level: 7, description: '' },
    { name: '2', level: 8 },
  ]);
  expect(await faultsOf('name,school\nA,Air')).toMatch(/Choose which column holds the level/);
});

it('keeps the first row of a file that has no header, unless told that it is one', async () => {
  const namesIn = async (corrections) => (await spellsIn('\nFire,3\nIce,2', corrections)).map(({ name }) => name);
  expect([await namesIn(), await namesIn({ hasHeading: true })]).toEqual([['Fire', 'Ice'], ['Ice']]);
});

it.each([
  ['a list of objects', '[{"name":"Ward","level":3,"desc":["Bars.","Holds."]},{"level":1,"name":"Spark"}]'],
  [
    'a list under a key',
    '{"count":2,"spells":[{"name":"Ward","level":{"value":3},"text":"Bars.\\nHolds."},{"name":"Spark","level":1}]}',
  ],
  ['objects keyed by name', '{"Ward":{"level":3,"text":"Bars.\\nHolds."},"Spark":{"level":1}}'],
  [
    'a Markdown table with prose after it',
    '|Name|Level|Text|\n|-|-|-|\n|Ward|3|Bars.<br>Holds.|\n|Spark|1||\n\nFor our table | 2',
  ],
  [
    'the right tab of a workbook',
    workbook({
      Notes: [
        ['a', 'b'],
        [1, 2],
        [3, 4],
        [5, 6],
      ],
      Spells: [
        ['name', 'level', 'text'],
        ['Ward', 3, 'Bars.\nHolds.'],
        ['Spark', 1],
      ],
    }),
  ],
])('reads %s', async (_, file) => {
  expect(await spellsIn(file)).toMatchObject([
    { name: 'Ward', level: 3, description: 'Bars.\nHolds.' },
    { name: 'Spark', level: 1, description: '' },
  ]);
});

it.each([
  'name,level\nA,#DIV/0!',
  'name,level\nA,3-Feb',
  '|name|level|\n|-|-|\n|A|1|stray|\n|B|1|\n|C|1|',
  workbook({
    S: [
      ['name', 'level'],
      ['A', { error: '#DIV/0!' }],
    ],
  }),
  workbook({
    S: [
      ['name', 'level'],
      ['A', { date: 45326 }],
    ],
  }),
])('counts a cell that went wrong as a fault', async (file) => expect(await faultsOf(file)).toHaveLength(1));

it('reads a Markdown table, and not one inside a description', async () => {
  expect(await spellsIn('|Name|Level|Text|\n|-|-|-|\n|**Mist**|2|Fog, thick|')).toMatchObject([
    { name: 'Mist', description: 'Fog, thick' },
  ]);
  expect(await spellsIn('name,level,text\nMist,2,"Roll:\n|name|level|\n|-|-|\n|A|1|"')).toMatchObject([
    { name: 'Mist' },
  ]);
});

it('does not join a table for GMs to the one above it', async () => {
  const table = (title, row) => `# ${title}\n|Name|Level|\n|-|-|\n|${row}|\n\n`;
  const page = table('First', 'A|1') + table('Second', 'B|2') + table('GM only', 'Doom|5');
  expect((await spellsIn(page)).map(({ name }) => name)).toEqual(['A', 'B']);
});

it('reads the fields of Foundry’s items', async () => {
  const items = '[{"name":"Zap","type":"spell","system":{"level":2,"description":{"value":"<p>Zaps</p>"}}}]';
  expect(await spellsIn(items)).toMatchObject([{ name: 'Zap', level: 2, description: 'Zaps' }]);
});

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readBackfires } from '../../src/formats/backfires/read.js';
import { writeBackfires } from '../../src/formats/backfires/write.js';
import { cleanLines, looksBlank } from '../../src/text/names.js';
import { awkwardText } from '../support/arbitraries.js';
import { workbook } from '../support/workbook.js';

const read = (text, corrections) => readBackfires(Buffer.from(text), corrections);
const rowsOf = async (text, corrections) =>
  (await read(text, corrections)).rows.map(({ chances, text }) => `${chances} ${text}`);
const reviewOf = async (text, corrections) => (await read(text, corrections)).review;
const foundry = (formula, ...results) => JSON.stringify({ name: 'T', formula, results });

it.each([
  [
    'plain lines',
    'Hair rises, then falls.\r\nMilk sours, all of it.\n\n1d4 moths come.',
    ['1 Hair rises, then falls.', '1 Milk sours, all of it.', '1 1d4 moths come.'],
  ],
  [
    'plain lines that begin with numbers',
    '2 ravens land\n3 frogs fall\nMilk sours',
    ['1 2 ravens land', '1 3 frogs fall', '1 Milk sours'],
  ],
  ['one plain line', '2 ravens land', ['1 2 ravens land']],
  ['bullets under a heading', '# Mishaps\n- Smoke\n* Fire', ['1 Smoke', '1 Fire']],
  ['a lone column', 'Result\n"Smoke, and ""fire"""\nIce', ['1 Smoke, and "fire"', '1 Ice']],
  [
    'numbered lines',
    '1. Smoke\n2) 3 frogs\n3: Ice\n4 - Rain\n5, Fog',
    ['1 Smoke', '1 3 frogs', '1 Ice', '1 Rain', '1 Fog'],
  ],
  [
    'padded numbers and a page number',
    '0001 1d10 teeth hum\n0002 2 ravens\n 7\n0000 Last',
    ['1 1d10 teeth hum', '1 2 ravens', '1 Last'],
  ],
  [
    'lines that run on',
    'Surges\n1 A bang is heard\n30 feet away\n12\nand beyond\n2 Ice',
    ['1 A bang is heard 30 feet away and beyond', '1 Ice'],
  ],
  ['numbers above their rows', '1\nSmoke\n2-3\nFire', ['1 Smoke', '2 Fire']],
  ['ranges from 00', '00-09 Smoke\n10 to 99 Fire', ['10 Smoke', '90 Fire']],
  ['an open top', 'd20\n1–15 Smoke\n16+ Fire', ['15 Smoke', '5 Fire']],
  ['2d6 in a title', 'Roll 2d6\n2 Smoke\n3 Fire\n4-12 Ice', ['1 Smoke', '2 Fire', '33 Ice']],
  ['tabs and a page number', '1\tSmoke\n9\n2\tFire\n3\tIce', ['1 Smoke', '1 Fire', '1 Ice']],
  ['columns side by side', '01-25\tA, a\t51-70\tC\n26–50\tB\t71-00\tD', ['25 A, a', '25 B', '20 C', '30 D']],
  ['columns side by side, in spaces', '1. A     3. C\n2. B     4. D', ['1 A', '1 B', '1 C', '1 D']],
  ['headed columns side by side', 'd4,Effect,,d4,Effect\n1,A,,3-4,C\n2,B,,,', ['1 A', '1 B', '2 C']],
  ['a spreadsheet', 'Surges;\nResult;Roll\n"Smoke; thick";1-3\n<b>Fire</b>;4.0', ['3 Smoke; thick', '1 Fire']],
  ['a spreadsheet with no header', '1,1d4 frogs\n2-3,"Smoke, thick"', ['1 1d4 frogs', '2 Smoke, thick']],
  ['other headings', '3d6,Effet\n3,Fumée\n4-18,Feu', ['1 Fumée', '215 Feu']],
  [
    'names and weights',
    'Name,Weight,Effect\nSmoke,3,It billows.\nFire,,It burns.',
    ['3 Smoke: It billows.', '1 Fire: It burns.'],
  ],
  [
    'Markdown',
    '# T\n\n| 2d6 | What |\n|:-:|---|\n| 2-4 | **Hot.** a \\| b |\n| 5-9 | [Echo](x) 2*3*4 |\n\nMore\n\n| 2d6 | What |\n|-|-|\n| 10-12 | _Chill_ |',
    ['6 Hot. a | b', '24 Echo 2*3*4', '6 Chill'],
  ],
  [
    'Foundry',
    foundry(
      '1d9',
      { text: '<p>[[/r 1d4]] @UUID[Actor.x]{imps}</p>', range: [2, 4] },
      { name: 'Hot', description: '[[1d6]] burn', range: [1, 1] },
    ),
    ['1 Hot: 1d6 burn', '3 1d4 imps'],
  ],
  ['Foundry on two dice', foundry('2d4', { text: 'A', range: [2, 2] }, { text: 'B', range: [5, 5] }), ['1 A', '4 B']],
  ['Foundry from a chat', `\`\`\`json\n${foundry('', { text: 'A' })}\n\`\`\`\n`, ['1 A']],
  ['columns side by side, under notes', 'By\tme\n1 \t A \t 3 \t C\n2 \t B \t 4 \t D', ['1 A', '1 B', '1 C', '1 D']],
  ['a sheet with a total', 'weight,result\n2,A\n3,B\n5,Total', ['2 A', '3 B']],
  ['a Result column of numbers', 'Result,Effect\n1-2,A\n3-5,B', ['2 A', '3 B']],
  ['a column for each end', 'Min,Max,Effect\n1,10,A\n11,95,B', ['10 A', '85 B']],
  ['percentages', '%,Effect\n60%,A\n40%,B', ['60 A', '40 B']],
  ['weights beside row numbers', 'No,Weight,Effect\n1,5,A\n2,1,B', ['5 A', '1 B']],
  ['a title with other dice too', 'Roll 2d6, and take 1d4.\n2 or less A\n3-11 B\n12 or more C', ['1 A', '34 B', '1 C']],
  ['one die before others', 'Roll 1d20. It lasts 2d10 rounds.\n2-3 A\n4-20 B', ['2 A', '17 B']],
  ['d66', 'd66\n11-16 A\n21-36 B\n41-66 C', ['6 A', '12 B', '18 C']],
  ['marks around the numbers', 'Surges\n**01-02** A\n(3-5) B\n6-9|C\n| 10 | D |', ['2 A', '3 B', '4 C', '1 D']],
  ['dashes after the numbers', '1 - A\n2 - B\n3 - 10 coins vanish', ['1 A', '1 B', '1 10 coins vanish']],
  ['columns a space apart', '01-25 A. 51-70 C.\n26-50 B. 71-00 D.', ['25 A.', '25 B.', '20 C.', '30 D.']],
  [
    'a last line that runs on',
    '01-50 Glow for\n10 minutes.\n51-00 Fly\n30 feet.',
    ['50 Glow for 10 minutes.', '50 Fly 30 feet.'],
  ],
  ['thousands', 'Lose 1,000 gold.\nGain 2,000 gold.', ['1 Lose 1,000 gold.', '1 Gain 2,000 gold.']],
  ['a web page’s table', '<table><tr><td>1-2</td><td>A</td></tr><tr><td>3</td><td>B</td></tr></table>', ['2 A', '1 B']],
  ['one of several Markdown tables', '|Tier|DC|\n|-|-|\n|7|x|\n|8|y|\n\n|d2|Effect|\n|-|-|\n|1-2|A|', ['2 A']],
  ['Foundry by weight', foundry('', { text: 'A', weight: 2 }, { text: 'B' }), ['2 A', '1 B']],
  ['a d66 that is not named', 'roll;effect\n11-15;A\n16-21;B\n22-66;C', ['5 A', '2 B', '29 C']],
  ...[
    '1–3—A\n4–5—B\n6—C',
    'Roll 1-3: A\nRoll 4-5: B\nRoll 6: C',
    '1-3、A\n4-5、B\n6、C',
    '1-3 : A\n4-5 : B\n6 : C',
    '１～３：A\n４～５：B\n６：C',
    '1, 2, 3: A\n4 or 5: B\n6: C',
    '01-03% A\n04-05% B\n06 C',
    '3% A\n2% B\n1% C',
    '{"1-3":"A","4-5":"B","6":"C"}',
  ].map((text) => [JSON.stringify(text), text, ['3 A', '2 B', '1 C']]),
  ['an open bottom', 'Roll 2d6\n6- A\n7-9 B\n10+ C', ['15 A', '15 B', '6 C']],
  ['several ranges in a row', '2d6,Result\n"2, 12",A\n"3-6, 8-11",B\n7,C', ['2 A', '28 B', '6 C']],
  ['a nested list', '1. A\n2. Roll:\n   1. Red\n   2. Blue\n3. C', ['1 A', '1 Roll: 1. Red 2. Blue', '1 C']],
  ['rows that have run together', '1 Aa. 3 Cc.\n2 Bb. 4 Dd.', ['1 Aa.', '1 Bb.', '1 Cc.', '1 Dd.']],
  ['a plain line that wraps', 'Aa.\nYou glow and\nnever fade.', ['1 Aa.', '1 You glow and never fade.']],
  [
    'struck text and wiki links',
    '|d2|Result|\n|-|-|\n|1|You ~~die~~ faint|\n|2|<del>3</del>1 [[Beasts/Imp\\|imp]]|',
    ['1 You faint', '1 1 imp'],
  ],
  [
    'JSON rows under labels',
    '{"colLabels":["d4","Effect"],"rows":[["1-3","A"],["4","Take {@damage 1d10}."]]}',
    ['3 A', '1 Take 1d10.'],
  ],
  ['a d88', 'd88\n11-21 A\n22-88 B', ['9 A', '55 B']],
  ['3d6 that is not named', '3-4 A\n5-17 B\n18 C', ['4 A', '211 B', '1 C']],
  ['two kinds of dice', '|d12 + d8|Mishap|\n|-|-|\n|2|A|\n|3-19|B|\n|20|C|', ['1 A', '94 B', '1 C']],
  ['the highest of two dice', 'Roll 2d20kh1\n1-10 A\n11-20 B', ['100 A', '300 B']],
  ['dice less a number', '2W6-2;Wirkung\n0;A\n1-10;B', ['1 A', '35 B']],
  ['Fate dice', '4dF,Result\n-4 to -2,A\n−1–+1,B\n+2 or more,C', ['15 A', '51 B', '15 C']],
  ['a d10 from 0', 'd10\n0-2 A\n3-9 B', ['3 A', '7 B']],
  ['unnumbered rows, one for each total', '2d2\nA\nB\nC', ['1 A', '2 B', '1 C']],
  ['a title above a 2', 'Slips\n2 A.\n3-11 B.\n12 C.', ['1 A.', '34 B.', '1 C.']],
  ['a row that begins with a minus', 'Roll 2d6\n2 -1 die.\n3-11 B\n12 -20 gold', ['1 -1 die.', '34 B', '1 -20 gold']],
  [
    'a line that wraps at the next number',
    '1 A\n2 Gone for\n3 days.\n3 C\n4 D',
    ['1 A', '1 Gone for 3 days.', '1 C', '1 D'],
  ],
  ['ranges in words', '1 à 3 A\n4 bis 5 B\n6 ou plus C', ['3 A', '2 B', '1 C']],
  ['listed numbers', 'd6;Effect\n1, 2, 3;A\n4 or 5;B\n6;C', ['3 A', '2 B', '1 C']],
  ['weights under an unknown heading', 'Effet;Poids\nA;9\nB;1', ['9 A', '1 B']],
  ['decimal percentages', 'Mishap;Chance\nA;87,5 %\nB;12.5%\nC;0%', ['7 A', '1 B']],
  ['fractions', 'Mishap,Odds\nA,1/6\nB,5 in 12', ['2 A', '5 B']],
  ['a Markdown list of ones', '1. **A**\n1. B\n1. C', ['1 A', '1 B', '1 C']],
  ['a lone column under an unknown heading', 'Backfires\nA.\nB.', ['1 A.', '1 B.']],
  ['a list with a credit below it', '1. A.\n2. B.\n\nBy a friend', ['1 A.', '1 B.']],
  ['the longer of two lists on a page', '# Minor\n1. A\n2. B\n# Major (2d2)\n2. C\n3. D\n4. E', ['1 C', '2 D', '1 E']],
  [
    'an HTML table on a Markdown page',
    '|a|b|\n|-|-|\n|1|2|\n\n<table>\n<tr><th>d3<th>Mishap\n\n<tr><td>1-2<td><b>A</b> &amp; a<tr><td>3<td>B</table>',
    ['2 A & a', '1 B'],
  ],
  ['a JSON list of objects', '[{"roll":"1-3","text":"A"},{"roll":4,"text":"B"}]', ['3 A', '1 B']],
  [
    'a JSON list of ranges',
    '{"dice":"2d2","rows":[{"range":[2,3],"text":"A"},{"range":[4,4],"text":"B"}]}',
    ['3 A', '1 B'],
  ],
  ['a JSON list of texts', '[\n"A",\n"B"]', ['1 A', '1 B']],
  ['a workbook', workbook({ T: [['Slips'], [], ['2d2', 'Result'], ['2-3', 'A'], [4, 'B']] }), ['3 A', '1 B']],
  [
    'a workbook’s percentages',
    workbook({
      T: [
        ['Result', 'Chance'],
        ['A', 0.07000000000000001],
        ['B', 0.93],
      ],
    }),
    ['7 A', '93 B'],
  ],
  [
    'Foundry past its die',
    foundry('1d6', { text: 'A', range: [1, 5] }, { text: 'B', range: [6, 9] }, { text: 'C', range: [10, 20] }),
    ['5 A', '1 B'],
  ],
  [
    'Foundry with a blank formula',
    foundry('', { text: 'A', weight: 9, range: [1, 1] }, { text: 'B', weight: 1, range: [2, 2] }),
    ['9 A', '1 B'],
  ],
  [
    'Foundry’s one die of 66 sides',
    foundry('1d66', { text: 'A', range: [1, 22] }, { text: 'B', range: [23, 66] }),
    ['22 A', '44 B'],
  ],
  [
    'Foundry’s links',
    foundry('', {
      text: '&amp;Reference[prone], [[/r 2d6[fire]]], @Damage[(1d4)[acid]], @Compendium[x.spells.Fly], [[/r 1d4 # no]]{hot}',
    }),
    ['1 prone, 2d6, (1d4), Fly, hot'],
  ],
])('reads %s', async (_, text, rows) => expect(await rowsOf(text)).toEqual(rows));

it.each([
  '<section class="secret"><p>lich</p><section>lich</section>lich</section>',
  "<section id=x hidden class='a secret'>lich</section>",
  '<span data-visibility="gm">lich</span>',
  '<span style="display: none">lich</span><i hidden>lich</i><b class="gm-only">lich</b>',
  '%%lich%%',
])('leaves out the secret in %s, and says so', async (secret) => {
  const html = `<p>Smoke</p>${secret}`;
  for (const file of [foundry('', { description: html }), `roll\tresult\n1\t${html}`, `1. ${html}`]) {
    const { rows, review } = await read(file);
    expect([rows[0].text, review.isCertain]).toEqual(['Smoke', false]);
    expect(review.notes.readings.join()).toContain('secret section');
  }
});

it.each([
  { text: 'Minor', documentCollection: 'RollTable' },
  { name: 'Minor', documentUuid: 'RollTable.abc' },
  { description: '<p>@UUID[RollTable.abc]{Minor}</p>' },
])('notes a Foundry row that only points at another table', async (result) => {
  const { rows, review } = await read(foundry('', { text: 'A' }, result));
  expect([rows[1].text, review.notes.readings[0]]).toEqual(['Minor', expect.stringMatching(/^Row 2 only points/)]);
});

it.each([
  ['Smoke.\nFire.', true],
  ['Roll 2d6\n2-4 A\n5-12 B', true],
  ['weight,result\n2,A\n3,B', true],
  [foundry('1d2', { text: 'A', range: [1, 2] }), true],
  ['Roll 2d6\n2-4 A\n5-11 B', false],
  ['2-4 A\n5-12 B', false],
  ['5-9 A\n10-31 B', false],
  ['d20 with advantage,Result\n1-10,A\n11-20,B', false],
  ['Effet;Poids\nA;1\nB;2', false],
  ['Glow (50%)\nItch (30%)\nBoom (20%)', false],
  ['You glow.\nYou itch.\n\nGM NOTES\nIt is the lich.', false],
  [workbook({ T: [['Result'], ['A'], ['B']] }, 3), false],
  ['roll,result,page\n1,A,x\n2,B,y', false],
  ['chance,result\n50%,A\n100%,B', false],
  ['2 ravens land\n5 frogs fall\nMilk sours', false],
])('is certain of %j: %s', async (text, isCertain) => expect((await reviewOf(text)).isCertain).toBe(isCertain));

it.each([
  ['overlapping rows', 'roll,result\n1-3,Smoke\n3-6,Sparks', /^3 is in two rows: “Smoke” and “Sparks”/],
  ['dice that do not fit', 'Take 2d6 damage, and:\n1 Smoke\n2 Fire', /“2d6”, which cannot roll the 1 /],
  ['a d66 with a 7 in it', 'd66\n11-17 A\n18-66 B', /cannot roll the 17/],
  ['dice that cannot be read', '2d6r1,Result\n2-7,A\n8-12,B', /cannot read the dice “2d6r1”/],
  ['Foundry’s exploding dice', foundry('1d6x6', { text: 'A', range: [1, 36] }), /cannot read the dice/],
  ['a Foundry formula with an ability', foundry('1d20+@cha', { text: 'A', range: [1, 20] }), /cannot read the dice/],
  ['too many dice', '99d999\n99 A\n100 B', /too many outcomes/],
  ['too many chances', `chances,result\n${1e12},A\n1,B`, /add up to more than/],
  ['too few rows for their dice', 'Mishaps (2d6)\nA\nB', /not one for each total/],
  ['numbers alone', 'roll\n1-2\n3\n4-6', /no results/],
])('asks about %s, and gives no rows', async (_, text, question) => {
  expect(await read(text)).toMatchObject({ rows: [], review: { question: expect.stringMatching(question) } });
});

it('follows each correction', async () => {
  const sheet = 'Dé;Gravité;Effet\n2;Faible;Fumée\n3;Forte;Feu';
  expect(await rowsOf(sheet, { columns: { roll: 0, result: 1 }, dice: '2d6' })).toEqual(['1 Faible', '2 Forte']);
  expect(await rowsOf(sheet, { columns: { weight: 0, result: 2 } })).toEqual(['2 Fumée', '3 Feu']);
  expect(await rowsOf(sheet, { columns: { result: 2 }, hasHeading: false })).toEqual(['1 Effet', '1 Fumée', '1 Feu']);
  expect(await rowsOf('2-4 A\n5-12 B', { dice: '' })).toEqual(['3 A', '8 B']);
  expect(await rowsOf('1 goat\n2 geese', { table: 1 })).toEqual(['1 1 goat', '1 2 geese']);
});

it.each([
  ['nothing', ' \n', /no rows/],
  ['too many rows', 'Smoke\n'.repeat(10_001), /holds 10,000 rows, and that has 10,001/],
  ['a file of line ends', 'a\n'.repeat(300_000), /300,000 lines/],
  ['JSON cut short', '{"results":[', /not whole JSON/],
  ['JSON under a comment', '// Mine\n{"results":[]}', /not whole JSON/],
  ['a PDF', '%PDF-1.4\nA', /a PDF/],
  ['other JSON', '{"format":"pedhetl-campaign"}', /a whole campaign.*\/table import/],
  ['a damaged result', foundry('1d2', { text: 'A', range: [2, 1] }), /Result 1 has a malformed range/],
])('refuses %s', (_, text, cause) => expect(read(text)).rejects.toThrow(cause));

it('names each faulty row, and gives the others', async () => {
  const sheet = `roll,result\n1,Smoke\n02-Mar,Fire\n4,\n5,${'x'.repeat(1001)}`;
  expect((await reviewOf(sheet)).faults.lines).toEqual(
    [/^Row 3, roll.*a date/, /^Row 4, result.*no text/, /^Row 5, result.*1,001 characters/].map((line) =>
      expect.stringMatching(line),
    ),
  );
  expect(await rowsOf(sheet)).toEqual(['1 Smoke']);
  expect((await reviewOf(`Smoke\n\n${'x'.repeat(1001)}`)).faults.groups).toMatchObject([{ firstRow: 3 }]);
});

it.each([
  'Dé,Effet\n4-Feb,A\n9-May,B',
  workbook({
    T: [
      ['2d6', 'Result'],
      [{ date: 45326 }, 'A'],
    ],
  }),
])('takes nothing from ranges that became dates', async (file) => {
  const { rows, review } = await read(file);
  expect([rows, review.faults.lines[0]]).toEqual([[], expect.stringContaining('made it a date')]);
});

it('writes any table so that it reads back the same', async () => {
  const row = fc.record({
    text: fc
      .oneof(awkwardText, fc.constantFrom('7', 'None', 'a|b\n-|-'))
      .map(cleanLines)
      .filter((text) => !looksBlank(text) && text.length <= 1000),
    chances: fc.integer({ min: 1, max: 1e9 }),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(row, { minLength: 1 }), async (rows) => {
      expect(await read([...writeBackfires(rows)].join(''))).toMatchObject({ rows, review: { isCertain: true } });
    }),
    { numRuns: 200 },
  );
});

it('takes a long plain list as plain, though two of its lines begin with 1 and 2', async () => {
  expect(await rowsOf(`1 goat appears\n${'Milk sours\n'.repeat(30)}2 ravens land`)).toHaveLength(32);
});

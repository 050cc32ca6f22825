import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readBackfires } from '../../src/formats/backfires/read.js';
import { writeBackfires } from '../../src/formats/backfires/write.js';
import { reading } from '../../src/formats/grid/answers.js';
import { cleanLines, looksBlank } from '../../src/text/names.js';
import { awkwardText } from '../support/arbitraries.js';

const read = (text, answers) => readBackfires(Buffer.from(text), answers);
const rowsOf = (text, answers) => read(text, answers).rows.map(({ chances, text }) => `${chances} ${text}`);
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
  ['dice that do not fit its numbers', 'Take 2d6 damage, and:\n1 Smoke\n2 Fire', ['1 Smoke', '1 Fire']],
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
])('reads %s', (_, text, rows) => expect(rowsOf(text)).toEqual(rows));

it.each([
  ['overlapping rows', 'roll,result\n1-3,Smoke\n3-6,Sparks', /^3 is in two rows: “Smoke” and “Sparks”/],
  ['nothing', ' \n', /no rows/],
  ['too many rows', 'Smoke\n'.repeat(10_001), /holds 10,000 rows, and that has 10,001/],
  ['a file of line ends', 'a\n'.repeat(300_000), /300,000 lines/],
  ['too many chances', `chances,result\n${1e12},A\n1,B`, /add up to more than/],
  ['too many dice', '99d99\n99 A\n100 B', /cannot weigh rows by 99d99/],
  ['JSON cut short', '{"results":[', /not whole JSON/],
  ['JSON under a comment', '// Mine\n{"results":[]}', /not whole JSON/],
  ['a JSON list', '[\n"A",\n"B"]', /not a Foundry/],
  ['a PDF', '%PDF-1.4\nA', /a PDF/],
  ['other JSON', '{"format":"pedhetl-campaign"}', /not a Foundry roll table.*\/table import/],
  ['a damaged result', foundry('1d2', { text: 'A', range: [2, 1] }), /Result 1 has a malformed range/],
])('refuses %s', (_, text, cause) => expect(() => read(text)).toThrow(cause));

it('names each faulty row, and can leave them out', async () => {
  const sheet = `roll,result\n1,Smoke\n02-Mar,Fire\n4,\n5,${'x'.repeat(1001)}`;
  expect((await reading(() => read(sheet))).faulty.report.lines).toEqual(
    [/^Row 3, roll.*a date/, /^Row 4, result.*no text/, /^Row 5, result.*1,001 characters/].map((line) =>
      expect.stringMatching(line),
    ),
  );
  expect(rowsOf(sheet, { skipsFaults: true })).toEqual(['1 Smoke']);
  expect((await reading(() => read(`Smoke\n\n${'x'.repeat(1001)}`))).faulty).toMatchObject({
    good: 1,
    report: { groups: [{ firstRow: 3 }] },
  });
});

it('asks which of several columns holds the result', async () => {
  const sheet = 'Dé;Gravité;Effet\n1;Faible;Fumée\n2-3;Forte;Feu';
  expect((await reading(() => read(sheet))).questions).toMatchObject({
    open: [{ meaning: 'result' }],
    columns: [{ heading: 'Gravité' }, { heading: 'Effet' }],
  });
  expect(rowsOf(sheet, { columns: { result: 2 } })).toEqual(['1 Fumée', '2 Feu']);
});

it('writes any table so that it reads back the same', () => {
  const row = fc.record({
    text: fc
      .oneof(awkwardText, fc.constantFrom('7', 'None', 'a|b\n-|-'))
      .map(cleanLines)
      .filter((text) => !looksBlank(text) && text.length <= 1000),
    chances: fc.integer({ min: 1, max: 1e9 }),
  });
  fc.assert(
    fc.property(fc.array(row, { minLength: 1 }), (rows) => {
      expect(read([...writeBackfires(rows)].join('')).rows).toEqual(rows);
    }),
    { numRuns: 200 },
  );
});

it('takes a long plain list as plain, though two of its lines begin with 1 and 2', () => {
  expect(rowsOf(`1 goat appears\n${'Milk sours\n'.repeat(30)}2 ravens land`)).toHaveLength(32);
});

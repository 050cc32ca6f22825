import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { readSpell } from '../../src/engine/points/spell.js';
import { readSpellList, writeSpellList } from '../../src/formats/spell-list/read.js';
import { cleanLine, cleanLines, fold } from '../../src/text/names.js';
import { awkwardText, designs } from '../support/arbitraries.js';

const read = (text) => readSpellList(Buffer.from(text));

function faultsOf(text) {
  try {
    return read(text);
  } catch (error) {
    return error.faults ?? error.message;
  }
}

it('exports any book so that it imports back unchanged, with no live formula', () => {
  const spell = fc
    .record({
      name: awkwardText.map(cleanLine).filter((name) => fold(name) !== '' && name.length <= 64),
      description: awkwardText.map(cleanLines),
      level: fc.option(fc.integer({ min: 1, max: 100 }), { nil: undefined }),
      design: fc.option(designs),
    })
    .filter(({ level, design }) => level || design)
    .map(({ design, ...rest }) => readSpell({ ...rest, ...design }));
  fc.assert(
    fc.property(fc.uniqueArray(spell, { minLength: 1, selector: ({ key }) => key }), (book) => {
      const csv = writeSpellList(book);
      expect(csv.startsWith('\ufeff')).toBe(true);
      expect(
        Papa.parse(csv)
          .data.flat()
          .filter((cell) => /^[=+\-@\t\r]/.test(cell)),
      ).toEqual([]);
      expect(read(csv).spells.map((row) => row.spell)).toEqual(book);
    }),
    { numRuns: 400 },
  );
});

it('lists every fault by the spreadsheet’s row and column', () => {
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
  expect(faultsOf([...rows, 'E,1,,,', 'e,2,,,', 'F,1,,,,stray', '"G,1'].join('\n'))).toEqual([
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
  ['no header', 'Fire,3\n', /no header row/],
  ['an empty file', '', /no header row/],
  ['no spells', 'name,level\n', /no spells/],
  ['a doubled column', 'name,level,Level\nA,1,2\n', /Two columns are headed level/],
  ['a doubled name column', 'name,level,name\nA,1,B\n', /Two columns are headed name/],
  ['Windows-1252', Buffer.from('name,level\nHlákme,1\n', 'latin1'), /not UTF-8.*CSV UTF-8/],
  ['UTF-16', Buffer.from('name,level\nA,1\n', 'utf16le'), /not UTF-8/],
  ['too many spells', `name,level\n${Array.from({ length: 2001 }, (_, i) => `S${i},1`).join('\n')}`, /2,000 spells/],
])('refuses %s', (_, text, cause) => expect(faultsOf(text)).toMatch(cause));

it('passes over the million empty rows that Excel can add', () => {
  expect(read(`name,level\nA,1\n${',\r\n'.repeat(1_000_000)}`).spells).toHaveLength(1);
});

it('names the columns that it did not use, so that a misspelt one is noticed', () => {
  expect(read('name,level,Descripton\nA,1,x\n').ignoredColumns).toEqual(['Descripton']);
});

it('names a column with text and no heading, and unused columns beside faults too', () => {
  expect(read('name,level,description,,\nWard,3,Bars a door, until dawn,\n').ignoredColumns).toEqual([
    'column 4, which has no heading',
  ]);
  expect(() => read('name,level,type,Range (ft),duration\nBolt,2,destruction,20,instant')).toThrow(
    expect.objectContaining({ ignoredColumns: ['Range (ft)'], faults: [expect.stringMatching(/only a level/)] }),
  );
});

it('reads a cell that merely begins with a quotation, and d6 as one die', () => {
  const { spells } = read(
    'name\tdescription\ttype\trange\tduration\tdamage\nShout\t"Halt!" she cries\tmove\tself\tinstant\td6',
  );
  expect(spells[0].spell).toMatchObject({ description: '"Halt!" she cries', design: '2.1.1..1' });
});

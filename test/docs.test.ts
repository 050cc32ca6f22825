import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { commands } from '../commands/index.js';
import * as engine from '../src/engine/index.js';
import { readSpellList } from '../src/formats/spells/read.js';
import { flattenCommands, usageOf } from '../src/slash/dispatch/command.js';
import { pedhetl, play } from './support/process.js';

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];
const read = (page) => readFileSync(page, 'utf8');
const blocks = (page, language) =>
  Array.from(read(page).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms')), ([, code]) => code);

it('lists every command as it is declared', () => {
  const listed = Array.from(
    read('docs/commands.md').matchAll(/^- \*\*\/(.*?)\*\*(?: `(.*?)`)?\. (.*)\.$/gm),
    ([, name, options = '', description]) => [name, options, description],
  );
  const declared = flattenCommands(commands).map(usageOf);
  expect(listed).toEqual(declared.map(({ name, options, description }) => [name, options.join(' '), description]));
});

it('prints the factor tables as they are', () => {
  const printed = Array.from(read('docs/rules.md').matchAll(/^\| \d+ \|.*/gm), ([row]) =>
    row
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
  for (const [index, table] of Object.values(engine.FACTORS).entries()) {
    expect(printed.filter((row) => row[index + 1]).map((row) => [Number(row[0]), row[index + 1]])).toEqual(
      table.map(({ factor, name }) => [factor, name]),
    );
  }
});

it.each([
  ['docs/players.md', 0, /Dice · .*Odds for level 7.*4d6kh3.*Bákte, 4 dice against 3/s],
  ['docs/players.md', 1, /1008 points/],
  ['docs/gms.md', 0, /Started: The Drowned Tomb.*no answer from Arumél.*cast by GM.*Time passes: 10 minutes/s],
  [
    'docs/gms.md',
    1,
    /Round 1.*Damage +\d+ · rolled.*damage to Guard 1.*challenges.*Round 3.*✓ Kor.*Held by Arumél, 10 seconds/s,
  ],
])('plays in %s the example %i', (page, index, shown) => {
  expect(play([blocks(page, 'pedhetl')[index]])).toMatchObject({ status: 0, stdout: expect.stringMatching(shown) });
});

it('keeps the manual under 12,000 words', () => {
  expect(PAGES.flatMap((page) => read(page).match(/\S+/g)).length).toBeLessThan(12_000);
});

it('imports the sample spell list', async () => {
  const { rows } = await readSpellList(Buffer.from(blocks('docs/files.md', 'csv')[0]));
  expect(rows.map(({ name }) => name)).toEqual(['Warding', 'Spark', 'Flight']);
});

it('runs the library example through the package’s export, and names every export', () => {
  const [example] = blocks('docs/library.md', 'js');
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', example], { encoding: 'utf8', env: {} });
  expect(output).toMatch(/successes: \d.*\n0\.5\n48\n$/s);
  expect(Object.keys(engine).filter((name) => !read('docs/library.md').includes(`\`${name}`))).toEqual([]);
});

it('has no broken link, and no page that the README leaves out', () => {
  const anchor = (heading) =>
    heading
      .toLowerCase()
      .replace(/^#+ |[^\w -]/g, '')
      .replaceAll(' ', '-');
  const broken = PAGES.flatMap((page) =>
    Array.from(read(page).matchAll(/\]\(([^)#]+)#?([^)]*)\)/g)).filter(([, file, section]) => {
      const target = join(dirname(page), file);
      return (
        !existsSync(target) ||
        (section &&
          !read(target)
            .match(/^#+ .*/gm)
            .map(anchor)
            .includes(section))
      );
    }),
  );
  expect(broken.map(([link]) => link)).toEqual([]);
  expect(PAGES.slice(1).filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
});

it('gives each subcommand in a form that works in a clone', () => {
  const typed = PAGES.flatMap((page) => blocks(page, 'sh').flatMap((block) => block.match(/^pedhetl .*/gm) ?? []));
  expect(typed).toEqual([]);
  const named = pedhetl(['--help'])
    .stdout.match(/(?<=^ {2})[a-z]+/gm)
    .filter((name) => name !== 'help');
  expect(named.filter((name) => !PAGES.some((page) => read(page).includes(`npm start -- ${name}`)))).toEqual([]);
});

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
const rows = (page, start) =>
  read(page)
    .split('\n')
    .filter((line) => start.test(line))
    .map((line) =>
      line
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.replaceAll('`', '').trim()),
    );

it('lists every command as it is declared', () => {
  const declared = flattenCommands(commands).map(usageOf);
  expect(rows('docs/commands.md', /^\| `\//)).toEqual(
    declared.map(({ name, options, description }) => [`/${name}`, options.join(' '), description]),
  );
});

it('prints the factor tables as they are', () => {
  const printed = rows('docs/rules.md', /^\| \d+ \|/);
  for (const [index, table] of Object.values(engine.FACTORS).entries()) {
    expect(printed.filter((row) => row[index + 1]).map((row) => [Number(row[0]), row[index + 1]])).toEqual(
      table.map(({ factor, name }) => [factor, name]),
    );
  }
});

it.each([
  ['README.md', /Dice · .*Odds for level 7.*44 points/s],
  [
    'docs/first-scenario.md',
    /Knee-deep water.*Undid #4.*The Ferryman.*secret.*Approved.*50 → 6.*damage.*Rested.*Ended: The Drowned Tomb.*Saved journal/s,
  ],
  [
    'docs/tables.md',
    /#play, \(2\) #dice, \(3\) #gm-screen \(secret\), \(4\) #scenes.*cast by GM.*passes from Sam to Ana.*up to 1 die/s,
  ],
  [
    'docs/time.md',
    /lasts 5 minutes.*Ended +Stunned.*In force +Skeletal Self · Arumél · 3 minutes 30 seconds.*Dismissed.*Ended in the 8 hours.*Blessed.*Left behind.*Barren.*Cursed \(permanent\)/s,
  ],
  [
    'docs/fights.md',
    /Round 1.*Damage +\d+ · rolled.*damage to Guard 1.*challenges.*Round 3.*✓ Kor.*Held by Arumél, 10 seconds/s,
  ],
  ['docs/playing.md', /% to roll \d+ or more.*New stat.*Bákte, 4 dice against 3.*Round 1/s],
  ['docs/panel.md', /Dijáya · 50%.*1 of 2 answered.*cast by GM.*2 of 2 answered · \d+ success(es)? in all · closed/s],
  ['docs/secrets.md', /\(private\).*The Ferryman.*revealed.*The Ferryman/s],
  ['docs/odds.md', /50\.0%.*on 4 dice/s],
  ['docs/spellbook.md', /1008 points.*60 points.*Over the budget of 50/s],
])('plays the example in %s', (page, shown) => {
  expect(play(blocks(page, 'pedhetl'))).toMatchObject({ status: 0, stdout: expect.stringMatching(shown) });
});

it('imports the sample spell list', async () => {
  const { rows } = await readSpellList(Buffer.from(blocks('docs/spellbook.md', 'csv')[0]));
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

import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { commands } from '../commands/index.js';
import { flattenCommands } from '../src/slash/dispatch/command.js';

const [{ dependencies }, { packages }] = ['package.json', 'package-lock.json'].map((file) =>
  JSON.parse(readFileSync(file, 'utf8')),
);

// A global install ignores the lockfile.
it.each(['discord.js', '@discordjs/ws'])('pins %s, whose insides are used, to its one copy', (name) => {
  const copies = Object.keys(packages).filter((path) => path.endsWith(`node_modules/${name}`));
  expect(copies.map((path) => packages[path].version)).toEqual([dependencies[name]]);
});

it('gives every control a name of its own, since one would answer for another', () => {
  const names = flattenCommands(commands).flatMap(({ controls }) => controls.map(({ name }) => name));
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});

// fixtures/controls.json has the state of every control that has been released, by its name.
it('never gives a released control’s name to state that could misread its old ids', () => {
  const released = JSON.parse(readFileSync('test/fixtures/controls.json', 'utf8'));
  const files = readdirSync('src/replies', { recursive: true }).filter((file) => file.endsWith('controls.ts'));
  return Promise.all(
    files.map(async (file) => {
      for (const { name, keys = [] } of Object.values(await import(`../src/replies/${file}`))) {
        if (released[name]?.length >= keys.length) expect(keys, name).toEqual(released[name]);
      }
    }),
  );
});

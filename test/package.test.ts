import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { commands } from '../commands/index.js';
import { flatten } from '../src/slash/dispatch/command.js';

const [{ dependencies }, { packages }] = ['package.json', 'package-lock.json'].map((file) =>
  JSON.parse(readFileSync(file, 'utf8')),
);

// A global install ignores the lockfile.
it.each(['discord.js', '@discordjs/ws', 'rate-limiter-flexible'])(
  'pins %s, whose insides are used, to its one copy',
  (name) => {
    const copies = Object.keys(packages).filter((path) => path.endsWith(`node_modules/${name}`));
    expect(copies.map((path) => packages[path].version)).toEqual([dependencies[name]]);
  },
);

it('gives every control a name of its own, since one would answer for another', () => {
  const names = flatten(commands).flatMap(({ controls }) => controls.map(({ name }) => name));
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});

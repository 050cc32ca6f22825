import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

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

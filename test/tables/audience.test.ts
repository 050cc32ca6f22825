import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { scratch } from '../support/process.js';

it('does not compile a public layout that is given the asker’s copy', () => {
  const folder = scratch();
  const lines = [
    `import { toAsker, toChannel } from '${resolve('src/replies/kit/audience.js')}';`,
    `declare const { forChannel, forAsker }: Required<import('${resolve('src/game/types.js')}').Result<{ text: string }>>;`,
    'toChannel(forChannel, ({ text }) => ({ text }));',
    'toAsker(forAsker, ({ text }) => ({ text }));',
    'toChannel(forAsker, ({ text }) => ({ text }));',
  ];
  writeFileSync(join(folder, 'layout.mts'), lines.join('\n'));
  const compilerOptions = { noEmit: true, rootDir: '/', typeRoots: [resolve('node_modules/@types')] };
  const config = { extends: resolve('tsconfig.json'), compilerOptions, include: ['layout.mts'] };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));
  const { stdout } = spawnSync(`npx tsc --pretty false -p ${folder}`, { shell: true, encoding: 'utf8' });
  expect(stdout.match(/\w+\.m?ts\(\d+/g)).toEqual(['layout.mts(5']);
});

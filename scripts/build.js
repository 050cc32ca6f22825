// Builds into an empty dist/, so that a removed source file is never shipped.
import { spawnSync } from 'node:child_process';
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

rmSync('dist', { recursive: true, force: true });
// Only the engine is exported, so only the engine gets type declarations.
const compile = 'tsc && tsc -p tsconfig.types.json';
const { status } = spawnSync(compile, { shell: true, stdio: ['ignore', 2, 2] });
if (status !== 0) process.exit(status ?? 1);
// Loading some 300 files one by one was half of the start-up of the terminal and of a job, so the programs are bundled.
// The chunks stay in cli/, where the files that refer to their own place expect to be.
await build({
  entryPoints: { main: 'src/cli/main.ts', worker: 'src/cli/worker.ts', 'job-timer': 'src/slash/jobs/job-timer.ts' },
  outdir: 'dist/src/cli',
  chunkNames: '[name]-[hash]',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  packages: 'external',
});
await import('./build-page.js');
chmodSync('dist/src/cli/main.js', 0o755);
writeFileSync('node_modules/.pedhetl-built', '');

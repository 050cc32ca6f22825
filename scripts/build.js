// Builds into an empty dist/, so that a removed source file is never shipped.
import { spawnSync } from 'node:child_process';
import { chmodSync, rmSync, writeFileSync } from 'node:fs';

rmSync('dist', { recursive: true, force: true });
// Only the engine is exported, so only the engine gets type declarations.
const compile = 'tsc && tsc -p tsconfig.types.json';
const { status } = spawnSync(compile, { shell: true, stdio: ['ignore', 2, 2] });
if (status !== 0) process.exit(status ?? 1);
await import('./build-page.js');
chmodSync('dist/src/cli/main.js', 0o755);
writeFileSync('node_modules/.pedhetl-built', '');

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { MAIN, pedhetl, scratch } from '../support/process.js';

it('serves the page and nothing else, on this machine alone, and touches no file', async () => {
  const cwd = scratch();
  const server = spawn(process.execPath, [MAIN, 'web', '--port', '0'], { cwd, env: {} });
  const [address, port] = String(await once(server.stdout, 'data')).match(/http:\/\/127\.0\.0\.1:(\d+)\//);
  expect(await (await fetch(`${address}?seed=1`)).text()).toContain('Content-Security-Policy');
  const wasm = readdirSync('dist/web').find((name) => name.endsWith('.wasm'));
  expect((await fetch(address + wasm)).headers.get('content-type')).toBe('application/wasm');
  expect((await fetch(`${address}..%2fsrc%2fcli%2fmain.js`)).status).toBe(404);
  expect(pedhetl(['web', '--port', port])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/EADDRINUSE.*--port/),
  });
  server.kill();
  expect([await once(server, 'close'), readdirSync(cwd)]).toEqual([[0, null], []]);
});

it.each(['eighty', '65536', '-1'])('refuses the port %s', (port) => {
  expect(pedhetl(['web', `--port=${port}`])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--port is not valid'),
  });
});

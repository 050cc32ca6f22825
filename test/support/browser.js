// The built page, in the Chromium that is on the PATH or at CHROMIUM.
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, extname, join } from 'node:path';
import { chromium } from 'playwright-core';
import { scratch } from './process.js';

export const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** For a file picker. */
export const file = (name, contents) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(contents) });

function launchOptions() {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error('Install Chromium, or set CHROMIUM to its path.');
  return { executablePath, args: ['--disable-quic'] };
}

export const launch = () => chromium.launch(launchOptions());

/** A profile on disk. Those of `launch` keep their storage in memory. */
export const launchProfile = (device) => chromium.launchPersistentContext(scratch(), { ...launchOptions(), ...device });

/**
 * A host as plain as any: a sub-path, no special header, and no type for WebAssembly. `served` lists each file sent.
 * A test may change its `folder`, or set `isDown`.
 */
export async function staticHost() {
  const host = { served: [], folder: 'dist/web', isDown: false };
  const server = createServer(({ url }, response) => {
    if (host.isDown) return response.destroy();
    const name = url.match(/^\/some\/(?:folder|other)\/([\w.-]*)(\?.*)?$/)?.[1];
    const path = `${host.folder}/${name || 'index.html'}`;
    if (name === undefined || !existsSync(path)) return response.writeHead(404).end();
    host.served.push(path);
    response.writeHead(200, { 'content-type': TYPES[extname(path)] ?? 'application/octet-stream' });
    response.end(readFileSync(path));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return Object.assign(host, { url: `http://127.0.0.1:${server.address().port}/some/folder/` });
}

/** One tab, played as a person would. `faults` gathers errors, breaches of the policy and requests that go elsewhere. */
export async function openTab(context, url) {
  const page = await context.newPage();
  // The page tells a double tap from two taps by the clock, so the tests move the clock and never wait on it.
  await page.addInitScript(() => {
    const { now } = Date;
    const clock = { ahead: 0, stoppedAt: undefined };
    Object.assign(globalThis, { clock });
    Date.now = () => (clock.stoppedAt ?? now()) + clock.ahead;
  });
  const later = (ms) =>
    page.evaluate((by) => {
      clock.ahead += by;
    }, ms);
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on(
    'console',
    (line) =>
      line.type() === 'error' &&
      // The last is the browser's own look for a new service worker, while a test has the host down.
      !/wasm streaming|ArrayBuffer instantiation|when fetching the script/.test(line.text()) &&
      faults.push(line.text()),
  );
  page.on('request', (request) => {
    if (
      !request
        .url()
        .replace(/^blob:/, '')
        .startsWith(new URL(url).origin)
    )
      faults.push(request.url());
  });
  const idle = () => page.locator('main[data-busy=false]').waitFor();
  const box = page.getByRole('combobox', { name: 'Command' });
  const button = (name, within = page) => within.getByRole('button', { name, exact: true }).last();
  const tab = {
    page,
    faults,
    box,
    idle,
    button,
    posts: page.getByRole('article'),
    dock: page.locator('#dock'),
    dialog: page.getByRole('dialog'),
    text: () => page.getByRole('log').innerText(),
    last: () => tab.posts.last().innerText(),
    async type(...lines) {
      for (const line of lines) {
        await box.fill(line);
        await box.press('Enter');
        await idle();
      }
    },
    async tap(...names) {
      for (const name of names) {
        await later(3000);
        await button(name, (await tab.dialog.count()) > 0 ? tab.dialog : page).click();
        await idle();
      }
    },
    /** Taps one place on the screen several times, `ms` apart, whatever has come under the finger by then. */
    async tapInPlace(name, times, ms = 200) {
      const target = button(name, (await tab.dialog.count()) > 0 ? tab.dialog : page);
      await target.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await target.boundingBox();
      await page.evaluate(() => Object.assign(clock, { stoppedAt: Date.now() - clock.ahead + 3000 }));
      for (let taps = 0; taps < times; taps++) {
        await page.touchscreen.tap(x + width / 2, y + height / 2);
        await idle();
        await later(ms);
      }
    },
    async choose(name, file) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), tab.tap(name)]);
      await chooser.setFiles(file);
    },
    async download(name) {
      const [file] = await Promise.all([page.waitForEvent('download'), tab.tap(name)]);
      return readFileSync(await file.path());
    },
    async reload() {
      await page.reload();
      await idle();
    },
  };
  await page.goto(url);
  await idle();
  return tab;
}

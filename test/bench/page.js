// The page in Chromium: what a first cast downloads, and how soon a tap is answered in a long game.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { launchProfile, openTab, PHONE, staticHost } from '../support/browser.js';
import { pedhetl } from '../support/process.js';
import { median, ms, quantile, report } from './harness.js';

const ENTRIES = 10_000;
/** As many as the page keeps. */
const POSTS = 300;
const TAPS = 200;
const CAST = '/cast spell:Healing level:5 pedhetl:5 hlakme:4 modifier:2';

/** Played in the terminal, whose seats are the page's. */
function longGame() {
  const { cwd } = pedhetl(['play'], { input: `${CAST}\n`.repeat(ENTRIES) });
  const bytes = readFileSync(join(cwd, 'data/pedhetl.sqlite'));
  // The header's two bytes that ask for a write-ahead log.
  return bytes.fill(1, 18, 20).toString('base64');
}

async function putInStorage(base64) {
  const done = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const store = (await done(indexedDB.open('pedhetl'))).transaction('game', 'readwrite').objectStore('game');
  const database = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  await done(store.put({ ...(await done(store.get('only'))), database }, 'only'));
}

/** From the tap until the frame that shows its reply has been painted. */
async function timeAgain() {
  const log = document.querySelector('[role=log]');
  const last = log.lastElementChild;
  const began = performance.now();
  [...last.querySelectorAll('button')].find(({ textContent }) => textContent.startsWith('Again')).click();
  await new Promise((resolve) =>
    new MutationObserver((_, observer) => resolve(observer.disconnect())).observe(log, { childList: true }),
  );
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  if (!/Spell (cast|failed)/.test(log.lastElementChild.textContent)) throw new Error(log.lastElementChild.textContent);
  return performance.now() - began;
}

export async function page() {
  const host = await staticHost();
  const context = await launchProfile(PHONE);
  const tab = await openTab(context, host.url);
  await tab.tap('Play the sample campaign', 'Cast a spell', /^Still Water/);
  const bytes = [...new Set(host.served)].reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);
  report('The page, gzipped, up to its first cast', `${Math.round(bytes / 1000)} kB`, '≤ 1 MB', bytes <= 1e6);

  await tab.type('as GM');
  await tab.page.evaluate(putInStorage, longGame());
  await tab.reload();
  await tab.type('/status', CAST);
  const times = [];
  for (let taps = 0; taps < POSTS + TAPS; taps++) {
    times.push(await tab.page.evaluate(timeAgain));
  }
  if (!(await tab.last()).includes(`#${ENTRIES + 1 + times.length}`)) throw new Error(await tab.last());
  const [typical, slow] = [median(times.slice(POSTS)), quantile(times.slice(POSTS), 0.99)];
  report(
    'A tap on the page with 10,000 entries stored: median, then p99',
    `${ms(typical)}, then ${ms(slow)}`,
    '≤ 100 ms',
    slow <= 100,
  );
  await context.close();
}

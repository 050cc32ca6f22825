import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { file, launchProfile, openTab, PHONE, staticHost } from '../support/browser.js';
import { scratch } from '../support/process.js';
import { workbook } from '../support/workbook.js';
import { useBrowser } from './tabs.js';

const open = useBrowser();
const WORKBOOK = file(
  'spells.xlsx',
  Buffer.from(
    workbook({
      Spells: [
        ['Name', 'Level'],
        ['Ward', 4],
      ],
    }),
  ),
);

async function visited() {
  const host = await staticHost();
  const tab = await open({ url: host.url });
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
  await tab.type('/roll dice:3 note:before');
  return { host, tab };
}

async function importsWorkbook(tab) {
  await tab.choose('Attach', WORKBOOK);
  await tab.button(/^Attached/).waitFor();
  await tab.type('/spell import');
  return /Imported/.test(await tab.last());
}

/** Makes another version of the page, whose script and workbook reader have new names, as a new build's would. */
function nextVersion() {
  const folder = scratch();
  cpSync('dist/web', folder, { recursive: true });
  const renamed = (text) => text.replace(/\b(main|workbooks)-\w+\.js/g, '$1-NEXT.js');
  for (const name of readdirSync(folder).filter((each) => /\.(js|html)$/.test(each))) {
    const text = renamed(readFileSync(join(folder, name), 'utf8'));
    writeFileSync(join(folder, name), name === 'service-worker.js' ? text.replace(/"[\da-f]{10}"/, '"next"') : text);
    renameSync(join(folder, name), join(folder, renamed(name)));
  }
  return folder;
}

const script = (tab) => tab.page.locator('script').getAttribute('src');

/** Has the browser look for a new version, and waits until that has been taken or refused. */
const lookForUpdate = (tab) =>
  tab.page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing && !['activated', 'redundant'].includes(installing.state))
      await new Promise((resolve) => installing.addEventListener('statechange', resolve));
  });

it('opens and plays with no network after one visit', async () => {
  const { host, tab } = await visited();
  host.isDown = true;
  await tab.reload();
  await tab.type('/odds level:5 pedhetl:5 hlakme:4');
  expect(await tab.text()).toMatch(/before.*Odds for level 5/s);
  expect(await importsWorkbook(tab)).toBe(true);
  expect(await (await open({ beside: tab, url: `${host.url}index.html`, seed: '1' })).box.isVisible()).toBe(true);
});

it('takes a new version at the next reload, keeps the game, and leaves an open tab its own files', async () => {
  const { host, tab } = await visited();
  host.folder = nextVersion();
  await lookForUpdate(tab);
  host.isDown = true;
  expect(await importsWorkbook(tab)).toBe(true);
  await Promise.all([tab.page.waitForEvent('load'), tab.button('Reload').click()]);
  await tab.idle();
  expect([await script(tab), await tab.text()]).toEqual(['main-NEXT.js', expect.stringContaining('before')]);
});

it.each([
  ['lacks a file', (folder) => rmSync(join(folder, 'workbooks-NEXT.js'))],
  ['has the old front page', (folder) => cpSync('dist/web/index.html', join(folder, 'index.html'))],
])('keeps to the old version while the new one %s', async (_, spoil) => {
  const { host, tab } = await visited();
  const before = await script(tab);
  host.folder = nextVersion();
  spoil(host.folder);
  await lookForUpdate(tab);
  expect(await tab.button('Reload').count()).toBe(0);
  await tab.reload();
  expect([await script(tab), await importsWorkbook(tab)]).toEqual([before, true]);
});

it('can be installed', async () => {
  const context = await launchProfile(PHONE);
  const { page } = await openTab(context, (await staticHost()).url);
  const browser = await context.newCDPSession(page);
  const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
  const { data } = await browser.send('Page.getAppManifest');
  await context.close();
  expect([installabilityErrors, JSON.parse(data).display]).toEqual([[], 'standalone']);
});

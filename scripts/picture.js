// Makes the README's picture from the built page: `npm run picture`. It needs Chromium, and a colour emoji font.
import { writeFileSync } from 'node:fs';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { launch, openTab, PHONE, staticHost } from '../test/support/browser.js';

const [SCALE, GAP] = [1.5, 18];

const browser = await launch();
const context = await browser.newContext({
  ...PHONE,
  deviceScaleFactor: SCALE,
  colorScheme: 'dark',
  locale: 'en-GB',
  timezoneId: 'UTC',
});
await context.clock.setFixedTime('2026-01-01T20:15:00Z');
const tab = await openTab(context, `${(await staticHost()).url}?seed=1`);
// Only a seeded game has that notice.
await tab.page.getByRole('alert').evaluate(({ style }) => style.setProperty('display', 'none'));
const shots = [];
async function shoot() {
  await tab.box.blur();
  shots.push(await loadImage(await tab.page.screenshot()));
}

await tab.tap('Play the sample campaign', 'Cast a spell', /^Still Water/);
await shoot();

await tab.type('as Ana', 'pick Orrun the Lamplighter', 'as GM', '/gm panel');
await tab.tap('New NPC');
await tab.dialog.getByLabel('Name').fill('Guard');
await tab.dialog.getByLabel(/how many/).fill('2');
await tab.tap('Submit', 'Next round');
await tab.type(
  '/character edit character:Guard 1 health:8',
  'as Sam',
  '/roll dice:2d6+1 target:Guard 1',
  'press Deal',
  '/status',
);
await shoot();

await tab.type(
  'as GM',
  '/scenario pass time:1 minute',
  '/call level:6 note:Seal the door before the water comes.',
  '/gm panel',
);
await shoot();
await browser.close();

const [{ width, height }] = shots;
const canvas = createCanvas(shots.length * (width + GAP) - GAP, height);
for (const [index, shot] of shots.entries()) canvas.getContext('2d').drawImage(shot, index * (width + GAP), 0);
writeFileSync('docs/replies.png', await canvas.encode('png'));

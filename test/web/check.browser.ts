import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { file } from '../support/browser.js';
import { useBrowser } from './tabs.js';

const open = useBrowser();
const JOURNAL = readFileSync('test/fixtures/v1/journal.json', 'utf8');
const { commitment } = JSON.parse(JOURNAL).scenario;

function changed(change) {
  const journal = JSON.parse(JOURNAL);
  change(journal);
  return JSON.stringify(journal);
}

it.each([
  ['a released journal', JOURNAL, new RegExp(`The dice check out.*${commitment}.*What that proves`, 's')],
  ['one that is gzipped', gzipSync(JOURNAL), /The dice check out/],
  ['one saved by Notepad', `\ufeff${JOURNAL.replaceAll('\n', '\r\n')}`, /The dice check out/],
  [
    'a changed die',
    changed(({ entries: [{ dice }] }) => dice.fill((dice[0] % 6) + 1, 0, 1)),
    /does not check out.*Entry #1 differs/s,
  ],
  [
    'a running scenario',
    changed(({ scenario }) => Object.assign(scenario, { secret: null })),
    /too early.*still running/s,
  ],
  ['half a download', gzipSync(JOURNAL).subarray(0, 200), /cannot be checked.*not whole gzip/s],
  ['a campaign', readFileSync('test/fixtures/v1/campaign-file.json'), /not a Pedhétl journal/],
  ['the Markdown log', '# The Tomb\n', /Give the .json or .json.gz file/],
])('checks %s', async (_, contents, said) => {
  const tab = await open();
  await tab.choose('Check the dice', file('journal', contents));
  await tab.dialog.locator('.verdict').waitFor();
  expect(await tab.dialog.innerText()).toMatch(said);
});

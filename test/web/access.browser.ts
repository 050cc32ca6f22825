import axe from 'axe-core';
import { expect, it } from 'vitest';
import { DESKTOP, PHONE } from '../support/browser.js';
import { scenes } from './scenes.js';
import { useBrowser } from './tabs.js';

const open = useBrowser();

it.each([
  ['a phone', 'dark', PHONE],
  ['a desktop', 'light', DESKTOP],
])('has no finding from axe, and never scrolls sideways, on %s in the %s', async (_, colorScheme, device) => {
  const tab = await open({ seed: '1', device: { ...device, colorScheme } });
  await tab.page.evaluate(axe.source);
  const findings = [];
  for await (const scene of scenes(tab)) {
    const { violations } = await tab.page.evaluate(() =>
      window.axe.run({ preload: false, resultTypes: ['violations'] }),
    );
    const wide = await tab.page
      .locator('html, nav, .scroller, dialog')
      .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).map(({ tagName }) => tagName));
    findings.push(
      ...[...violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`), ...wide].map((each) => `${scene}: ${each}`),
    );
  }
  expect(findings).toEqual([]);
});

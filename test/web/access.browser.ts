import axe from 'axe-core';
import { expect, it } from 'vitest';
import { DESKTOP, PHONE, SMALL_PHONE } from '../support/browser.js';
import { scenes } from './scenes.js';
import { useBrowser } from './tabs.js';

const open = useBrowser();

it.each([
  ['a phone', 'dark', PHONE],
  ['a small phone', 'light', SMALL_PHONE],
  ['a desktop', 'light', DESKTOP],
])(
  'has no finding from axe, no small control, no sideways scroll and no advice about elsewhere, on %s in the %s',
  async (_, colorScheme, device) => {
    const tab = await open({ seed: '1', device: { ...device, colorScheme } });
    await tab.page.evaluate(axe.source);
    const findings = [];
    for await (const scene of scenes(tab)) {
      const { violations } = await tab.page.evaluate(() =>
        window.axe.run({ preload: false, resultTypes: ['violations'] }),
      );
      const wide = await tab.page
        .locator('html, nav, .scroller, #dock, .shortcuts, dialog')
        .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).map(({ tagName }) => tagName));
      const small = await tab.page
        .locator('button, input, select, textarea, [role=option]')
        .evaluateAll((all) =>
          all.filter(({ offsetHeight }) => offsetHeight > 0 && offsetHeight < 44).map(({ outerHTML }) => outerHTML),
        );
      const advice =
        (await tab.page.locator('body').innerText()).match(
          /.*(Discord|terminal|pedhetl verify|hosts the bot|(?!\n|\t)\p{Cc}).*/gu,
        ) ?? [];
      findings.push(
        ...[...violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`), ...wide, ...small, ...advice].map(
          (each) => `${scene}: ${each}`,
        ),
      );
    }
    expect(findings).toEqual([]);
  },
);

import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launch, openTab, PHONE, staticHost } from '../support/browser.js';

/** Gives a test file its browser. Any test fails if one of its tabs had a fault. */
export function useBrowser() {
  let browser;
  let host;
  const tabs = [];
  beforeAll(async () => {
    [browser, host] = await Promise.all([launch(), staticHost()]);
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(tabs.splice(0).flatMap(({ faults }) => faults)).toEqual([]);
  });
  afterAll(() => browser.close());

  /** A tab in a new browser profile, or `beside` another. `before` runs in it before the page does. */
  return async function open({ seed, device = PHONE, beside, before, url = host.url } = {}) {
    const context = beside?.page.context() ?? (await browser.newContext(device));
    if (before) await context.addInitScript(before);
    tabs.push(await openTab(context, seed ? `${url}?seed=${seed}` : url));
    return tabs.at(-1);
  };
}

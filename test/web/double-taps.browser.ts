import { expect, it } from 'vitest';
import { useBrowser } from './tabs.js';

const open = useBrowser();
const casts = async (tab) => (await tab.text()).match(/Spell (cast|failed)/g).length;

/** With a chat long enough that each reply scrolls its buttons to the same place as the last one's. */
async function casting() {
  const tab = await open({ seed: 1 });
  await tab.type('as Sam', ...Array(6).fill('/cast level:1 pedhetl:50 hlakme:4'));
  return tab;
}

it('casts once for two taps at one place on Again, and twice once the player has had time to look', async () => {
  const tab = await casting();
  await tab.tapInPlace(/^Again/, 2);
  expect(await casts(tab)).toBe(7);
  await tab.tapInPlace(/^Again/, 2, 1000);
  expect(await casts(tab)).toBe(9);
});

it('casts once for two presses of one Again button from the keyboard', async () => {
  const tab = await casting();
  await tab.button(/^Again/).evaluate((button) => [button.click(), button.click()]);
  await tab.idle();
  expect([await casts(tab), await tab.last()]).toEqual([7, expect.stringContaining('double tap')]);
});

it('does not pick the option that a menu opens under the finger', async () => {
  const tab = await casting();
  await tab.type('/cast');
  await tab.tapInPlace('Cast by level', 2);
  expect(await casts(tab)).toBe(6);
});

it('does not confirm End scenario with the tap that asked for it', async () => {
  const tab = await casting();
  await tab.type('as GM', '/gm panel');
  await tab.tap('More', /^Scenarios/);
  await tab.tapInPlace('End scenario', 2);
  expect(await tab.dock.innerText()).toMatch(/This is final/);
});

it('keeps −1 die under the finger, so that three taps drain three dice', async () => {
  const tab = await open({ seed: 1 });
  await tab.type('/character create name:Kor pedhetl:5 hlakme:4 player:@Sam', '/gm panel');
  await tab.tapInPlace('−1 die', 3);
  expect(await tab.last()).toContain('reservoir 3 → 2');
});

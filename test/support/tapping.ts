import { expect } from 'vitest';
import { STATS } from './table.js';

/** A GM who only taps. Each tap gives what followed the redrawn panel. */
export function tapping(gm, first) {
  const hand = { panel: first };
  const take = (reply) => {
    expect(reply.type, reply.text).toBe(7);
    hand.panel = reply;
    return reply;
  };
  return Object.assign(hand, {
    open: async (label) => take(await gm.press(hand.panel, label)),
    choose: async (menu, label) => take(await gm.pick(hand.panel, menu, label)),
    tap: async (label) => (await hand.open(label)).followUp(),
    pick: async (menu, label) => (await hand.choose(menu, label)).followUp(),
    send: async (label, values) => take(await gm.submit(await gm.press(hand.panel, label), values)),
    fill: async (label, values) => (await hand.send(label, values)).followUp(),
  });
}

export async function seatedAt(world) {
  const table = await world.table();
  await table.sam.run('character create', { name: 'Arumél', ...STATS, will: 50 });
  await table.ana.run('character create', { name: 'Dijáya', pedhetl: 3, hlakme: 4 });
  return { ...table, hand: tapping(table.gm, await table.gm.run('gm panel')) };
}

// Three players and two guards, for tests of fights.
import { STATS } from './table.js';

/** Arumél can cast Bolt, which deals two dice, and Held, which lasts 30 seconds. The guards have 50 health. */
export async function fightingTable(world) {
  const table = await world.table();
  const { gm, sam, ana, join } = table;
  const cy = join('Cy');
  await gm.run('spell add', { name: 'Bolt', level: 1, damage: 2 });
  await gm.run('spell add', { name: 'Held', level: 1, duration: '30 seconds' });
  await sam.run('character create', { name: 'Arumél', ...STATS, pedhetl: 50 });
  await ana.run('character create', { name: 'Dijáya', will: 500, health: 12 });
  await cy.run('character create', { name: 'Kor' });
  await gm.run('spell learn', { spell: 'Fire Dart', player: ana.who });
  const met = await gm.submit(await gm.press(await gm.run('gm panel'), 'New NPC'), { name: 'Guard', count: 2 });
  for (const character of ['Guard 1', 'Guard 2']) await gm.run('character edit', { character, health: 50 });
  /** The board's text, without its Markdown and pips. */
  const board = async (who = cy) => (await who.run('status')).text.replace(/\*\*|[●○]+ /g, '');
  return { ...table, cy, met, board };
}

export const damageIn = (cast) => Number(cast.field('Damage').match(/^\d+/)[0]);

/** The result that follows a redrawn sheet, panel or roll. */
export const resultOf = async (asking) => (await asking).followUp();

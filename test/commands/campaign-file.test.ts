import { describe, expect, it } from 'vitest';
import { attachment, STATS, useBot } from '../support/table.js';

const world = useBot();
const exported = async (gm) => String((await gm.run('table export')).file('.json'));

/** Sam's Arumél is drained and has a spell in force. The Lich is unnamed, and the Guard has cast in secret. */
async function played() {
  const table = await world.table();
  const { gm, sam, ana } = table;
  await sam.run('character create', { name: 'Arumél', ...STATS, will: 50 });
  await gm.run('spell learn', { spell: 'Skeletal Self', player: sam.who });
  await sam.run('cast', { spell: 'Skeletal Self' });
  await gm.run('adjust', { character: 'Arumél', reservoir: -2 });
  await ana.run('character create', { name: 'Ana', ...STATS });
  const design = { type: 'illusion', range: 'self', duration: '1 hour' };
  await gm.run('spell add', { name: 'Doomword', ...design, hidden: true, description: `Ask <@${sam.who.id}>` });
  for (const name of ['Lich', 'Guard']) await gm.run('character create', { name, will: 777 });
  await gm.run('cast', { character: 'Guard', spell: 'Skeletal Self' });
  for (const character of ['Lich', 'Guard']) await gm.run('cast', { character, spell: 'Doomword', secret: true });
  await gm.run('effect add', { name: 'Mist', dice: -1, lasts: '1 hour' });
  await gm.run('effect add', { name: 'Undying', character: 'Lich', lasts: 'permanent' });
  await gm.run('scenario pass', { time: '1 minute' });
  await gm.run('table backfires', { file: attachment(world.discord, '1 Smoke\n2-4 Fire') });
  return table;
}

describe('/table export', () => {
  it('gives a GM the table as it stands, with no id, player’s name or secret', async () => {
    const { gm } = await played();
    const reply = await gm.run('table export');
    expect(reply).toMatchObject({
      isPrivate: true,
      text: expect.stringMatching(/4 characters.*`\/export`.*renames 1 character/s),
    });
    const file = String(reply.file('.json'));
    expect(file).not.toMatch(/\d{15}|[\da-f]{64}|Sam|Ana|Gwen/);
    expect(JSON.parse(file)).toMatchObject({
      format: 'pedhetl-campaign',
      version: 1,
      characters: [
        { name: 'Arumél', drain: 2, spent: 4, knows: [4], inForce: [{ spell: 4, left: 240 }] },
        { name: 'Caster 1' },
        { name: 'Lich', npc: true, secretName: true, effects: [{ name: 'Undying', lasts: 'permanent' }] },
        { name: 'Guard', secretName: false, secretTotals: true, inForce: [{ spell: 4 }, { spell: 2, secret: true }] },
      ],
      effects: [{ name: 'Mist', dice: -1, lasts: 3540 }],
      spells: [
        {},
        { id: 2, name: 'Doomword', hidden: true, description: 'Ask @someone' },
        {},
        { name: 'Skeletal Self' },
      ],
      backfires: [
        { chances: 1, text: 'Smoke' },
        { chances: 3, text: 'Fire' },
      ],
    });
  });

  it('leaves out a secret cast from before this GM was seated', async () => {
    const { gm, join } = await played();
    const later = join('Later');
    await gm.run('gm add', { who: later.who });
    expect(JSON.parse(await exported(later)).characters.map(({ inForce = [] }) => inForce.length)).toEqual([
      1, 0, 0, 1,
    ]);
  });
});

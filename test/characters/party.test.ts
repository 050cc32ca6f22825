// Who is in the party, who is on the board, and what a player may change.
import { expect, it } from 'vitest';
import { attachment, STATS, useBot } from '../support/table.js';

const world = useBot();

it('lets a GM who plays alone make their hero a member of the party, after a question', async () => {
  const { gm, sam } = await world.table();
  await gm.run('character create', { name: 'Hero', ...STATS });
  const question = await gm.press(await gm.run('cast'), 'Join the party');
  expect([(await sam.run('status')).text.includes('Hero'), (await sam.press(question, 'Join the party')).text]).toEqual(
    [false, expect.stringMatching(/^Only a GM/)],
  );
  const sheet = await gm.press(question, 'Join the party');
  expect(await sheet.followUp()).toMatchObject({ isPrivate: false, text: '**Hero** (Gwen) joins the party.' });
  expect((await gm.pickResult(sheet, 'Cast by level', 'Level 5')).isPrivate).toBe(false);
  expect((await gm.run('call', { level: 1 })).text).toContain('**Hero** · ');
  await gm.run('scenario start', { name: 'Next' });
  expect((await gm.press(await gm.run('gm panel'), '−1 die')).text).toContain('**Hero** (Gwen) ●●●●○ 4 of 5');
  expect((await sam.run('status')).text).toContain('Hero');
});

it('takes last scenario’s NPCs off the board until they act in public', async () => {
  const { gm, sam } = await world.table();
  const onBoard = async (who = sam) => (await who.run('status')).text.match(/Guard|Ferryman/g) ?? [];
  for (const character of ['Guard', 'Ferryman']) await gm.run('cast', { character, level: 1, ...STATS });
  await gm.run('scenario start', { name: 'Next' });
  const secret = await gm.run('roll', { character: 'Guard', dice: 2, secret: true });
  await gm.run('roll', { character: 'Ferryman', dice: 2 });
  expect([await onBoard(), await onBoard(gm)]).toEqual([['Ferryman'], ['Ferryman']]);
  expect((await gm.run('status', { secret: true })).text).toContain('Guard');
  const there = await world.table({ open: true });
  await there.gm.run('table import', { file: attachment(world.discord, (await gm.run('table export')).file('.json')) });
  expect(await onBoard(there.sam)).toEqual(['Ferryman']);
  await gm.press(secret, 'Reveal');
  expect(await onBoard()).toEqual(['Guard', 'Ferryman']);
  for (const name of ['Third', 'The Drowned Tomb']) await gm.run('scenario start', { name });
  expect(await onBoard()).toEqual(['Guard', 'Ferryman']);
});

it('fixes Pedhétl once a character has rolled, and being a Magus only once it has paid', async () => {
  const { gm, sam } = await world.table();
  const edit = async (values) => (await sam.run('character edit', values)).text;
  await sam.run('character create', { name: 'Arumél', ...STATS, will: 50 });
  await sam.run('roll', { stat: 'Bákte', dice: 3 });
  expect(await edit({ pedhetl: 6 })).toMatch(/^Only a GM.*keeps its Pedhétl of 5/);
  expect([await edit({ magus: false }), await edit({ magus: true })]).toEqual([
    expect.stringContaining('no longer'),
    expect.stringContaining('now a Magus'),
  ]);
  await gm.run('spell learn', { spell: 'Fire Dart', player: sam.who });
  await sam.run('cast', { spell: 'Fire Dart' });
  expect(await edit({ magus: false })).toMatch(/^Only a GM.*has spent points/);
});

it('lets only a GM bring back a character that a GM retired', async () => {
  const { gm, sam } = await world.table();
  const use = async () => (await sam.run('character use', { character: 'Arumél' })).text;
  await sam.run('character create', { name: 'Arumél', ...STATS });
  expect((await gm.run('character retire', { character: 'Arumél' })).text).toContain('Only a GM can bring it back');
  expect([await use(), (await sam.run('cast')).text]).toEqual([
    expect.stringMatching(/^Only a GM/),
    'You have no caster here yet',
  ]);
  expect((await sam.run('character show', { character: 'Arumél' })).labels).not.toContain('Bring back');
  expect((await sam.run('character delete', { character: 'Arumél' })).text).toMatch(/^Only a GM/);
  const sheet = await gm.press(await gm.run('character show', { character: 'Arumél' }), 'Bring back');
  expect((await sheet.followUp()).text).toBe('**Arumél** (Sam) is back in play.');
  await gm.run('undo');
  expect(await use()).toMatch(/^Only a GM/);
  const there = await world.table({ open: true });
  await there.gm.run('table import', { file: attachment(world.discord, (await gm.run('table export')).file('.json')) });
  await there.gm.run('character give', { character: 'Arumél', player: there.sam.who });
  expect((await there.sam.run('character use', { character: 'Arumél' })).text).toMatch(/^Only a GM/);
  await gm.run('character use', { character: 'Arumél' });
  await sam.run('character retire', { character: 'Arumél' });
  expect(await use()).toMatch(/^You now cast as/);
});

// A user's latest sheet and panel follow the game.
import { expect, it } from 'vitest';
import { editOf, eventually, STATS, useBot } from '../support/table.js';

const world = useBot();
const edited = (reply, expected) => editOf(world.discord, reply, expected);
const editsOf = ({ id }) => world.discord.privateEdits.filter((edit) => edit.id === id);

async function withKor() {
  const table = await world.table();
  await table.sam.run('character create', { name: 'Kor', ...STATS });
  return { ...table, drain: (dice) => table.gm.run('adjust', { character: 'Kor', reservoir: -dice }) };
}

it('redraws the latest sheet, with its odds, and the panel, with its Undo', async () => {
  const { gm, sam, drain } = await withKor();
  const [older, sheet, panel] = [await sam.run('cast'), await sam.run('cast'), await gm.run('gm panel')];
  expect(sheet.menu('Cast by level')).toContain('Level 7 · 50%');
  await drain(2);
  expect((await edited(sheet, /3 of 5/)).menu('Cast by level')).toContain('Level 7 · 13%');
  expect((await edited(panel, /3 of 5/)).labels).toContain("Undo #1 Kor's adjustment");
  expect(editsOf(older)).toEqual([]);
});

it('keeps the sheet’s modifier, Secret and page, through the token of its latest tap', async () => {
  const { sam, drain } = await withKor();
  const sheet = await sam.run('cast');
  const changed = await sam.press(await sam.press(sheet, 'Bonus die'), 'Secret');
  await drain(1);
  await edited(sheet, /4 of 5 · \+1 on each cast.*secret/s);
  await sam.press(changed, 'Roll');
  await drain(1);
  await eventually(async () => expect((await edited(sheet, /roll a test/)).menu('Roll')).toContain('Pedhétl · 3 dice'));
});

it('redraws a panel that came as a follow-up, and leaves alone one that has turned to another page', async () => {
  const { sam, mod } = await world.table({ open: true });
  const panel = await (await sam.press(await sam.run('rest'), 'Become GM')).followUp();
  await mod.run('character create', { name: 'Kor', ...STATS });
  await edited(panel, /Kor/);
  await sam.press(panel, 'Requests');
  const sheet = await mod.run('cast');
  await sam.run('adjust', { character: 'Kor', reservoir: -1 });
  await edited(sheet, /4 of 5/);
  expect(editsOf(panel)).toHaveLength(1);
});

it('shows a former GM and a former owner nothing more', async () => {
  const { gm, sam, ana, mod } = await withKor();
  const [sheet, panel] = [await sam.run('cast'), await gm.run('gm panel')];
  await gm.run('character give', { character: 'Kor', player: ana.who });
  await gm.run('gm add', { who: mod.who });
  await gm.run('gm remove', { who: gm.who });
  expect([(await edited(sheet, /not yours/)).labels, (await edited(panel, /Only a GM/)).labels]).toEqual([[], []]);
});

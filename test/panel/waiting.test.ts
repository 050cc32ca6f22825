import { expect, it } from 'vitest';
import { channel, thread } from '../support/interactions.js';
import { backfire, editOf, postIn, useBot } from '../support/table.js';
import { seatedAt, tapping } from '../support/tapping.js';

const world = useBot();
const firstLine = ({ embed }) => embed.description.split('\n')[0];
const panelOf = async (gm) => tapping(gm, await gm.run('gm panel'));

it('lists requests, backfires and calls on the panel’s first line, each a tap away, until they are dealt with', async () => {
  const { gm, sam, join, hand: before } = await seatedAt(world);
  expect(firstLine(before.panel)).not.toContain('Waiting');
  const card = await gm.run('call', { level: 6 });
  await sam.press(card, 'Answer');
  await sam.run('spell learn', { spell: 'Fire Dart' });
  const cast = await backfire(join, { level: 2 });
  const hand = await panelOf(gm);
  expect(firstLine(hand.panel)).toMatch(
    /Waiting:\*\* 1 request · \d backfires? to narrate.* · call for level 6 cast: no answer from Dijáya \(Ana\)$/,
  );
  expect(hand.panel.labels.slice(-3)).toEqual(['Requests', 'Backfires', 'Open call']);

  expect((await hand.open('Backfires')).text).toContain('Unlucky');
  expect(await hand.fill('Narrate', { narration: 'Frogs.' })).toMatchObject({
    isPrivate: false,
    text: expect.stringMatching(/Unlucky.*Frogs/s),
  });
  expect((await editOf(world.discord, cast, /📜 Frogs/)).labels).toContain('Details');

  const later = await panelOf(gm);
  await later.choose('More', 'Open call for level 6 cast');
  expect((await later.tap('Roll the rest')).text).toMatch(/Dijáya.*cast by Gwen/);
  await editOf(world.discord, card, /2 of 2 answered/);
  expect((await later.open('Close')).text).not.toMatch(/call for/);
  await editOf(world.discord, card, /closed/);
});

it('stops listing a backfire that is skipped, undone or in a paused scenario', async () => {
  const { gm, join } = await world.table();
  for (let times = 0; times < 4; times++) await backfire(join);
  await gm.run('undo');
  const hand = await panelOf(gm);
  expect(firstLine(hand.panel)).toContain('3 backfires');
  await gm.run('scenario start', { name: 'Next' });
  expect((await gm.run('gm panel')).text).not.toContain('Waiting');
  await gm.run('scenario start', { name: 'The Drowned Tomb' });
  await hand.open('Backfires');
  expect((await hand.open('Skip')).text).toMatch(/^Backfire 1 of 2/);
  expect((await hand.open('Skip with all earlier')).text).not.toMatch(/Waiting|Backfire/);
});

it('keeps a secret backfire and a private thread’s call from a GM who may not see them', async () => {
  const { gm, ana, join, where } = await seatedAt(world);
  await backfire(join, { secret: true });
  const inThread = gm.at(thread(where, 12));
  await inThread.run('call', { stat: 'Treachery' });
  await gm.run('gm add', { who: ana.who });
  expect((await ana.run('gm panel')).text).not.toContain('Waiting');
  const hand = await panelOf(gm);
  const threadPanel = await inThread.run('gm panel');
  expect([firstLine(hand.panel), firstLine(threadPanel)]).toEqual([
    expect.stringMatching(/backfire to narrate \(#\d+\)$/),
    expect.stringContaining('Treachery'),
  ]);
  expect((await ana.press(threadPanel, 'Open call')).text).not.toContain('Treachery');
  await hand.open('Backfires');
  expect((await hand.fill('Narrate', { narration: 'Frogs.' })).isPrivate).toBe(true);
});

it('posts a narration from a GM’s screen where the table plays', async () => {
  const { gm, join, where } = await world.table();
  const screen = gm.at(channel());
  await screen.run('table join', { channel: where, secret: true });
  await backfire(join);
  const hand = await panelOf(screen);
  await hand.open('Backfires');
  await screen.submit(await screen.press(hand.panel, 'Narrate'), { narration: 'Frogs.' });
  await postIn(world.discord, where, /Frogs/);
});

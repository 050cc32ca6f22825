import { expect, it } from 'vitest';
import { editOf, postIn, STATS, useBot } from '../support/table.js';
import { seatedAt, tapping } from '../support/tapping.js';

const world = useBot();

const seated = () => seatedAt(world);

it('runs an evening from an empty channel to an ended scenario, with no option typed', async () => {
  const { gm, sam, ana, where } = await world.table({ open: true });
  const hand = tapping(gm, await gm.run('gm panel'));
  expect(await hand.tap('Become GM')).toMatchObject({
    isPrivate: false,
    text: expect.stringMatching(/^Gwen .* is now a GM/),
  });
  expect((await hand.fill('Start scenario', { name: 'Tomb' })).title).toBe('Started: Tomb');
  await hand.send('Call', { level: 1 });
  const card = await postIn(world.discord, where, /calls for/);
  await sam.submit(await sam.press(card, 'Answer'), { name: 'Arumél', ...STATS });
  expect((await hand.fill('Effect', { name: 'Mist', dice: '−1', lasts: '1 minute' })).text).toMatch(
    /Mist.*−1 die for every caster/,
  );
  expect((await hand.pick('Time passes', '5 minutes')).field('Ended')).toContain('Mist');
  expect((await hand.tap('Undo')).field('Back in force')).toContain('Mist');

  expect((await hand.send('New NPC', { name: 'Lich', ...STATS })).text).toMatch(/Lich\*\* \(Gwen\) ●●●●● 5 of 5/);
  await hand.choose('More', 'A new spell');
  expect((await hand.fill('Hidden, by level', { name: 'Doom', level: 2, duration: '7 min' })).isPrivate).toBe(true);
  expect((await gm.pickResult(await gm.press(hand.panel, 'Sheet'), 'Cast a spell', 'Doom')).isPrivate).toBe(true);
  expect(JSON.stringify([(await ana.run('status')).text, await ana.journal()])).not.toMatch(/Lich|Doom/);

  await sam.run('spell add', { name: 'Ward', level: 1 });
  expect((await hand.choose('Character', 'Everyone')).title).toBe('Tomb · 1 request waiting');
  await hand.open('Requests');
  expect(await hand.tap('Approve')).toMatchObject({
    isPrivate: false,
    text: expect.stringContaining('has added **Ward'),
  });
  await hand.choose('More', 'Scenarios');
  await hand.open('End scenario');
  expect((await hand.tap('End scenario')).title).toBe('Ended: Tomb');
  await editOf(world.discord, card, /1 of 1 answered.*closed/);
});

it('is laid out in five rows, with More last', async () => {
  const { hand, gm } = await seated();
  await hand.tap('−1 die');
  const panel = await gm.run('gm panel');
  expect([
    panel.isPrivate,
    ...panel.components.map((row) => row.components.map((each) => each.label ?? each.placeholder).join()),
  ]).toEqual([
    true,
    'Character: Everyone',
    'Time passes',
    '−1 die,+1 die,Effect,Rest,Undo #1 adjustment',
    'Next round,Call,Sheet,New NPC,Requests',
    'More',
  ]);
});

it('gives the table the same announcements as the typed commands', async () => {
  const [{ hand }, { gm }] = [await seated(), await seated()];
  await hand.choose('Character', 'Arumél');
  const character = 'Arumél';
  for (const [tapped, command, values] of [
    [() => hand.tap('−1 die'), 'adjust', { character, reservoir: -1 }],
    [() => hand.tap('Rest'), 'rest', { character }],
    [() => hand.tap('Undo'), 'undo', {}],
    [() => hand.tap('+1 die'), 'adjust', { character, reservoir: 1 }],
    [() => hand.fill('Effect', { name: 'Stunned', casts: 2 }), 'effect add', { name: 'Stunned', casts: 2, character }],
    [() => hand.pick('Time passes', '1 week'), 'scenario pass', { time: '1 week' }],
    [
      async () => (await hand.choose('More', 'End an effect')) && hand.pick('End', 'Stunned'),
      'effect remove',
      { name: 'Stunned', character },
    ],
  ]) {
    const { text, isPrivate, labels } = await gm.run(command, values);
    expect(await tapped()).toMatchObject({ text, isPrivate, labels });
  }
});

it('drains the whole party in one entry, and undoes the chosen character’s latest', async () => {
  const { hand, gm, sam, ana, where } = await seated();
  await gm.run('character create', { name: 'Lich', ...STATS });
  expect((await hand.tap('−1 die')).text).toMatch(/Arumél.*5 → 4.*Dijáya.*3 → 2 of 3\nThe Drowned Tomb · #1$/s);
  expect(hand.panel.text).toMatch(/4 of 5 dice.*2 of 3 dice$/s);
  for (const player of [sam, ana]) await player.run('cast', { level: 1 });
  await hand.choose('Character', 'Arumél');
  expect((await hand.tap('Undo')).title).toContain('Undid #2');
  await hand.send('Call', { stat: 'Bákte' });
  expect((await postIn(world.discord, where, /calls for/)).content).toBe(`<@${sam.who.id}>`);
});

it('resumes, renames and recaps scenarios, and reaches the rest from More', async () => {
  const { hand, gm } = await seated();
  const scenarios = () => hand.choose('More', 'Scenarios');
  await scenarios();
  await hand.fill('Start scenario', { name: 'Ferry' });
  await scenarios();
  expect((await hand.pick('Resume', 'The Drowned Tomb')).title).toBe('Resumed: The Drowned Tomb');
  await scenarios();
  expect((await gm.press(hand.panel, 'Recap')).title).toMatch(/^Recap/);
  await hand.fill('Rename', { name: 'Crypt' });
  expect(hand.panel.title).toBe('Crypt');
  for (const [label, shown] of [
    ['GMs', /GMs at this table/],
    ['Channels', /^This table/],
    ['History', /^History/],
  ]) {
    expect((await hand.pick('More', label)).text).toMatch(shown);
  }
  const board = await hand.pick('More', 'Post the board');
  await hand.tap('−1 die');
  await editOf(world.discord, board, /4 of 5/);
  await hand.choose('More', 'Export');
  for (const label of ['Campaign', 'Journal']) expect((await gm.press(hand.panel, label)).file('.json')).toBeDefined();
  await hand.open('Back');
  expect((await gm.press(await hand.choose('More', 'Backfire table'), 'Show')).labels).toEqual([
    'Paste',
    'Import a file',
  ]);
});

it('does nothing to anyone else when the chosen character is gone', async () => {
  const { hand, gm, sam } = await seated();
  await gm.run('adjust', { character: 'Dijáya', reservoir: -1 });
  await hand.choose('Character', 'Arumél');
  const form = await gm.press(hand.panel, 'Effect');
  await sam.run('character delete', { character: 'Arumél' });
  for (const label of ['−1 die', 'Rest', 'Sheet', 'Effect', 'Call'])
    expect((await gm.press(hand.panel, label)).text).toMatch(/is gone or retired/);
  expect((await gm.press(hand.panel, 'New NPC')).type).toBe(9);
  expect((await gm.submit(form, { name: 'Mist' })).text).toMatch(/is gone/);
  expect((await gm.journal()).entries).toHaveLength(1);
  expect((await hand.choose('Time passes', '1 minute')).menus[0].placeholder).toBe('Character: Everyone');
});

it('is reached from the board, a GM’s sheet and a GM’s bare /cast, and the board counts the requests that it may', async () => {
  const { gm, sam } = await seated();
  await gm.run('spell add', { name: 'Doom', level: 1 });
  await sam.run('spell learn', { spell: 'Fire Dart' });
  await sam.run('spell learn', { spell: 'Skeletal Self' });
  const board = await sam.run('status');
  expect(board.title).toBe('The Drowned Tomb · 2 requests waiting');
  await gm.run('spell edit', { spell: 'Fire Dart', hidden: true });
  await editOf(world.discord, board, /1 request waiting/);
  for (const from of [board, await gm.run('cast'), await gm.run('cast', { player: sam.who })]) {
    expect(await gm.press(from, 'GM panel')).toMatchObject({
      type: 4,
      isPrivate: true,
      title: expect.stringContaining('2 requests'),
    });
  }
  expect((await sam.run('cast')).labels).not.toContain('GM panel');
});

it('offers the seat on a request that nobody can approve, to the first who takes it', async () => {
  const { gm, sam, ana } = await world.table({ open: true });
  const request = await sam.run('spell add', { name: 'Ward', level: 1 });
  expect((await gm.press(request, 'Approve')).labels).toEqual(['Become GM']);
  const news = await gm.press(request, 'Become GM');
  expect([news.isPrivate, (await news.followUp()).title]).toEqual([
    false,
    expect.stringContaining('1 request waiting'),
  ]);
  expect((await ana.press(request, 'Become GM')).text).toMatch(/^Only a GM may change the list/);
  expect((await sam.run('spell add', { name: 'Wall', level: 1 })).labels).not.toContain('Become GM');
});

it('gives a GM Undo in a cast’s Details, while the cast stands', async () => {
  const { gm, sam } = await seated();
  const cast = await sam.run('cast', { level: 1 });
  expect([...cast.labels, ...(await sam.press(cast, 'Details')).labels]).not.toContain('Undo');
  expect((await gm.press(await gm.press(cast, 'Details'), 'Undo')).title).toContain('Undid #1');
  expect((await gm.press(cast, 'Details')).labels).toEqual([]);
});

it('leads a player’s sheet to a second character and to the designer, in five rows at most', async () => {
  const { gm, sam } = await seated();
  await gm.run('spell learn', { spell: 'Skeletal Self', player: sam.who });
  await sam.run('cast', { spell: 'Skeletal Self' });
  const second = await sam.submit(await sam.press(await sam.run('cast'), 'New character'), {
    name: 'Hrúgga',
    ...STATS,
  });
  expect(second.title).toMatch(/^Hrúgga/);
  const first = await sam.pick(second, 'Character', 'Arumél');
  expect([first.components.length, first.menu('Character')]).toEqual([
    5,
    ['Dismiss Skeletal Self', 'Arumél', 'Hrúgga'],
  ]);
  expect((await sam.press(first, 'Design a spell')).title).toBe('Design a spell');
});

it('offers to undo the entry that stands in the way, and renames the scenario that its form was opened for', async () => {
  const { hand, gm } = await seated();
  await hand.tap('−1 die');
  await gm.run('adjust', { character: 'Dijáya', reservoir: -1 });
  await hand.choose('Character', 'Arumél');
  expect((await gm.press(await gm.press(hand.panel, 'Undo'), 'Undo #2')).title).toContain('Undid #2');
  const form = await gm.press(await hand.choose('More', 'Scenarios'), 'Rename');
  await gm.run('scenario start', { name: 'Next' });
  expect((await (await gm.submit(form, { name: 'Crypt' })).followUp()).text).toBe(
    'The scenario **The Drowned Tomb** is now **Crypt**.',
  );
});

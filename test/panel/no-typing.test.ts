import { expect, it } from 'vitest';
import { channel, role, thread } from '../support/interactions.js';
import { attachment, postIn, STATS, useBot } from '../support/table.js';
import { seatedAt, tapping } from '../support/tapping.js';

const world = useBot();
const seated = () => seatedAt(world);
const fill = async (player, reply, label, values) => player.submit(await player.press(reply, label), values);

it('adds and removes a GM, who may be a role', async () => {
  const { hand, gm, sam, ana } = await seated();
  const list = await hand.pick('More', 'GMs');
  expect((await sam.press(list, 'Add a GM')).text).toMatch(/^Only a GM/);
  expect(await fill(gm, list, 'Add a GM', { who: sam.who })).toMatchObject({
    isPrivate: false,
    text: expect.stringMatching(/^Sam .* is now a GM/),
  });
  expect((await fill(gm, list, 'Add a GM', { who: role() })).text).toMatch(/^Keepers/);
  const removal = await sam.press(list, 'Remove a GM');
  expect(removal.components[0].component.options.map(({ label }) => label).sort()).toEqual(['Gwen', 'Keepers', 'Sam']);
  await sam.submit(removal, { who: 'Gwen' });
  expect((await ana.run('gm list')).text).toMatch(/table\*\*\n(?!.*Gwen)(?=.*Sam)(?=.*Keepers)/s);
});

it('adjusts power, gives a character, and retires, brings back and deletes it', async () => {
  const { hand, ana } = await seated();
  const page = () => hand.choose('More', 'One character');
  await hand.open('Sheet');
  await hand.choose('Character', 'Arumél');
  expect((await hand.fill('Adjust', { power: -12, reservoir: -2, reason: 'Leech' })).text).toMatch(
    /Leech.*5 → 3.*50 → 38/s,
  );
  await page();
  expect((await hand.fill('Give', { player: ana.who })).text).toMatch(/passes from Sam to \*\*Ana/);
  await page();
  await hand.tap('Retire');
  await page();
  expect(hand.panel.menu('Character')).toEqual(['Dijáya']);
  await hand.pick('Bring back', 'Arumél');
  expect(hand.panel.text).toMatch(/Arumél\*\* \(Ana\).*38 of 50/);
  await page();
  await hand.open('Delete');
  expect((await ana.run('character list')).text).toContain('Arumél');
  await hand.tap('Delete for good');
  expect((await ana.run('character list')).text).not.toContain('Arumél');
});

it('rolls an NPC’s contest, in secret while the NPC is hidden', async () => {
  const { hand, gm, sam } = await seated();
  await hand.send('New NPC', { name: 'Lich', ...STATS });
  await hand.choose('More', 'One character');
  const duel = await fill(gm, hand.panel, 'Contest', { stat: 'Hlákme', target: 'Dijáya', modifier: 2 });
  expect([duel.isPrivate, duel.text]).toEqual([
    true,
    expect.stringMatching(/Lich.*against \*\*Dijáya.*6 dice against 4/),
  ]);
  const asked = await fill(gm, hand.panel, 'Contest', { otherStat: 'Malice', against: 3 });
  expect((await fill(gm, asked, 'Enter dice', { dice: 7 })).text).toContain('Malice, 7 dice against 3');
  expect((await fill(gm, hand.panel, 'Contest', { against: 3 })).text).toMatch(/^Choose the stat/);
  expect((await fill(gm, hand.panel, 'Contest', { stat: 'Hlákme', target: 'Dijáya', against: 9 })).text).toMatch(
    /not both/,
  );
  expect(JSON.stringify(await sam.journal())).not.toMatch(/Lich|Malice/);
});

it('calls with a modifier, for a cast or for a new stat', async () => {
  const { hand, where } = await seated();
  await hand.choose('More', 'Call with a modifier');
  await hand.send('A cast', { level: 6, modifier: -2 });
  await postIn(world.discord, where, /level 6 cast\nEach rolls with −2 dice/);
  await hand.choose('More', 'Call with a modifier');
  await hand.send('A test or contest', { otherStat: 'Swimming', against: 2, modifier: 1 });
  await postIn(world.discord, where, /Swimming contest, against 2 dice\nEach rolls with \+1 die/);
});

it('edits, teaches, prices, hides and removes a spell', async () => {
  const { hand, gm, sam } = await seated();
  await gm.run('spell add', { name: 'Ward', level: 2, description: 'Salt', damage: 2, duration: '7 min' });
  await hand.choose('More', 'Spellbook');
  await hand.choose('Choose a spell', 'Ward');
  expect((await hand.fill('Edit', { name: 'Wall', level: 3 })).text).toMatch(
    /^Edited \*\*Wall\*\*: renamed from \*\*Ward\*\*, level 2 → 3\. /,
  );
  expect((await hand.fill('Edit', { description: '', damage: '', duration: '' })).text).toMatch(
    /damage dice 2 → 0, duration 7 minutes → none, a new description/,
  );
  expect((await hand.pick('Teach it to', 'Arumél')).text).toMatch(/Arumél.* has learned \*\*Wall/);
  expect([hand.panel.menu('Teach'), hand.panel.menu('Take')]).toEqual([['Dijáya'], ['Arumél']]);

  const designer = tapping(gm, await gm.press(hand.panel, 'Change its design'));
  for (const [menu, label] of [
    ['Type', 'Creation'],
    ['Range', 'Self'],
    ['Duration', 'Instantaneous'],
  ])
    await designer.choose(menu, label);
  expect((await sam.press(designer.panel, 'Save')).text).toMatch(/^Only a GM/);
  expect((await gm.press(designer.panel, 'Save')).text).toMatch(/price none → \d/);

  expect((await hand.tap('Hide from players')).isPrivate).toBe(true);
  expect((await hand.pick('Take it from', 'Arumél')).isPrivate).toBe(true);
  expect((await sam.run('spell list')).text).not.toContain('Wall');
  await hand.open('Remove');
  await hand.tap('Remove for good');
  expect((await gm.run('spell list')).text).not.toContain('Wall');
});

it('leaves a priced spell’s design as it is when only its name is edited', async () => {
  const { hand, gm } = await seated();
  for (const name of ['Fire Dart', 'Skeletal Self', 'Distant Pond']) {
    await hand.choose('More', 'Spellbook');
    await hand.choose('Choose a spell', name);
    expect((await gm.submit(await gm.press(hand.panel, 'Edit'), {})).text).toMatch(/as it is/);
    await hand.open('Back');
  }
});

it('imports spells, characters and a backfire table, and finds a spell in a long book', async () => {
  const { hand, gm, sam } = await seated();
  await gm.run('spell add', { name: 'Doom', level: 1, hidden: true });
  await hand.choose('More', 'Import');
  const send = (label, contents, more) =>
    fill(gm, hand.panel, label, { file: attachment(world.discord, contents), ...more });
  const rows = Array.from({ length: 40 }, (_, index) => `Rune ${index},2`).join('\n');
  expect((await send('Spells', `name,level\nDoom,9\n${rows}`, { replace: true })).text).toMatch(/40.*1/s);
  expect((await sam.run('spell show', { spell: 'Doom' })).text).toContain('not in this table’s spellbook');
  expect((await send('Campaign or characters', 'name,pedhetl,hlakme\nSpare,4,4')).text).toContain('1 character');
  expect((await send('Backfire table', 'weight,text\n1,Smoke\n2,Frogs')).text).toMatch(/2 rows/);
  expect((await sam.press(hand.panel, 'Spells')).text).toMatch(/^Only a GM/);
  await hand.open('Back');
  await hand.choose('More', 'Spellbook');
  expect((await hand.send('Find', { words: 'doo' })).menu('Choose a spell')).toEqual(['Doom']);
});

it('brings a channel to this table, and tells only the GM of a screen', async () => {
  const { hand, gm, sam } = await seated();
  const channels = await hand.pick('More', 'Channels');
  const join = (values) => fill(gm, channels, 'Join a channel', values);
  const [dice, screen] = [channel(), channel()];
  expect((await join({ channel: dice })).isPrivate).toBe(false);
  expect((await sam.at(dice).run('status')).text).toContain('Arumél');
  expect((await join({ channel: screen, secret: true })).isPrivate).toBe(true);
  expect((await join({ channel: screen })).text).toMatch(/already/);
  expect((await gm.run('table show')).text).toContain(`<#${screen.id}> (secret)`);

  const [played, ruled] = [await world.table({ open: true }), await world.table({ open: true })];
  await played.sam.run('cast', { level: 1, ...STATS });
  await ruled.sam.run('gm add', { who: ruled.sam.who });
  for (const other of [played.where, ruled.where])
    expect((await join({ channel: { ...other, moderator: true } })).text).toMatch(/of its own/);
  expect((await join({ channel: channel({ isUnseen: true }) })).text).toMatch(/cannot see/);
  expect((await join({ channel: thread(channel()) })).text).toMatch(/^A thread/);
});

it('joins a new channel to another’s table from its own panel, and leaves it again', async () => {
  const { gm, sam, where } = await seated();
  const there = gm.at(channel());
  const hand = tapping(there, await there.run('gm panel'));
  await hand.tap('Become GM');
  const refusal = await fill(there, await hand.pick('More', 'Channels'), 'Join a channel', { channel: where });
  expect(refusal.text).toContain('choose “That one’s”');
  await fill(there, refusal, 'Try again', { channel: where, game: 'That one’s' });
  expect((await there.run('status')).text).toContain('Arumél');
  expect((await there.press(await there.run('table show'), 'Leave this table')).text).toMatch(/has left/);
  expect((await sam.run('table show')).labels).toEqual([]);
});

it('reaches each of 50 GMs to remove, from its page of the list', async () => {
  const { gm } = await world.table();
  for (let added = 1; added < 50; added++) await gm.run('gm add', { who: role() });
  const offered = new Set();
  for (const page of await gm.pages(await gm.run('gm list')))
    for (const { value } of (await gm.press(page, 'Remove a GM')).components[0].component.options) offered.add(value);
  expect(offered.size).toBe(50);
});

it('opens a screen up, and keeps what was done there secret', async () => {
  const { gm, sam, where } = await seated();
  const behind = gm.at(channel());
  await behind.run('table join', { channel: where, secret: true });
  await behind.run('roll', { dice: 3, note: 'AMBUSH' });
  expect((await gm.run('table show')).labels).not.toContain('Stop being a screen');
  const channels = await tapping(behind, await behind.run('gm panel')).pick('More', 'Channels');
  expect((await gm.press(channels, 'Stop being a screen')).text).toMatch(/not a GM’s screen/);
  expect((await behind.press(channels, 'Stop being a screen')).text).toMatch(/^<#\d+> is no longer secret/);
  await behind.run('roll', { dice: 3, note: 'PARLEY' });
  expect(JSON.stringify(await sam.journal()).match(/AMBUSH|PARLEY/g)).toEqual(['PARLEY']);
});

it('gives a thread its own game, joins it back, and leaves again', async () => {
  const { gm, sam, where } = await seated();
  const SEPARATE = 'Give this thread its own game';
  const [side, played] = [gm.at(thread(where)), thread(where)];
  const channels = async () => tapping(side, await side.run('gm panel')).pick('More', 'Channels');
  const title = async (player) => (await player.run('status')).title;
  expect((await fill(side, await channels(), SEPARATE, { name: 'Heist' })).labels).toEqual(['Dice', 'Points', 'Both']);
  expect([await title(side), await title(gm)]).toEqual(['Heist', 'The Drowned Tomb']);
  await fill(side, await channels(), 'Join a channel', { channel: where, game: 'That one’s' });
  const joined = await channels();
  expect([await title(side), joined.labels]).toEqual(['The Drowned Tomb', ['Join a channel', 'Leave this table']]);
  await side.press(joined, 'Leave this table');
  expect(await title(side)).toBe('Heist');

  expect((await sam.at(played).run('table show')).labels).toEqual([SEPARATE]);
  await sam.at(played).run('cast', { level: 1 });
  expect((await sam.at(played).run('table show')).labels).toEqual([]);
});

it('gives a short rest to one character or to everyone, and never a full one for an empty form', async () => {
  const { hand, gm } = await seated();
  await gm.run('adjust', { character: 'Arumél', reservoir: -4, power: -30, damage: 3 });
  await gm.run('adjust', { character: 'Dijáya', reservoir: -3 });
  await hand.choose('More', 'Short rest');
  expect(await fill(gm, hand.panel, 'Choose how much', {})).toMatchObject({
    text: 'A rest of 0 restores nothing. Give 1 or more.',
    labels: ['Try again'],
  });
  await hand.fill('Choose how much', { dice: 1, points: 10 });
  await hand.choose('Character', 'Dijáya');
  await hand.choose('More', 'Short rest');
  await hand.fill('Choose how much', { dice: 1 });
  expect((await gm.run('status')).text).toMatch(/Arumél.*2 of 5 dice.*30 of 50 power.*3 damage.*Dijáya.*2 of 3 dice/s);
});

it('says whether a character that has Will is a Magus', async () => {
  const { hand } = await seated();
  await hand.choose('Character', 'Arumél');
  await hand.choose('More', 'One character');
  expect((await hand.tap('Stop it being a Magus')).text).toMatch(/Arumél.*no longer a Magus/);
  await hand.choose('More', 'One character');
  expect((await hand.tap('Make it a Magus')).text).toMatch(/Arumél.*now a Magus/);
  await hand.choose('More', 'One character');
  expect((await hand.choose('Character', 'Dijáya')).labels.join()).not.toContain('Magus');
});

it('reads, exports and ends a scenario that is not running, and exports the spellbook', async () => {
  const { hand, gm, sam } = await seated();
  await sam.run('cast', { level: 1, note: 'EARLIER' });
  await gm.run('scenario start', { name: 'Ferry' });
  const lookBack = async (state) => {
    await hand.choose('More', 'Scenarios');
    return hand.choose('Look back', `${state}: The Drowned Tomb`);
  };
  const paused = await lookBack('Paused');
  expect((await gm.press(paused, 'History')).text).toContain('EARLIER');
  expect((await gm.press(paused, 'Recap')).text).toMatch(/The Drowned Tomb.*Arumél/s);
  await gm.press(await gm.press(paused, 'End scenario'), 'End scenario');
  await hand.open('Back');
  expect(hand.panel.title).toBe('Ferry');
  const ended = await lookBack('Ended');
  expect(ended.labels).toEqual(['Recap', 'History', 'Journal', 'Back']);
  expect(String((await gm.press(ended, 'Journal')).file('.json'))).toContain('EARLIER');
  await hand.open('Back');
  expect(String((await gm.press(await hand.choose('More', 'Export'), 'Spellbook')).file('.csv'))).toContain(
    'Fire Dart',
  );
});

it('undoes an earlier entry, and leaves the later ones standing', async () => {
  const { hand, gm, sam } = await seated();
  await gm.run('adjust', { character: 'Arumél', reservoir: -2, reason: 'Leech' });
  await sam.run('roll', { dice: 2 });
  await gm.run('adjust', { character: 'Dijáya', reservoir: -1 });
  const page = await hand.choose('More', 'Undo an earlier entry');
  expect([page.menu('Take one back'), page.text]).toEqual([
    ["#3 Dijáya's adjustment", "#1 Arumél's adjustment"],
    expect.stringMatching(/#1.*Leech/),
  ]);
  expect((await hand.pick('Take one back', "#1 Arumél's adjustment")).labels).toEqual(['Redo']);
  expect(hand.panel.text).toMatch(/Arumél.*5 of 5 dice.*Dijáya.*2 of 3 dice/s);
  await hand.choose('Character', 'Arumél');
  expect((await hand.choose('More', 'Undo an earlier entry')).text).toContain('nothing to undo');
});

it('rolls a weapon’s dice for an NPC, at the sheet’s target or at none, and deals the damage', async () => {
  const { hand, gm, sam } = await seated();
  await hand.send('New NPC', { name: 'Lich' });
  const sheet = await fill(gm, await gm.press(hand.panel, 'Sheet'), 'Target', { target: 'Dijáya', note: 'Claws' });
  const form = await gm.press(await gm.press(sheet, 'Roll'), 'Ordinary dice');
  expect((await gm.submit(form, { dice: '2x' })).labels).toEqual(['Try again']);
  const hit = await gm.submit(form, { dice: 'd2*0+7' });
  expect([hit.isPrivate, hit.text]).toEqual([true, expect.stringMatching(/Lich.*against \*\*Dijáya.*Claws/s)]);
  await gm.press(hit, 'Deal 7 damage');
  expect((await sam.run('status')).text).toMatch(/Dijáya.*7 damage/s);
  expect((await gm.submit(form, { dice: 'd6', target: 'Arumél', note: '' })).text).toMatch(/^(?!.*Claws).*Arumél/s);
  expect(JSON.stringify(await sam.journal())).not.toMatch(/Lich|Claws/);
});

it('lets a player play a character that they were given, and bring back one that they retired', async () => {
  const { gm, sam, ana } = await seated();
  await gm.run('character give', { character: 'Dijáya', player: sam.who });
  const first = await sam.run('cast');
  expect(first.labels).not.toContain('Play this one');
  const second = await sam.pick(first, 'Character', 'Dijáya');
  expect((await ana.press(second, 'Play this one')).text).toMatch(/not yours/);
  expect((await sam.press(second, 'Play this one')).labels).not.toContain('Play this one');
  expect((await sam.run('cast')).title).toMatch(/^Dijáya/);

  await ana.run('character create', { name: 'Kor' });
  await ana.run('character retire', { character: 'Kor' });
  await ana.press(await ana.run('cast'), 'Bring back');
  expect((await ana.run('cast')).title).toMatch(/^Kor/);
});

it('makes the other channel the screen, and not the players’ own, before anything is played', async () => {
  const { mod } = await world.table({ open: true });
  const hand = tapping(mod, await mod.run('gm panel'));
  await hand.tap('Become GM');
  const screen = channel({ moderator: true });
  await fill(mod, await hand.pick('More', 'Channels'), 'Join a channel', { channel: screen, secret: true });
  const { text } = await mod.run('table show');
  expect([text.match(/<#\d+> \(secret\)/g), text]).toEqual([
    [`<#${screen.id}> (secret)`],
    expect.stringContaining('Mo'),
  ]);
});

it('ends a line that offers a command with the command, so that copying it takes no full stop', async () => {
  const { gm, sam } = await seated();
  const replies = [
    await gm.run('cast', { spell: 'Fire Dart', player: sam.who }),
    await gm.run('character give', { character: 'Dijáya', player: sam.who }),
    await sam.run('character retire', { character: 'Arumél' }),
  ];
  expect(replies.map(({ text }) => text)).toEqual(Array(3).fill(expect.stringMatching(/`\/[^`]+`$/)));
});

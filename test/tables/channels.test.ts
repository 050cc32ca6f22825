import { describe, expect, it } from 'vitest';
import { readJournal } from '../../src/formats/journal/read.js';
import { verify } from '../../src/formats/journal/verify.js';
import { channel, directMessage, role, snowflake, thread } from '../support/interactions.js';
import { drainingCast, eventually, STATS, useBot } from '../support/table.js';

const world = useBot();
const titleAt = async (player, where) => (await player.at(where).run('status')).title;

async function joined(options = {}) {
  const table = await world.table();
  const dice = channel();
  const reply = await table.gm.at(dice).run('table join', { channel: table.where, ...options });
  return { ...table, dice, reply };
}

describe('joined channels', () => {
  it('share one reservoir, journal, book and GM, with their threads', async () => {
    const { gm, sam, dice, where, reply } = await joined();
    expect([reply.isPrivate, reply.text.includes('set aside')]).toEqual([false, false]);
    const cast = await drainingCast(sam.at(thread(dice)));
    expect((await sam.run('status')).text).toContain(`${cast.field('Reservoir').at(-1)} of 5`);
    await gm.run('spell add', { name: 'Ward', level: 1 });
    expect((await sam.at(dice).run('spell list')).text).toContain('Ward');
    expect((await gm.at(dice).run('undo')).title).toMatch(/Undid #1/);
    expect((await sam.run('table show')).text).toMatch(
      new RegExp(`Drowned Tomb.*<#${where.id}>, <#${dice.id}>.*<@${gm.who.id}>`, 's'),
    );
    await gm.press(await gm.at(dice).run('scenario end'), 'End scenario');
    expect(verify(readJournal(JSON.stringify(await sam.at(dice).journal())))).toMatchObject({ checked: 2 });
  });

  it('set aside the game that was there, and bring it back as it was', async () => {
    const { gm, sam, where } = await world.table();
    const dice = channel();
    await gm.at(dice).run('scenario start', { name: 'Side game' });
    await drainingCast(sam.at(dice));
    const before = [await sam.at(dice).journal(), (await sam.at(dice).run('status')).text];
    expect((await gm.at(dice).run('table join', { channel: where })).text).toMatch(/set aside.*\/table leave/);
    await world.restart();
    await drainingCast(sam.at(dice));
    expect((await gm.at(dice).run('table leave')).text).toMatch(/own game is back/);
    expect([await sam.at(dice).journal(), (await sam.at(dice).run('status')).text]).toEqual(before);
    expect((await gm.at(dice).run('table leave')).text).toMatch(/has joined no table/);
    expect((await sam.journal()).entries).toHaveLength(1);
  });

  it('take a forum from one of its posts, and a joined channel to mean its table', async () => {
    const { gm, sam, dice } = await joined();
    const forum = channel({ type: 15 });
    expect((await gm.at(thread(forum)).run('table join', { channel: dice })).text).toContain(`<#${forum.id}>`);
    expect(await titleAt(sam, thread(forum))).toBe('The Drowned Tomb');
    expect((await sam.at(thread(forum)).run('scenario start', { name: 'Mine' })).text).toContain('separate:true');
  });

  it('refuse whatever would reach a table unseen, from afar or in a chain, and change nothing', async () => {
    const { gm, sam, dice, where } = await joined();
    const [other, drained] = [channel(), channel()];
    await gm.at(other).run('scenario start', { name: 'Other' });
    await drainingCast(gm.at(drained));
    for (const [from, target, cause] of [
      [channel(), { ...where, isUnseen: true }, /cannot see/],
      [channel({ guild: snowflake() }), where, /another server/],
      [directMessage(), where, /direct message/],
      [channel(), channel({ type: 4 }), /Choose channel/],
      [dice, where, /already/],
      [where, dice, /already/],
      [where, other, /Other channels have joined/],
      [drained, where, /You are drained/],
      [thread(channel(), 12), where, /private thread/],
    ]) {
      expect(await gm.at(from).run('table join', { channel: target })).toMatchObject({
        isPrivate: true,
        text: expect.stringMatching(cause),
      });
    }
    expect((await sam.run('table show')).text.match(/<#/g)).toHaveLength(2);
  });

  it('give a moderator of one of them no say over the GMs, except in the first', async () => {
    const { mod, dice } = await joined();
    expect((await mod.at(dice).run('gm add', { who: mod.who })).text).toMatch(/^Only a GM.*first channel/);
    expect((await mod.run('gm add', { who: mod.who })).text).toMatch(/is now a GM/);
  });

  it('stop at fifty', async () => {
    const { gm, where } = await joined();
    for (let count = 2; count < 50; count++) await gm.at(channel()).run('table join', { channel: where });
    expect((await gm.at(channel()).run('table join', { channel: where })).text).toMatch(/at most 50 channels/);
    expect((await gm.run('table show')).text.match(/<#/g)).toHaveLength(50);
  });

  it('are mentioned to someone asked for stats who has a character elsewhere on the server, with no channel named', async () => {
    const { sam, ana } = await world.table();
    await sam.run('character create', { name: 'Arumél', ...STATS });
    const here = channel();
    for (const values of [{ level: 5 }, {}]) {
      const { text } = await sam.at(here).run('cast', values);
      expect([text.includes('/table join'), /<#|Arumél/.test(text)]).toEqual([true, false]);
    }
    expect((await ana.at(here).run('cast', { level: 5 })).text).not.toContain('/table');
    expect((await sam.at(channel({ guild: snowflake() })).run('cast', { level: 5 })).text).not.toContain('/table');
  });
});

describe('a GM’s screen', () => {
  it('keeps what is done there, and in its threads, secret outside it, and is not listed to players', async () => {
    const { gm, sam, ana, dice: screen } = await joined({ secret: true });
    const cast = await gm.at(thread(screen)).run('cast', { level: 1, ...STATS, character: 'Ferryman', note: 'Hush' });
    expect(cast.isPrivate).toBe(false);
    expect((await ana.at(screen).run('history')).text).toContain('Hush');
    for (const command of ['history', 'status', 'table show', 'scenario recap']) {
      expect((await sam.run(command)).text).not.toMatch(new RegExp(`Hush|Ferryman|${screen.id}`));
    }
    expect((await gm.run('table show')).text).toContain(`<#${screen.id}> (secret)`);
  });

  it('keeps a roll made there for a player from that player', async () => {
    const { gm, sam, dice: screen } = await joined({ secret: true });
    await sam.run('character create', { name: 'Arumél', ...STATS });
    await gm.at(screen).run('roll', { dice: 4, character: 'Arumél', note: 'Hush' });
    expect((await sam.run('history')).text).toMatch(/#1\*\* 🔒/);
  });

  it('keeps its old secrets once it is opened', async () => {
    const { gm, sam, where, dice: screen } = await joined({ secret: true });
    await gm.at(screen).run('roll', { dice: 1, note: 'Hush' });
    expect((await gm.at(screen).run('table join', { channel: where, secret: false })).text).toMatch(/no longer secret/);
    expect((await sam.at(screen).run('history')).text).not.toContain('Hush');
  });
});

describe('a separate thread', () => {
  it('can always be joined back by its parent’s GM, and not separated again by a player', async () => {
    const { gm, sam, ana, where } = await world.table();
    const side = thread(where);
    await sam.at(side).run('scenario start', { name: 'Mine', separate: true });
    await sam.at(channel()).run('table join', { channel: side });
    expect((await ana.at(side).run('table join', { channel: where })).text).toMatch(/^Only a GM/);
    expect((await gm.at(side).run('table join', { channel: where })).text).toMatch(/set aside/);
    expect(await titleAt(sam, side)).toBe('The Drowned Tomb');
    expect((await ana.at(side).run('scenario start', { name: 'Ours', separate: true })).text).toMatch(/\/table leave/);
    await gm.at(side).run('table leave');
    expect([await titleAt(sam, side), await titleAt(sam, where)]).toEqual(['Mine', 'The Drowned Tomb']);
  });

  it('is not lost to someone who takes the forum’s open seat later', async () => {
    const forum = channel({ type: 15 });
    const [post, other] = [thread(forum), thread(forum)];
    const { sam, ana } = await world.table({ open: true, where: post });
    await ana.run('scenario start', { name: 'Hers', separate: true });
    await ana.run('roll', { dice: 1 });
    await sam.at(other).run('scenario start', { name: 'His' });
    await sam.run('table join', { channel: other });
    expect((await ana.run('table leave')).text).toMatch(/own game is back/);
  });

  it('is said not to have been made outside a thread', async () => {
    const { gm } = await world.table();
    expect((await gm.run('scenario start', { name: 'Next', separate: true })).text).toContain(
      '`separate:true` did nothing',
    );
  });
});

describe('a GM role that was deleted', () => {
  async function onlyRole() {
    const table = await world.table({ open: true, where: channel({ guild: snowflake() }) });
    const keepers = role();
    await table.mod.run('gm add', { who: keepers });
    return { ...table, keepers };
  }

  it('opens the seat once Discord says that it is gone, and not while it lives', async () => {
    const [gone, alive] = [await onlyRole(), await onlyRole()];
    world.discord.roles.set(gone.where.guild, [gone.where.guild]).set(alive.where.guild, [alive.keepers.id]);
    // A refusal does not wait long for Discord's answer, so on a slow machine it takes another try.
    await eventually(async () => {
      expect((await gone.sam.run('scenario start', { name: 'Mine' })).text).toContain('**Sam** is now the GM');
    }, 1000);
    expect((await alive.sam.run('scenario start', { name: 'Mine' })).text).toMatch(/^Only a GM/);
  });

  it('gives way to a moderator when Discord will not say', async () => {
    const [one, two] = [await onlyRole(), await onlyRole()];
    expect((await one.sam.run('scenario start', { name: 'Mine' })).text).toMatch(
      /role was deleted, a moderator can remove it/,
    );
    const removal = await one.mod.press(await one.mod.run('gm list'), 'Remove a GM');
    expect((await one.mod.submit(removal, { who: 'Keepers' })).text).toMatch(/Nobody is GM now/);
    expect((await two.mod.run('scenario start', { name: 'Mine' })).text).toContain('**Mo** is now the GM');
  });
});

it('holds a table to 50 GMs and 500 scenarios, and never a cast', async () => {
  const { gm, sam } = await world.table();
  for (let count = 1; count < 50; count++) await gm.run('gm add', { who: role() });
  expect((await gm.run('gm add', { who: sam.who })).text).toMatch(/at most 50 GMs/);
  await Promise.all(Array.from({ length: 499 }, (_, index) => gm.run('scenario start', { name: `S${index}` })));
  expect((await gm.run('scenario start', { name: 'One more' })).text).toMatch(/at most 500 scenarios/);
  expect((await gm.run('scenario start', { name: 'S1' })).title).toBe('Resumed: S1');
  await gm.press(await gm.run('scenario end'), 'End scenario');
  expect((await sam.run('cast', { level: 1, ...STATS })).dice).toHaveLength(5);
});

describe('a deleted channel', () => {
  const DROP = 'Drop a deleted channel';
  const listed = ({ embed }) => embed.description.match(/(?<=<#)\d+/g);

  it('that was the first, with its GM gone, leaves an administrator a way in', async () => {
    const { sam, join, dice, where } = await joined();
    await drainingCast(sam);
    const admin = join('Ada', { administrator: true }).at(dice);
    expect((await sam.at(dice).run('gm add', { who: sam.who })).text).toContain('an administrator');
    await admin.run('gm add', { who: admin.who });
    expect((await admin.run('rest')).title).toMatch(/Rested/);
    const question = await admin.pick(await admin.run('table show'), DROP, 'Channel 1');
    expect(question.text).toMatch(new RegExp(`^Drop <#${where.id}>.*<#${dice.id}> takes its place`, 's'));
    const dropped = await admin.press(question, 'Drop channel');
    expect(listed(dropped)).toEqual([dice.id]);
    expect(await dropped.followUp()).toMatchObject({ isPrivate: false, text: expect.stringContaining(where.id) });
    const mod = join('Mo', { moderator: true }).at(dice);
    expect((await mod.run('gm add', { who: sam.who })).text).toContain('is now a GM');
    expect([await titleAt(sam, dice), await titleAt(sam, where)]).toEqual([
      'The Drowned Tomb',
      'No scenario is running',
    ]);
    expect((await sam.run('roll', { dice: 1 })).embed.footer.text).toContain('Scenario 1 · #1');
  });

  it('is dropped by a GM alone, and one dropped by mistake has its own game back', async () => {
    const { gm, sam, where } = await world.table();
    const other = channel();
    await gm.at(other).run('scenario start', { name: 'Mine' });
    await gm.at(other).run('table join', { channel: where });
    const shown = await gm.run('table show');
    expect((await sam.run('table show')).menus).toEqual([]);
    expect((await sam.pickResult(shown, DROP, 'Channel 2')).text).toMatch(/^Only a GM/);
    const shownThere = await gm.at(other).run('table show');
    expect([shown, shownThere].map(({ menus }) => menus[0].options)).toEqual([
      [{ label: 'Channel 2', value: other.id }],
      [{ label: 'Channel 1', value: where.id, description: 'The table’s first channel' }],
    ]);
    expect((await gm.pickResult(shownThere, DROP, 'Channel 1')).text).toMatch(/channel that you are in/);
    expect((await gm.at(other).pickResult(shownThere, DROP, 'Channel 1')).text).toMatch(/no game of its own set aside/);
    const question = await gm.pick(shown, DROP, 'Channel 2');
    expect((await sam.press(question, 'Drop channel')).text).toMatch(/^Only a GM/);
    expect(await titleAt(gm, other)).toBe('The Drowned Tomb');
    expect(listed(await gm.press(question, 'Drop channel'))).toEqual([where.id]);
    expect((await gm.pickResult(shown, DROP, 'Channel 2')).text).toMatch(/left this table already/);
    expect(await titleAt(gm, other)).toBe('Mine');
  });

  it('that was a screen is dropped in silence, with the way to make it one again', async () => {
    const { gm } = await joined({ secret: true });
    const question = await gm.pick(await gm.run('table show'), DROP, 'Channel 2');
    const dropped = await gm.press(question, 'Drop channel');
    expect([question.text, dropped.text]).toEqual([
      expect.stringContaining('a GM’s screen'),
      expect.stringContaining('make it a GM’s screen again'),
    ]);
    await gm.run('table show');
    expect(dropped.exchange.followUps).toEqual([]);
  });

  it('does not make a screen the first channel', async () => {
    const { gm, dice } = await joined({ secret: true });
    const refusal = await gm.at(dice).pickResult(await gm.at(dice).run('table show'), DROP, 'Channel 1');
    expect(refusal.text).toMatch(/not secret/);
  });
});

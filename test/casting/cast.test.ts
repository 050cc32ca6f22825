import { describe, expect, it } from 'vitest';
import { commands } from '../../commands/index.js';
import { judge } from '../../src/engine/index.js';
import { flattenCommands } from '../../src/slash/dispatch/command.js';
import { channel, directMessage, person, thread } from '../support/interactions.js';
import { drainingCast, replyOf, STATS, seat, useBot } from '../support/table.js';

const world = useBot();
const reservoirOf = (reply) =>
  reply
    .field('Reservoir')
    ?.match(/(\d+) → (\d+)/)
    .slice(1)
    .map(Number);
const nextReservoir = async (player) => (await player.run('cast', { level: 5, ...STATS, modifier: 1 })).dice.length - 1;

describe('/cast', () => {
  it('needs no set-up, and remembers the stats', async () => {
    const { sam } = await world.table({ open: true });
    const first = await sam.run('cast', { level: 5, ...STATS, spell: 'Healing', note: 'On the guard' });
    expect(first.isPrivate).toBe(false);
    expect(first.dice).toHaveLength(5);
    expect(first.embed.description).toBe('**Sam** · Healing, level 5\nOn the guard');
    expect(first.embed.footer.text).toMatch(/^Scenario 1 · #1\nCheck code [0-9a-f]{64}$/);

    const second = await sam.run('cast', { level: 6, modifier: 1 });
    expect(second.dice).toHaveLength(first.dice.filter((face) => face !== 6).length + 1);
    expect(second.embed.footer.text).toBe('Scenario 1 · #2');
  });

  it('shows each of the four outcomes by the rule, in its own words and colour', async () => {
    const { join } = await world.table();
    const colours = new Map();
    for (let casts = 0; colours.size < 4 && casts < 1000; casts++) {
      const reply = await join('Sam').run('cast', { level: 4, pedhetl: 3, hlakme: 4 });
      const { cast, backfire, sixes } = judge(reply.dice, { level: 4, hlakme: 4 });
      expect(reply.title).toContain(cast ? 'Spell cast' : 'Spell failed');
      expect([reply.title.includes('BACKFIRE'), reply.text.includes('💥')]).toEqual([backfire, backfire]);
      expect(reply.field('Reservoir')).toMatch(sixes > 0 ? `3 → ${3 - sixes}` : '●●● 3 of 3');
      colours.set(reply.title, reply.embed.color);
    }
    expect(new Set(colours.values()).size).toBe(4);
  });

  it('asks for missing stats with a form, which makes the cast once', async () => {
    const { sam, ana } = await world.table();
    const asked = await sam.run('cast', { level: 5, modifier: 2, spell: 'Healing', pedhetl: 3 });
    expect([asked.isPrivate, asked.text]).toEqual([
      true,
      expect.stringContaining('`/cast spell:Healing level:5 modifier:2 pedhetl:3 hlakme:4`'),
    ]);
    expect((await ana.press(asked, 'Enter stats')).text).toMatch(/not yours/);

    const form = await sam.press(asked, 'Enter stats');
    expect(form.components.map(({ label }) => label)).toEqual(['Hlákme']);
    expect((await sam.submit(form, { hlakme: 'four' })).text).toMatch(/hlakme must be a whole number from 0 to 50/);
    const cast = await sam.submit(form, { hlakme: ' 0 ' });
    expect([cast.isPrivate, cast.dice.length, cast.text.includes('Healing')]).toEqual([false, 5, true]);
    expect((await sam.submit(form, { hlakme: 0 })).text).toMatch(/used up/);
  });

  it('saves and shows a new Hlákme, and refuses a different Pedhétl', async () => {
    const { sam } = await world.table();
    await sam.run('cast', { level: 5, ...STATS });
    expect((await sam.run('cast', { level: 5, hlakme: 5, modifier: 1 })).field('Stats changed')).toBe('Hlákme 4 → 5');
    const refused = await sam.run('cast', { level: 5, pedhetl: 6, hlakme: 9 });
    expect([refused.isPrivate, refused.text]).toEqual([true, expect.stringContaining('fixed')]);
    expect((await sam.press(await sam.run('cast', { level: 5, modifier: 1 }), 'Details')).field('Check')).toMatch(
      /^Hlákme 5 /,
    );
  });

  it('refuses a pool of no dice and leaves nothing behind, but rolls a level out of reach', async () => {
    const { sam } = await world.table({ open: true });
    expect((await sam.run('cast', { level: 5, ...STATS, modifier: -5 })).text).toMatch(/No dice to roll/);
    expect((await sam.run('character list')).text).toMatch(/None yet/);
    expect((await sam.run('scenario list')).text).toMatch(/None yet/);
    expect((await sam.run('cast', { level: 10, ...STATS })).text).toMatch(/needs 6: out of reach/);
    expect((await sam.run('cast', STATS)).text).toMatch(/Give a level/);
  });

  it('shows the same dice and drains once when an interaction is delivered again', async () => {
    const { sam } = await world.table();
    const interaction = sam.build('cast', { level: 5, pedhetl: 50, hlakme: 4 });
    const first = await replyOf(world.discord.interact(interaction));
    const again = await replyOf(world.discord.interact(interaction));
    expect([again.dice, again.field('Reservoir')]).toEqual([first.dice, first.field('Reservoir')]);
    expect((await sam.journal()).entries).toHaveLength(1);
  });

  it('isolates right-to-left text wherever figures stand beside it, and takes it back as typed', async () => {
    const { gm, join } = await world.table();
    const [name, spell] = ['אריאל בן דוד', 'نار'];
    const player = join(name);
    await gm.run('spell add', { name: spell, level: 1, description: `${spell} 2\nand\n${spell}` });
    const [{ name: label }] = await player.complete('cast', 'spell', { spell });
    const cast = await player.run('cast', { spell: label, ...STATS });
    expect(cast.embed.description).toMatch(`**\u2068${name}\u2069** · \u2068${spell}\u2069, level 1`);
    expect((await player.run('spell show', { spell })).embed.description).toBe(
      `> \u2068${spell} 2\u2069\n> and\n> \u2068${spell}\u2069`,
    );
    const replies = [
      await player.run('scenario recap'),
      await player.run('status'),
      await player.run('cast', { spell, level: 2 }),
      await gm.run('spell add', { name: spell, level: 2 }),
    ];
    for (const text of [label, (await player.run('cast')).menu('Cast a spell')[0], ...replies.map(({ text }) => text)])
      expect([text.includes('\u2068'), /[א-ي]/.test(text.replace(/\u2068.*?\u2069/g, ''))], text).toEqual([
        true,
        false,
      ]);
    expect((await player.journal()).entries[0]).toMatchObject({ player: name, spell });
  });

  it('keeps users’ text as text', async () => {
    const { join } = await world.table();
    const reply = await join('*Sam*').run('cast', {
      level: 1,
      ...STATS,
      character: '_A_',
      spell: '[a](https://b.c)',
      note: '> <@a> @everyone',
    });
    expect(reply.embed.description).toBe(
      '**\\_A\\_** (\\*Sam\\*) · \\[a\\](https\\://b.c), level 1\n\\> \\<@a> \\@everyone',
    );
  });
});

describe('drain', () => {
  it('survives a restart, and never crosses users, tables or scenarios', async () => {
    const { sam, ana, gm } = await world.table();
    const [, left] = reservoirOf(await drainingCast(sam));
    await world.restart();
    expect(await nextReservoir(ana)).toBe(5);
    expect(await nextReservoir(sam.at(channel()))).toBe(5);
    expect((await gm.run('scenario start', { name: 'Elsewhere' })).text).toMatch(
      /\/scenario start name:The Drowned Tomb/,
    );
    expect(await nextReservoir(sam)).toBe(5);
    expect((await gm.run('scenario start', { name: 'the drówned  tomb' })).title).toBe('Resumed: The Drowned Tomb');
    expect(await nextReservoir(sam)).toBe(left);
  });

  it.each([
    ['a thread', 0, 11],
    ['an announcement thread', 5, 10],
    ['a forum post', 15, 11],
  ])('is shared between %s and its parent', async (_, parentType, type) => {
    const parent = channel({ type: parentType });
    const { sam } = await world.table({ where: thread(parent, type) });
    const [, left] = reservoirOf(await drainingCast(sam));
    expect(await nextReservoir(sam.at(thread(parent, type)))).toBe(left);
  });

  it('is a voice channel’s own, whatever its category', async () => {
    const { sam } = await world.table({ where: channel({ type: 2 }) });
    await drainingCast(sam);
    expect(await nextReservoir(sam.at(channel({ type: 2 })))).toBe(5);
  });

  it('works in a direct message, where the user is GM', async () => {
    const solo = seat(world.discord, person('Solo'), directMessage());
    await drainingCast(solo);
    expect((await solo.run('rest')).text).toMatch(/→ 5 of 5/);
    expect((await solo.run('gm add', { who: solo.who })).text).toMatch(/direct message/);
  });
});

describe('/roll', () => {
  it('counts 1 to 3, drains nothing and is journalled', async () => {
    const { sam } = await world.table();
    const reply = await sam.run('roll', { dice: 100, note: 'Climb' });
    expect(reply.title).toContain(`${reply.dice.filter((face) => face <= 3).length} successes`);
    expect(await nextReservoir(sam)).toBe(5);
    expect((await sam.journal()).entries[0]).toMatchObject({ kind: 'roll', request: reply.id, note: 'Climb' });
  });
});

describe('/help', () => {
  it('starts with what the stats are, and has every topic that it registers', async () => {
    const { sam } = await world.table();
    expect((await sam.run('help')).embed.description).toMatch(
      /^\*\*Pedhétl\*\*: .*\n\*\*Hlákme\*\*: .*\n\*\*Will\*\*: .*costs 44/,
    );
    const { choices } = world.discord.commands.find(({ name }) => name === 'help').options[0];
    const titles = await Promise.all(choices.map(async ({ value }) => (await sam.run('help', { topic: value })).title));
    expect(new Set(titles).size).toBe(choices.length);
    const listed = (await sam.run('help', { topic: 'commands' })).text;
    for (const { name } of flattenCommands(commands))
      expect(listed).toMatch(new RegExp(`/${name.replace(' ', '\\*\\*.* ')}\\b`));
  });
});

describe('a cast that lacks stats', () => {
  it('gives an example that keeps everything typed', async () => {
    const { sam } = await world.table();
    expect((await sam.run('cast', { level: 3, spell: 'Warding', pedhetl: 2, secret: true })).text).toContain(
      '`/cast spell:Warding level:3 pedhetl:2 secret:true hlakme:4`',
    );
  });

  it('keeps a Hlákme of 0 in the example, and leaves out secret:false', async () => {
    const { sam } = await world.table();
    expect((await sam.run('cast', { level: 3, hlakme: 0, secret: false })).text).toContain(
      '`/cast level:3 hlakme:0 pedhetl:5`',
    );
  });

  it('refuses its button once no stat could help', async () => {
    const { sam } = await world.table();
    const asked = await sam.run('cast', { spell: 'Fire Dart' });
    await sam.run('character create', { name: 'Aru', magus: false });
    expect((await sam.press(asked, 'Enter stats')).text).toMatch(/not a Magus/);
  });
});

import { describe, expect, it } from 'vitest';
import { HELP_TOPICS } from '../../src/replies/tables/help.js';
import { role, thread } from '../support/interactions.js';
import { drainingCast, replyOf, STATS, useBot } from '../support/table.js';

const world = useBot();

describe('the GM seat', () => {
  it('is open to anyone who is not drained, and moderators stand in until it is taken', async () => {
    const { sam, ana, mod } = await world.table({ open: true });
    await drainingCast(sam);
    expect((await sam.run('rest')).text).toMatch(/Only a GM.*Nobody is GM.*\/gm add/);
    expect((await sam.run('gm add', { who: sam.who })).text).toMatch(/You are drained/);
    expect((await sam.run('scenario start', { name: 'Fresh' })).text).toMatch(/You are drained/);
    expect((await mod.run('rest')).title).toMatch(/Rested/);

    const taken = await ana.run('scenario start', { name: 'Mine' });
    expect([taken.isPrivate, taken.text]).toEqual([false, expect.stringContaining('**Ana** is now the GM')]);
    const refused = await mod.run('rest');
    expect([refused.isPrivate, refused.text]).toEqual([true, expect.stringContaining(`<@${ana.who.id}>`)]);
    expect((await mod.run('gm remove', { who: ana.who })).text).toMatch(/Nobody is GM now/);
  });

  it('can be a role’s', async () => {
    const { gm, join } = await world.table();
    const keepers = role();
    await gm.run('gm add', { who: keepers });
    expect((await gm.run('gm list')).text).toContain(`Keepers (<@&${keepers.id}>)`);
    expect((await join('Kim', { roles: [keepers.id] }).run('scenario rename', { name: 'New' })).text).toMatch(
      /is now \*\*New/,
    );
  });

  it('goes to a player who names another, and not to a moderator who does', async () => {
    const [one, two] = [await world.table({ open: true }), await world.table({ open: true })];
    expect((await one.sam.run('gm add', { who: one.ana.who })).text).toContain(
      `Sam (<@${one.sam.who.id}>) and Ana (<@${one.ana.who.id}>)`,
    );
    expect((await two.mod.run('gm add', { who: two.ana.who })).text.split('\n')[0]).toBe(
      `Ana (<@${two.ana.who.id}>) is now a GM at this table.`,
    );
  });
});

describe('/scenario', () => {
  it('ends only by its button, for good, even across a restart', async () => {
    const { gm, where } = await world.table();
    const asked = await gm.at(thread(where)).run('scenario end');
    expect(asked.text).toContain(`**The Drowned Tomb** in <#${where.id}>`);
    expect((await gm.press(asked, 'Cancel')).text).toMatch(/Nothing was changed/);
    expect((await gm.run('scenario list')).text).not.toContain('Secret');
    await gm.run('scenario start', { name: 'Next' });
    await world.restart();

    const ended = await (await gm.press(asked, 'End scenario')).followUp();
    expect([ended.isPrivate, ended.field('Secret')]).toEqual([false, expect.stringMatching(/^`[0-9a-f]{64}`$/)]);
    expect((await gm.press(asked, 'End scenario')).text).toMatch(/already ended/);
    expect((await gm.run('scenario start', { name: 'The Drowned Tomb' })).text).toMatch(/ended for good/);
    expect((await gm.run('scenario list')).text).toMatch(/Next\*\* · running.*Tomb\*\* · ended.*Secret/s);
  });

  it('completes names, and refuses a name that is taken', async () => {
    const { gm } = await world.table();
    await gm.run('scenario start', { name: 'Jakálla' });
    expect(await gm.complete('scenario start', 'name')).toEqual([
      { name: 'The Drowned Tomb', value: 'The Drowned Tomb' },
    ]);
    expect(await gm.complete('history', 'scenario', { scenario: 'jaka' })).toEqual([
      { name: 'Jakálla', value: 'Jakálla' },
    ]);
    expect((await gm.run('scenario rename', { name: 'the drowned tomb' })).text).toMatch(/already has/);
    expect((await gm.run('history', { scenario: 'Jakala' })).text).toMatch(/Did you mean “Jakálla”/);
  });

  it('separates a thread for anyone until something is cast in it, and then for GMs and moderators', async () => {
    const { gm, sam, mod, where } = await world.table();
    const [fresh, played] = [thread(where), thread(where)];
    await drainingCast(sam.at(played));
    expect((await sam.at(played).run('scenario start', { name: 'Mine', separate: true })).text).toMatch(/Only a GM/);
    expect((await mod.at(played).run('scenario start', { name: 'Mine', separate: true })).text).toMatch(
      /table of its own/,
    );

    await sam.at(fresh).run('scenario start', { name: 'Mine', separate: true });
    expect((await drainingCast(sam.at(fresh))).field('Reservoir')).toContain('5 →');
    expect((await gm.at(fresh).run('rest')).text).toContain(`<@${sam.who.id}>`);
    expect((await gm.run('status')).title).toBe('The Drowned Tomb');
  });
});

describe('/rest, /adjust and /undo', () => {
  it('rests one player or the table, says who got what, and writes nothing when nobody is drained', async () => {
    const { gm, sam, ana } = await world.table();
    for (const player of [sam, ana]) {
      await player.run('character create', { name: `${player.who.name}’s mage`, ...STATS, will: 50 });
      await gm.run('adjust', { player: player.who, reservoir: -2, power: -10 });
    }
    expect((await sam.run('status')).text).toMatch(/●●●○○ 3 of 5 dice\n●+○+ 40 of 50 power/);
    expect((await gm.run('rest', { player: sam.who })).embed.description).toBe(
      '**Sam’s mage** (Sam): reservoir 3 → 5 of 5, power 40 → 50 of 50',
    );
    expect((await gm.run('rest', { character: "ana's mage" })).text).toContain('(Ana): reservoir 3 → 5');
    expect((await gm.run('rest')).text).toMatch(/Nobody is drained/);
    expect((await gm.journal()).entries).toHaveLength(4);
  });

  it('adjusts within 0 and the maximum', async () => {
    const { gm, sam } = await world.table();
    await sam.run('character create', { name: 'A', ...STATS });
    const adjust = async (values) => (await gm.run('adjust', { player: sam.who, ...values })).text;
    expect(await adjust({ reservoir: -9, reason: 'A curse' })).toMatch(/A curse\n.*5 → 0 of 5/);
    expect(await adjust({ reservoir: -1 })).toMatch(/changes nothing/);
    expect(await adjust({ power: 1 })).toMatch(/no Will/);
    expect(await adjust({})).toMatch(/Give an amount/);
    await gm.run('character edit', { player: sam.who, pedhetl: 3 });
    expect(await adjust({ reservoir: 1 })).toContain('0 → 1 of 3');
    expect(await adjust({ reservoir: 9 })).toContain('1 → 3 of 3');
  });

  it('undoes exactly what was applied, walking back', async () => {
    const { gm, sam } = await world.table();
    await sam.run('character create', { name: 'A', ...STATS });
    await gm.run('adjust', { player: sam.who, reservoir: -4 });
    await drainingCast(sam);
    await sam.run('roll', { dice: 3 });
    expect((await gm.run('undo', { entry: 1 })).text).toMatch(/Undo #\d+ first/);
    expect((await gm.run('undo')).text).toContain('0 → 1 of 5');
    expect((await gm.run('undo', { entry: 1 })).text).toContain('1 → 5 of 5');
    expect((await gm.run('undo', { entry: 99 })).text).toMatch(/no entry #99/);
    expect((await sam.run('history')).text).toMatch(/#1\*\* \(undone\) ~~🔧 Adjusted by Gwen~~/);
  });

  it('undoes one thing for a double click or a second delivery, and only in the running scenario', async () => {
    const { gm, sam } = await world.table();
    await drainingCast(sam);
    const rest = await gm.run('rest');
    await gm.run('scenario start', { name: 'Other' });
    expect((await gm.press(rest, 'Undo')).text).toMatch(/another scenario/);
    await gm.run('scenario start', { name: 'The Drowned Tomb' });
    const clicks = await Promise.all([gm.press(rest, 'Undo'), gm.press(rest, 'Undo')]);
    expect(clicks.map(({ isPrivate }) => isPrivate)).toEqual([false, true]);

    await gm.run('rest');
    const undo = gm.build('undo');
    for (const _ of [1, 2]) await replyOf(world.discord.interact(undo));
    expect((await gm.journal()).entries.filter(({ kind }) => kind === 'undo')).toHaveLength(2);
  });
});

describe('/character', () => {
  it('gives each caster its own reservoir, and casts with the one last used in public', async () => {
    const { sam } = await world.table();
    const author = async (values) =>
      (await sam.run('cast', { level: 1, modifier: 1, ...values })).embed.description.split(' · ')[0];
    await drainingCast(sam, { character: 'Arumél' });
    const created = await sam.run('cast', { level: 1, character: 'New', pedhetl: 4, hlakme: 3 });
    expect([created.field('New character'), created.dice.length]).toEqual([expect.stringContaining('Pedhétl 4'), 4]);
    expect(await author({ character: 'ARUMEL', secret: true })).toBe('**Arumél** (Sam)');
    expect(await author()).toBe('**New** (Sam)');
    await sam.run('character use', { character: 'arumel' });
    expect(await author()).toBe('**Arumél** (Sam)');
    expect((await sam.run('cast', { level: 1, character: 'Arumell' })).text).toMatch(/Did you mean “Arumél”/);
    expect((await sam.run('character create', { name: 'Arumel' })).text).toMatch(/exists already/);
  });

  it('fixes Pedhétl and Will while a cast stands, and announces changes', async () => {
    const { gm, sam } = await world.table();
    const edit = async (values) => (await sam.run('character edit', values)).text;
    await sam.run('character create', { name: 'A', ...STATS });
    const edited = await sam.run('character edit', { pedhetl: 4 });
    expect([edited.isPrivate, edited.text]).toEqual([false, '**A** (Sam): Pedhétl 5 → 4.']);
    await sam.run('cast', { level: 1 });
    expect(await edit({ will: 30, hlakme: 5 })).toContain('Hlákme 4 → 5, Will unset → 30, now a Magus');
    for (const values of [{ pedhetl: 5 }, { will: 31 }]) expect(await edit(values)).toMatch(/^Only a GM/);
    await gm.run('undo', { entry: 2 });
    expect(await edit({ pedhetl: 5 })).toContain('Pedhétl 4 → 5');
  });

  it('keeps drain and history through a rename, and the entries through a deletion', async () => {
    const { gm, sam } = await world.table();
    const cast = await drainingCast(sam, { character: 'Old' });
    await sam.run('character edit', { name: 'Renamed' });
    expect((await sam.run('status')).text).toMatch(
      new RegExp(`Renamed.*\n.* ${cast.field('Reservoir').match(/→ (\d)/)[1]} of 5`),
    );
    expect((await sam.run('history')).text).toContain('Renamed');

    await gm.run('scenario start', { name: 'Other' });
    expect((await sam.run('character delete', { character: 'Renamed' })).text).toMatch(
      /Only a GM.*drained or hurt in “The Drowned Tomb”/,
    );
    await gm.run('character delete', { character: 'Renamed' });
    await gm.run('scenario start', { name: 'The Drowned Tomb' });
    expect((await sam.journal()).entries[0].changes).toMatchObject([{ character: null, player: 'Sam' }]);
    expect((await gm.run('undo')).text).toContain('An unnamed caster (Sam)');
  });
});

describe('lists at their largest', () => {
  const long = (index) => `${String(index).padStart(3, '0')}${'*'.repeat(61)}`;
  const numbersIn = (pages) => new Set(pages.flatMap(({ embed }) => embed.description.match(/\d{3}(?=\\\*)/g))).size;

  it('reach all of 100 characters, in the roster, the status, a rest and the history', async () => {
    const { gm, join } = await world.table();
    const sam = join('_'.repeat(32));
    for (let index = 0; index < 100; index++) {
      const stats = { pedhetl: 50, hlakme: 50, will: 100_000 };
      await sam.run('cast', {
        ...stats,
        character: long(index),
        level: 100,
        modifier: 50,
        spell: '|'.repeat(64),
        note: '~'.repeat(200),
      });
    }
    expect((await sam.run('character create', { name: 'One more' })).text).toMatch(/100 characters/);
    expect(await sam.complete('cast', 'character', { character: '099' })).toHaveLength(1);
    for (const command of ['character list', 'status', 'history', 'rest']) {
      const player = command === 'rest' ? gm : sam;
      expect([command, numbersIn(await player.pages(await player.run(command)))]).toEqual([command, 100]);
    }
    expect(numbersIn(await gm.pages(await gm.run('history', { player: sam.who })))).toBe(100);
    expect(numbersIn(await gm.pages(await gm.run('undo')))).toBe(100);
  });

  it('reach every scenario and GM', async () => {
    const { gm, sam } = await world.table();
    for (let index = 0; index < 40; index++) {
      await gm.run('scenario start', { name: long(index) });
      await gm.press(await gm.run('scenario end'), 'End scenario');
      await gm.run('gm add', { who: role() });
    }
    expect(numbersIn(await sam.pages(await sam.run('scenario list')))).toBe(40);
    expect((await sam.pages(await sam.run('gm list'))).flatMap(({ text }) => text.match(/<@/g))).toHaveLength(41);
    expect((await sam.run('rest')).text).toContain('the others in `/gm list`');
  });
});

it('names each GM beside the mention, by the name that they last moved under', async () => {
  const { gm, sam } = await world.table();
  gm.who.name = '*Gwyn*';
  await gm.run('roll', { dice: 1 });
  const replies = [await sam.run('gm list'), await sam.run('table show'), await sam.run('rest')];
  replies.push(await gm.run('gm remove', { who: gm.who }));
  for (const { text } of replies) expect(text).toContain(`\\*Gwyn\\* (<@${gm.who.id}>)`);
});

it('fits each page of /help on a phone’s screen, and sends GMs to the panel', async () => {
  const { gm } = await world.table();
  for (const topic of HELP_TOPICS) expect((await gm.run('help', { topic })).text.length, topic).toBeLessThan(900);
  expect((await gm.press(await gm.run('help', { topic: 'gm' }), 'GM panel')).menu('Time passes')).toContain('1 week');
});

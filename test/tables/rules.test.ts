// A table plays the rules that it chose, and a cast follows every one of them that its spell has.
import { describe, expect, it } from 'vitest';
import { HELP_TOPICS } from '../../src/replies/tables/help.js';
import { localGame } from '../support/local.js';
import { attachment, STATS, useBot } from '../support/table.js';

const world = useBot();
const DESIGN = { type: 'illusion', range: 'self', duration: '5 minutes' };

/**
 * The book has a spell with a level, one with a price, and one with both. Sam can cast by either rule, and Ana by dice.
 */
async function playing(rules) {
  const table = await world.table();
  const { gm, sam, ana } = table;
  await gm.run('spell add', { name: 'Levelled', level: 1 });
  await gm.run('spell add', { name: 'Priced', ...DESIGN });
  await gm.run('spell add', { name: 'Twofold', level: 1, ...DESIGN });
  await sam.run('character create', { name: 'Arumél', pedhetl: 50, hlakme: 4, will: 50 });
  await ana.run('character create', { name: 'Dijáya', pedhetl: 50, hlakme: 4 });
  for (const spell of ['Priced', 'Twofold']) await gm.run('spell learn', { spell, player: sam.who });
  await gm.run('table rules', rules);
  return table;
}

const outcomeOf = (cast) =>
  cast.isPrivate
    ? 'refused'
    : [cast.dice.length > 0 && 'rolled', cast.field('Power') && 'paid'].filter(Boolean).join(' and ');

describe('a cast', () => {
  it.each([
    ['dice', ['rolled', 'refused', 'rolled', 'rolled'], ['rolled', 'refused', 'rolled', 'rolled']],
    ['points', ['refused', 'paid', 'paid', 'paid'], ['refused', 'refused', 'refused', 'refused']],
    ['both', ['rolled', 'paid', 'rolled and paid', 'rolled and paid'], ['rolled', 'refused', 'refused', 'refused']],
  ])('at a table that plays %s follows every rule that the spell has', async (magic, ofMagus, ofDiceCaster) => {
    const { sam, ana } = await playing({ magic });
    for (const [who, expected] of [
      [sam, ofMagus],
      [ana, ofDiceCaster],
    ]) {
      const outcomes = [];
      for (const values of [
        { spell: 'Levelled' },
        { spell: 'Priced' },
        { spell: 'Priced', level: 1 },
        { spell: 'Twofold' },
      ])
        outcomes.push(outcomeOf(await who.run('cast', values)));
      expect(outcomes).toEqual(expected);
    }
  });

  it('of a priced spell is never free, and its refusal loses nothing and advises nothing unsafe', async () => {
    const { sam } = await world.table();
    const refusal = await sam.run('cast', { spell: 'Distant Pond', level: 1, ...STATS });
    expect(refusal.text).toMatch(/^“Distant Pond” costs 780 power points, and “Sam” is not a Magus. Nothing was/);
    expect([refusal.text.includes('will:'), refusal.labels, (await sam.journal()).entries]).toEqual([
      false,
      ['Sheet'],
      [],
    ]);
    expect((await sam.run('cast', { spell: 'Fire Dart' })).text).toMatch(/Fire Dart costs 44. Press the button.$/);
  });

  it('shows a dice table a price only if an edit asks for one, and a player a learned spell that has no level', async () => {
    const { gm, sam } = await playing({ magic: 'dice' });
    const edited = (await gm.run('spell edit', { spell: 'Twofold', level: 2, duration: '7 minutes' })).text;
    expect(edited).toMatch(/duration 5 minutes → 10 minutes.*\n7 minutes rounds up to 10 minutes/);
    expect(edited).not.toMatch(/price|points/);
    expect((await gm.run('spell edit', { spell: 'Twofold', duration: '8 minutes' })).text).toContain(
      'as it is, since 8 minutes rounds up to 10 minutes.',
    );
    expect((await gm.run('spell edit', { spell: 'Twofold', range: 'touch' })).text).toContain('price 5 → 10');
    expect((await sam.run('cast')).field('Known spells')).toBe('Twofold, Priced');
  });

  it('keeps a level that is given at a points table without showing it, and warns of a spell with no price', async () => {
    const { gm, sam } = await playing({ magic: 'points' });
    const replies = [
      await gm.run('spell add', { name: 'Rite', level: 3 }),
      await gm.run('spell edit', { spell: 'Rite', level: 4 }),
      await sam.run('spell add', { name: 'Chant', level: 3 }),
      await gm.run('rest', { dice: 2 }),
    ];
    expect(replies.map(({ text }) => text)).toEqual(
      ['Nobody here can cast it', 'saved for a rule', 'It has no price', 'part of the dice rule'].map((words) =>
        expect.stringContaining(words),
      ),
    );
    expect(replies.map(({ text }) => text).join()).not.toMatch(/level/i);
    await gm.run('table rules', { magic: 'dice' });
    expect((await sam.run('spell show', { spell: 'Rite' })).title).toBe('Rite: level 4');
  });

  it('tells a player, and not a GM, that a spell with no level needs a GM', async () => {
    const { gm, sam } = await playing({ magic: 'dice' });
    expect((await sam.run('cast', { spell: 'Priced' })).text).toContain('A GM can give it one');
    expect((await gm.run('call', { spell: 'Priced' })).text).toContain('You can give it one');
  });

  it('keeps a priced spell’s damage and duration at a dice table', async () => {
    const { ana } = await playing({ magic: 'dice' });
    expect((await ana.run('cast', { spell: 'Twofold' })).text).toContain('Twofold, level 1 · lasts 5 minutes');
    expect((await ana.press(await ana.run('cast', { spell: 'Fire Dart', level: 1 }), 'Roll damage')).title).toMatch(
      /[1-6] damage/,
    );
  });
});

describe('/table rules', () => {
  it('is offered in one tap to whoever takes the seat, until the table has chosen', async () => {
    const { gm, sam } = await world.table({ open: true });
    const seated = await gm.run('scenario start', { name: 'Tomb' });
    expect([seated.labels, (await gm.run('gm add', { who: sam.who })).labels]).toEqual([
      ['Dice', 'Points', 'Both'],
      [],
    ]);
    expect(await gm.press(seated, 'Dice')).toMatchObject({
      isPrivate: false,
      text: expect.stringContaining('plays **dice**'),
    });
    await gm.run('gm remove', { who: sam.who });
    expect((await gm.run('gm add', { who: sam.who })).labels).toEqual([]);
    const page = await gm.pickResult(await gm.run('gm panel'), 'More', 'Rules');
    expect((await gm.press(page, 'Points')).text).toContain('plays **points**');
    expect((await sam.run('table rules')).text).toContain('plays **points**');
  });

  it('is offered to whoever takes the seat by importing a file that does not say', async () => {
    const { gm } = await world.table({ open: true });
    const imported = await gm.run('table import', { file: attachment(world.discord, 'name,health\nKor,9') });
    expect([imported.labels, (await gm.run('status')).text]).toEqual([
      ['Dice', 'Points', 'Both'],
      expect.stringContaining('health 9 of 9'),
    ]);
  });

  it('loses nothing when it changes, and travels in the campaign file', async () => {
    const { gm, sam } = await playing({ magic: 'both' });
    await sam.run('cast', { spell: 'Twofold' });
    const [board, journal] = [(await sam.run('status')).text, await sam.journal()];
    for (const magic of ['dice', 'points']) {
      await gm.run('table rules', { magic, learning: true });
      expect(await sam.journal()).toEqual(journal);
    }
    const file = attachment(world.discord, (await gm.run('table export')).file('.json'));
    await gm.run('table rules', { magic: 'both' });
    expect((await sam.run('status')).text).toBe(board);
    const there = await world.table({ open: true });
    await there.gm.run('table import', { file });
    expect((await there.sam.run('table rules')).text).toMatch(/plays \*\*points.*must be learned/s);
    await there.gm.run('table rules', { magic: 'both' });
    expect((await there.sam.run('status')).text).toMatch(/Arumél.*of 50 dice.*46 of 50 power/s);
  });

  it.each([
    ['dice', /\bWill\b|Mag(us|i)\b|power|\d points?\b/i, { level: 1 }],
    ['points', /Pedhétl|reservoir|\blevels?\b|backfire/i, { spell: 'Skeletal Self' }],
  ])('leaves the other rule out of everything at a %s table', async (magic, otherRule, cast) => {
    const local = localGame();
    const [gm, sam, ana, newcomer] = ['gwen', 'sam', 'ana', 'lee'].map((user) => ({
      user,
      name: user,
      channel: 'hall',
      server: 's',
    }));
    await local.run(gm, 'scenario start', { name: 'Tomb' });
    await local.run(gm, 'spell add', { name: 'Ward', level: 2 });
    await local.run(gm, 'spell add', { name: 'Mask', level: 2, ...DESIGN });
    await local.run(sam, 'character create', { name: 'Arumél', ...STATS, will: 500 });
    await local.run(gm, 'character create', { name: 'Lich', ...STATS, will: 500 });
    await local.run(gm, 'adjust', { character: 'Arumél', power: -9, reservoir: -1 });
    await local.run(sam, 'character edit', { will: 400, pedhetl: 6 });
    await local.run(gm, 'spell learn', { spell: 'Skeletal Self', character: 'Arumél' });
    await local.run(ana, 'character create', { name: 'Dijáya' });
    await local.run(ana, 'spell learn', { spell: 'Mask' });
    // What was played under both rules stays in the history: a paid cast, a short rest, and a narrated backfire.
    await local.run(gm, 'rest', { dice: 1 });
    await local.run(gm, 'rest', { points: 2 });
    let earlier;
    do {
      await local.run(gm, 'rest', { character: 'Lich' });
      earlier = await local.run(gm, 'cast', { character: 'Lich', spell: 'Mask', secret: false, modifier: -4 });
    } while (!earlier.labels.includes('Narrate'));
    const buttonId = (name) => earlier.buttons.find(({ label }) => label === name).custom_id;
    await local.press(gm, (await local.press(gm, buttonId('Narrate'))).id, { narration: 'The lamps go out.' });
    await local.run(gm, 'table rules', { magic });
    const tried = new Set();
    /** Reads a reply, and then whatever each of its buttons and menus leads to. */
    async function crawl(who, asking) {
      const reply = await asking;
      for (const message of [reply, ...(reply.followUps ?? [])]) {
        const { text, title, fields = [], choices = [], buttons = [], menus = [] } = message;
        const options = menus.flatMap((menu) => menu.options.map((option) => ({ ...option, id: menu.custom_id })));
        const labels = [...buttons, ...options, ...fields].flatMap(({ label, description, hint }) => [
          label,
          description,
          hint,
        ]);
        const shown = [
          text,
          title,
          ...labels,
          ...menus.map(({ placeholder }) => placeholder),
          ...choices.map(({ name }) => name),
        ];
        // A character that has Pedhétl can still roll a test of it.
        if (!/roll a test|Pedhétl$/m.test(text ?? '')) expect(shown.join('\n')).not.toMatch(otherRule);
        for (const { custom_id, id = custom_id, value } of [...buttons, ...options]) {
          const key = `${who.user} ${id.split(':')[0]} ${/^panel-(page|form)/.test(id) ? id : ''} ${id.startsWith('panel') ? value : ''}`;
          // The rules must stay as they are, and the designer is a way to ask for a price.
          if (
            tried.has(key) ||
            /^(magic|learning|design|end|forget|style|spell-(hide|remove)|panel-(delete|retire))/.test(id)
          )
            continue;
          tried.add(key);
          await crawl(who, local.press(who, id, {}, value));
        }
      }
    }
    await crawl(gm, local.press(gm, buttonId('Details')));
    for (const who of [sam, ana, newcomer, gm]) {
      for (const [name, values] of [
        ...HELP_TOPICS.map((topic) => ['help', { topic }]),
        ...['Ward', 'Mask', 'Fire Dart', 'Nonesuch'].flatMap((spell) =>
          ['cast', 'spell show', 'spell learn', 'odds', 'call'].map((name) => [name, { spell }]),
        ),
        ['cast', cast],
        ['cast', { note: 'Hm' }],
        ['spell add', { name: 'Bare', duration: '5 minutes' }],
        ['cast', { character: 'Nobody', ...cast }],
        ['character create', { name: 'Another', ...STATS, will: 9 }],
        ['character edit', magic === 'dice' ? { pedhetl: 3 } : { will: 8 }],
        ['adjust', { character: 'Arumél' }],
        ['spell edit', { spell: 'Mask', description: 'New' }],
        ...[
          'cast',
          'status',
          'call',
          'spell list',
          'character list',
          'character edit',
          'history',
          'scenario recap',
          'table backfires',
          'table rules',
          'gm panel',
          'rest',
        ].map((name) => [name]),
      ]) {
        await crawl(who, local.run(who, name, values));
      }
      for (const name of ['cast', 'spell show']) await crawl(who, local.complete(who, name, 'spell', { spell: 'a' }));
    }
    expect(tried.size).toBeGreaterThan(60);
    const details = async () => (await local.press(gm, buttonId('Details'))).text;
    expect(await details()).toContain('Spell failed');
    expect((await local.run(sam, 'spellcost', { spell: 'Fire Dart' })).title).toBe('Fire Dart: 44 points');
    expect((await local.run(sam, 'roll', { stat: 'Pedhétl', dice: 2 })).dice).toHaveLength(2);
    await local.run(gm, 'table rules', { magic: 'both' });
    expect(await details()).toMatch(/BACKFIRE.*Mask, level 2, 4 points/s);
  });
});

describe('with learning', () => {
  it('every book spell takes a GM’s approval, even one that the player had listed', async () => {
    const { gm, ana } = await playing({ magic: 'dice' });
    await ana.run('spell learn', { spell: 'Levelled' });
    expect((await ana.run('spell unlearn', { spell: 'Levelled' })).text).toContain('can still cast it');
    await ana.run('spell learn', { spell: 'Levelled' });
    await gm.run('table rules', { learning: true });
    const refusal = await ana.run('cast', { spell: 'Levelled' });
    await gm.press(await ana.press(refusal, 'Ask the GM'), 'Approve');
    expect(outcomeOf(await ana.run('cast', { spell: 'Levelled' }))).toBe('rolled');
    expect((await ana.run('spell unlearn', { spell: 'Levelled' })).text).toContain('no longer knows');
    expect(outcomeOf(await ana.run('cast', { spell: 'Levelled' }))).toBe('refused');
  });

  it('a player casts by level alone only in answer to a call', async () => {
    const { gm, sam, ana } = await playing({ learning: true });
    const cast = async (who, values) => outcomeOf(await who.run('cast', values));
    expect([await cast(ana, { level: 3 }), await cast(ana, { level: 3, spell: 'Label' })]).toEqual([
      'refused',
      'refused',
    ]);
    expect((await ana.run('cast')).menu('Cast by level')).toBeUndefined();
    expect((await ana.run('help', { topic: 'rulings' })).text).toContain('by level alone needs a GM’s call');
    expect(await cast(gm, { level: 3, character: 'Dijáya' })).toBe('rolled');
    const card = await gm.run('call', { level: 3 });
    const tries = [];
    for (const values of [{ level: 4 }, { level: 3, secret: true }, { level: 3 }, { level: 3 }])
      tries.push((await ana.run('cast', values)).text.includes('needs a GM’s call'));
    expect(tries).toEqual([true, true, false, true]);
    expect(outcomeOf(await (await sam.press(card, 'Answer')).followUp())).toBe('rolled');
    expect((await gm.journal()).entries).toHaveLength(3);
  });
});

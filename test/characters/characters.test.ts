import { describe, expect, it } from 'vitest';
import { directMessage, thread } from '../support/interactions.js';
import { drainingCast, STATS, useBot } from '../support/table.js';

const world = useBot();
const CAST = { level: 1, modifier: 1 };

describe('whose a character is', () => {
  it('keeps an NPC hidden when its maker renames it after stepping down', async () => {
    const { gm, sam } = await world.table();
    await gm.run('character create', { name: 'Ferryman', ...STATS });
    await gm.run('gm add', { who: sam.who });
    await gm.run('gm remove', { who: gm.who });
    expect((await gm.run('character edit', { name: 'Boatman' })).isPrivate).toBe(true);
    expect((await gm.run('status')).text).toMatch(/No casters/);
  });

  it('keeps a player’s character a player’s through a spell as co-GM', async () => {
    const { gm, sam, ana } = await world.table();
    await sam.run('character create', { name: 'Arumél', ...STATS });
    await gm.run('gm add', { who: sam.who });
    await sam.run('cast', { ...CAST, secret: true });
    await sam.run('gm remove', { who: sam.who });
    expect((await ana.run('status')).text).toContain('**Arumél** (Sam)');
    expect(await gm.run('character edit', { player: sam.who, hlakme: 2 })).toMatchObject({
      isPrivate: false,
      text: '**Arumél** (Sam): Hlákme 4 → 2.',
    });
  });

  it('plays a moderator’s character openly once someone else is GM', async () => {
    const { gm, mod } = await world.table({ open: true });
    await mod.run('cast', { ...CAST, ...STATS, character: 'Dlia' });
    await gm.run('gm add', { who: gm.who });
    await mod.run('cast', { ...CAST, secret: true });
    expect((await mod.run('status')).text).toContain('Dlia');
    expect((await mod.run('character edit', { hlakme: 40 })).isPrivate).toBe(false);
  });

  it('makes none for another player in a direct message', async () => {
    const { sam, ana } = await world.table();
    expect((await sam.at(directMessage()).run('character create', { name: 'Dlia', player: ana.who })).text).toMatch(
      /only player/,
    );
  });

  it('keeps a name that was once public so, after a cast in a private thread or in secret', async () => {
    const { sam, ana, where } = await world.table();
    await sam.run('character create', { name: 'Arumél', ...STATS });
    await sam.at(thread(where, 12)).run('cast', CAST);
    await sam.run('cast', { ...CAST, secret: true });
    expect((await ana.run('status')).text).toContain('**Arumél** (Sam)');
  });

  it('keeps a waiting proposal when its character is deleted, and says when a lesson goes', async () => {
    const { gm, sam } = await world.table();
    await sam.run('character create', { name: 'Old', will: 50, magus: false });
    const request = await sam.run('spell add', { name: 'Ward', level: 2 });
    await sam.run('spell learn', { spell: 'Fire Dart' });
    expect((await sam.run('character delete', { character: 'Old' })).text).toMatch(
      /1 request to learn a spell went with it.\nTo make it again: `\/character create name:Old will:50 magus:false`$/,
    );
    expect((await gm.press(request, 'Approve')).text).toMatch(/Approved: \*\*Sam\*\* has added \*\*Ward/);
  });

  it('refuses a name that would show as a blank', async () => {
    const { gm } = await world.table();
    for (const [command, values] of [
      ['character create', { name: '\u2800' }],
      ['cast', { ...CAST, ...STATS, character: '\u2800 \u3164' }],
      ['scenario start', { name: '\u2800\u2800' }],
      ['spell add', { name: '\u2800', level: 1 }],
      ['effect add', { name: '\u2800', dice: 1 }],
    ]) {
      expect((await gm.run(command, values)).text).toMatch(/would show as a blank/);
    }
  });
});

describe('a slip that changes the character in use', () => {
  it('says which NPC’s Hlákme a cast overwrote, with the line that puts it back', async () => {
    const { gm } = await world.table();
    await gm.run('cast', { ...CAST, ...STATS, character: 'Ferryman' });
    expect((await gm.run('cast', { ...CAST, hlakme: 3 })).field('No character')).toBeUndefined();
    await gm.run('character create', { name: 'Guard', ...STATS });
    expect((await gm.run('cast', { ...CAST, hlakme: 2 })).field('No character')).toMatch(
      /\*\*Ferryman\*\*.*`\/character edit character:Ferryman hlakme:3`/,
    );
  });

  it('says which was renamed, privately when its name is secret, and points to character:', async () => {
    const { sam, ana } = await world.table();
    for (const name of ['Arumél', 'Dlia']) await sam.run('character create', { name, ...STATS });
    expect((await sam.run('character edit', { name: 'Dlia', hlakme: 6 })).text).toContain('use character:Dlia');
    expect((await sam.run('character edit', { name: 'Dlya', hlakme: 6 })).text).toContain(
      '`/character edit character:Dlya name:Arumél hlakme:4`',
    );

    for (const character of ['Shade', 'Gloom']) await ana.run('cast', { ...CAST, ...STATS, character, secret: true });
    const edited = await ana.run('character edit', { hlakme: 6 });
    expect([edited.isPrivate, edited.text]).toEqual([false, 'An unnamed caster (Ana): Hlákme 4 → 6.']);
    expect(await edited.followUp()).toMatchObject({
      isPrivate: true,
      text: expect.stringContaining('character:Shade hlakme:4'),
    });
  });
});

describe('a GM acting for a player', () => {
  async function party() {
    const table = await world.table();
    for (const name of ['Arumél', 'Spare'])
      await table.gm.run('character create', { name, ...STATS, will: 50, player: table.sam.who });
    await table.gm.run('character create', { name: 'Ferryman', ...STATS });
    return table;
  }

  it('casts from their reservoir, credits both, and changes nobody’s character in use', async () => {
    const { gm, sam } = await party();
    const cast = await drainingCast(gm, { character: 'spare' });
    expect([cast.isPrivate, cast.embed.description]).toEqual([
      false,
      expect.stringMatching(/^\*\*Spare\*\* \(Sam\), cast by Gwen/),
    ]);
    expect((await sam.journal()).entries[0]).toMatchObject({
      player: 'Gwen',
      changes: [{ character: 'Spare', player: 'Sam' }],
    });
    expect((await gm.run('character list')).text).not.toContain('Spare');
    expect([(await sam.run('cast')).title, (await gm.run('cast')).title]).toEqual(
      [/^Arumél/, /^Ferryman/].map((name) => expect.stringMatching(name)),
    );
    expect((await gm.run('odds', { level: 5, player: sam.who })).text).toContain('**Arumél** · Reservoir 5');
    expect((await gm.complete('cast', 'character')).map(({ value }) => value)).toEqual(['Ferryman', 'Arumél', 'Spare']);
    for (const who of [sam.who, gm.who]) expect((await sam.run('history', { player: who })).text).toContain('#1');
  });

  it('holds the character to its own lessons and fixed stats', async () => {
    const { gm, sam, ana } = await party();
    expect((await gm.run('cast', { spell: 'Fire Dart', player: sam.who })).text).toContain(
      `\`/spell learn spell:Fire Dart character:Arumél player:<@${sam.who.id}>\``,
    );
    expect((await gm.run('cast', { ...CAST, character: 'Arumél', pedhetl: 9 })).text).toMatch(
      /“Sam”’s character.*fixed/,
    );
    expect((await gm.run('cast', { ...CAST, ...STATS, player: ana.who })).text).toMatch(/That player has no character/);
  });

  it('keeps a secret one for the GM and that player', async () => {
    const { gm, sam, ana } = await party();
    const cast = await gm.run('cast', { ...CAST, player: sam.who, secret: true, note: 'Hush' });
    const stub = await cast.followUp();
    expect([cast.isPrivate, (await sam.press(stub, 'View')).dice, (await ana.press(stub, 'View')).dice]).toEqual([
      true,
      cast.dice,
      [],
    ]);
  });

  it('asks whose when two players have the name, with a line for each', async () => {
    const { gm, sam, ana } = await party();
    await ana.run('character create', { name: 'Arumel', ...STATS });
    const { text } = await gm.run('adjust', { character: 'Arumél', reservoir: -1 });
    for (const { who } of [sam, ana])
      expect(text).toContain(`\`/adjust character:Arumél reservoir:-1 player:<@${who.id}>\``);
    expect((await gm.run('adjust', { character: 'Spare', reservoir: -1 })).text).toContain('5 → 4');
    expect((await gm.run('adjust', { reservoir: -1 })).text).toMatch(/Say whom/);
  });

  it('credits a roll to a character', async () => {
    const { sam } = await party();
    expect((await sam.run('roll', { dice: 9, character: 'Spare' })).embed.description).toBe('**Spare** (Sam)');
    expect((await sam.journal()).entries[0].changes).toEqual([{ id: 1, character: 'Spare', player: 'Sam' }]);
  });

  it('gives a character with its drain and spells, and leaves its secrets and history with those who had them', async () => {
    const { gm, sam, ana } = await party();
    await ana.run('character create', { name: 'Dijáya', ...STATS });
    await gm.run('spell learn', { spell: 'Fire Dart', character: 'Arumél' });
    const cast = await drainingCast(sam, { secret: true, note: 'Hush' });
    expect((await gm.run('character give', { character: 'Arumél', player: ana.who })).text).toMatch(
      /passes from Sam to \*\*Ana/,
    );

    const sheet = await ana.run('character show', { character: 'Arumél' });
    expect([sheet.field('Known'), sheet.text]).toEqual([
      'Fire Dart',
      expect.stringContaining(`${cast.field('Reservoir').at(-1)} of 5`),
    ]);
    expect((await ana.run('cast')).title).toMatch(/^Dijáya/);
    expect((await ana.run('history')).text).not.toContain('Hush');
    expect((await sam.run('history', { player: sam.who })).text).toMatch(/Arumél\*\* \(Sam\).*Hush/s);
    expect((await sam.press(cast, 'Again')).text).toMatch(/changed hands/);

    await ana.press(await ana.run('forget'), 'Forget me');
    expect((await sam.run('history')).text).toContain('Hush');
  });

  it('erases a GM’s notes on casts made for a player who leaves', async () => {
    const { gm, sam } = await party();
    await gm.run('cast', { ...CAST, player: sam.who, note: 'Sam is away', spell: 'Sam’s trick' });
    await sam.press(await sam.run('forget'), 'Forget me');
    expect(JSON.stringify(await gm.journal())).not.toMatch(/Sam|Arumél/);
  });

  it('retires a character from the status, rests and suggestions, until it is used again', async () => {
    const { gm, sam } = await party();
    await drainingCast(sam);
    await sam.run('character retire', { character: 'Arumél' });
    expect((await sam.run('status')).text).not.toContain('Arumél');
    expect((await gm.run('rest')).text).toMatch(/Nobody is drained/);
    expect(await sam.complete('cast', 'character')).toEqual([{ name: 'Spare', value: 'Spare' }]);
    expect((await sam.run('cast', { ...CAST, character: 'Arumél' })).text).toMatch(
      /retired.*\/character use character:Arumél/,
    );
    expect((await sam.run('history')).text).toContain('Arumél');
    await sam.run('character use', { character: 'Arumél' });
    expect((await gm.run('rest')).text).toContain('Arumél');
  });

  it('says after a new character which is in use, and how to switch', async () => {
    const { sam } = await party();
    expect((await sam.run('character create', { name: 'Third' })).text).toContain(
      '**Arumél** is still your character in use. To switch: `/character use character:Third`',
    );
  });
});

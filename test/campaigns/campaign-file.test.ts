import { describe, expect, it } from 'vitest';
import { readJournal } from '../../src/formats/journal/read.js';
import { verify } from '../../src/formats/journal/verify.js';
import { channel, directMessage, thread } from '../support/interactions.js';
import { attachment, STATS, useBot } from '../support/table.js';

const world = useBot();
const exported = async (gm) => String((await gm.run('table export')).file('.json'));

/** Sam's Arumél is drained and has a spell in force. The Lich is unnamed, and the Guard has cast in secret. */
async function played() {
  const table = await world.table();
  const { gm, sam, ana } = table;
  await sam.run('character create', { name: 'Arumél', ...STATS, will: 50 });
  await gm.run('spell learn', { spell: 'Skeletal Self', player: sam.who });
  await sam.run('cast', { spell: 'Skeletal Self' });
  await gm.run('adjust', { character: 'Arumél', reservoir: -2 });
  await ana.submit(await ana.press(await ana.run('cast'), 'Make my caster'), STATS);
  const design = { type: 'illusion', range: 'self', duration: '1 hour' };
  await gm.run('spell add', { name: 'Doomword', ...design, hidden: true, description: `Ask <@${sam.who.id}>` });
  for (const name of ['Lich', 'Guard']) await gm.run('character create', { name, will: 777 });
  await gm.run('cast', { character: 'Guard', spell: 'Skeletal Self', secret: false });
  for (const character of ['Lich', 'Guard']) await gm.run('cast', { character, spell: 'Doomword', secret: true });
  await gm.run('effect add', { name: 'Mist', dice: -1, lasts: '1 hour' });
  await gm.run('effect add', { name: 'Undying', character: 'Lich', lasts: 'permanent' });
  await gm.run('scenario pass', { time: '1 minute' });
  await gm.run('table backfires', { file: attachment(world.discord, '1 Smoke\n2-4 Fire') });
  return table;
}

describe('/table export', () => {
  it('numbers the deleted targets of a spell from 1, whatever ids they had', async () => {
    const { gm, sam, ana } = await world.table();
    await sam.run('character create', { name: 'Arumél', ...STATS, will: 50 });
    await gm.run('spell learn', { spell: 'Skeletal Self', player: sam.who });
    for (const name of ['Kor', 'Tam']) {
      await ana.run('character create', { name });
      await sam.run('cast', { spell: 'Skeletal Self', target: name });
    }
    await ana.press(await ana.run('forget'), 'Forget me');
    const [{ inForce }] = JSON.parse(await exported(gm)).characters;
    expect(inForce.map(({ targetLabel }) => targetLabel)).toEqual(['Someone who left 1', 'Someone who left 2']);
  });

  it('gives a GM the table as it stands, with no id, player’s name or secret', async () => {
    const { gm } = await played();
    const reply = await gm.run('table export');
    expect(reply).toMatchObject({
      isPrivate: true,
      text: expect.stringMatching(/4 characters.*`\/export`.*renames 1 character:\n\*\*Ana\*\* is \*\*Caster 1/s),
    });
    const file = String(reply.file('.json'));
    expect(file).not.toMatch(/\d{15}|[\da-f]{64}|Sam|Ana|Gwen/);
    expect(JSON.parse(file)).toMatchObject({
      format: 'pedhetl-campaign',
      version: 1,
      characters: [
        { name: 'Arumél', drain: 2, spent: 4, knows: [4], inForce: [{ spell: 4, left: 240 }] },
        { name: 'Caster 1' },
        { name: 'Lich', npc: true, secretName: true, effects: [{ name: 'Undying', lasts: 'permanent' }] },
        { name: 'Guard', secretName: false, secretTotals: true, inForce: [{ spell: 4 }, { spell: 2, secret: true }] },
      ],
      effects: [{ name: 'Mist', dice: -1, lasts: 3540 }],
      spells: [
        {},
        { id: 2, name: 'Doomword', hidden: true, description: 'Ask @someone' },
        {},
        { name: 'Skeletal Self' },
      ],
      backfires: [
        { chances: 1, text: 'Smoke' },
        { chances: 3, text: 'Fire' },
      ],
    });
  });

  it('leaves out a secret cast from before this GM was seated', async () => {
    const { gm, join } = await played();
    const later = join('Later');
    await gm.run('gm add', { who: later.who });
    expect(JSON.parse(await exported(later)).characters.map(({ inForce = [] }) => inForce.length)).toEqual([
      1, 0, 0, 1,
    ]);
  });
});

const importing = (gm, contents) => gm.run('table import', { file: attachment(world.discord, contents) });
const campaign = (body) => JSON.stringify({ format: 'pedhetl-campaign', version: 1, ...body });

/** The played table, brought to an open one on another server. */
async function moved() {
  const file = await exported((await played()).gm);
  const table = await world.table({ open: true, where: channel({ guild: '800000000000000001' }) });
  const reply = await importing(table.gm, file);
  return { ...table, file, reply, claims: await reply.followUp() };
}

describe('/table import', () => {
  it('seats its GM, opens a scenario whose journal verifies, and exports the same again', async () => {
    const { gm, ana, file, reply, claims } = await moved();
    expect([reply.isPrivate, claims.isPrivate]).toEqual([true, false]);
    expect(reply.text).toMatch(/^Imported 4 characters, 4 spells and a backfire table of 2 rows.*2 NPCs/s);
    expect(claims.text).toMatch(/Gwen\*\* is now the GM.*Started: The Drowned Tomb.*[\da-f]{64}/s);
    expect(await exported(gm)).toBe(file);
    await gm.run('cast', { character: 'Arumél', level: 1 });
    await gm.press(await gm.run('scenario end'), 'End scenario');
    const checked = async (who) => verify(readJournal(JSON.stringify(await who.journal())));
    expect([await checked(gm), await checked(ana)]).toEqual([
      { checked: 8, rolls: 1, hidden: 0, statChanges: [] },
      { checked: 4, rolls: 1, hidden: 4, statChanges: [] },
    ]);
  });

  it('keeps hidden what was hidden', async () => {
    const { gm, ana, claims } = await moved();
    const seen = [
      claims,
      await ana.run('status'),
      await ana.run('history'),
      await ana.run('spell list'),
      await ana.run('effect list'),
      await ana.run('cast'),
    ];
    expect(JSON.stringify([seen.map(({ text, menus }) => [text, menus]), await ana.journal()])).not.toMatch(
      /Lich|Doomword|Undying|Smoke|of 777|":777/,
    );
    expect(seen[1].text).toMatch(/Arumél\*\* \(no player\)\n●●●○○.*Skeletal Self\*\* · Guard · 4 minutes/s);
    expect((await gm.run('status', { secret: true })).text).toMatch(/Lich\*\* \(Gwen\).*770 of 777.*Doomword/s);
  });

  it('gives a character to whoever picks it first, and keeps it out of rests until then', async () => {
    const { gm, sam, ana, claims } = await moved();
    expect(claims.menu('Claim a character')).toEqual(['Arumél', 'Caster 1']);
    expect((await gm.run('rest', { dice: 1, points: 1 })).text).not.toContain('Arumél');
    const picks = await Promise.all([sam, ana].map((player) => player.pick(claims, 'Claim', 'Arumél')));
    const results = await Promise.all(picks.map((pick) => pick.followUp()));
    expect(results.map(({ text }) => text)).toEqual([
      expect.stringMatching(/^\*\*Sam\*\* now plays \*\*Arumél/),
      expect.stringMatching(/not there to claim/),
    ]);
    expect(picks[1].menu('Claim')).toEqual(['Caster 1']);
    expect((await sam.pickResult(await sam.run('cast'), 'Dismiss', 'Dismiss Skeletal Self')).text).toMatch(
      /^Dismissed/,
    );
    expect((await sam.run('cast', { spell: 'Skeletal Self' })).field('Power')).toContain('46 → 42');
    await gm.run('character give', { character: 'Arumél', player: ana.who });
    expect((await gm.run('rest')).text).toMatch(/Arumél\*\* \(Ana\): reservoir 3 → 5/);
    expect((await sam.pick(await sam.run('cast'), 'Claim', 'Caster 1')).title).toMatch(/^Caster 1 · Pedhétl 5/);
  });

  it('lets nobody claim a secret character, or an NPC', async () => {
    const { gm, sam } = await world.table();
    const characters = [
      { name: 'Open' },
      { name: 'Masked', secretName: true },
      { name: 'Imp', npc: true, secretName: false },
    ];
    const {
      menus: [menu],
    } = await (await importing(gm, campaign({ characters }))).followUp();
    expect(menu.options).toHaveLength(1);
    for (const step of [1, 2]) {
      const picked = await sam.pickId(menu.custom_id, String(Number(menu.options[0].value) + step));
      expect((await picked.followUp()).text).toMatch(/not there to claim/);
    }
  });

  it('works in a direct message and a screen, and is refused once a spell has been cast', async () => {
    const { gm, sam, where } = await world.table();
    const file = campaign({
      scenario: 'The Drowned Tomb',
      plain: true,
      characters: [{ name: 'Imp', npc: true, ...STATS }],
    });
    expect((await importing(sam.at(directMessage()), file)).text).toMatch(/^Imported 1 character/);
    expect((await importing(gm.at(thread(where, 12)), file)).text).toMatch(/The Drowned Tomb 2\*\* is paused/);
    expect((await sam.run('cast', { level: 1, ...STATS })).content).toMatch(/rolled.*Check code/s);
    expect((await importing(gm, campaign({}))).text).toMatch(/^Spells have been cast/);
  });

  it.each([
    ['{"format":"pedhetl-campaign",', /not whole JSON/],
    ['{"format":"pedhetl-journal","version":1}', /Give an exported campaign/],
    [campaign({ version: 2 }), /A newer Pedhétl/],
    [campaign({ version: '1' }), /malformed version/],
    [campaign({ characters: [{ name: 'A', pedhetl: 51 }] }), /character 1: pedhetl must be .* 1 to 50, not 51/],
    [campaign({ characters: [{ name: 'A' }, { name: 'á' }] }), /Two characters are called “á”/],
    [campaign({ characters: [{ name: 'A', knows: [3] }] }), /character 1: In lesson 1: It is not the id/],
    [campaign({ characters: Array(1001).fill(0) }), /1,001 characters, and the most is 1,000/],
    [campaign({ spells: [{ name: 'A' }] }), /spell 1: “A” needs a level/],
    [campaign({ effects: [{ name: 'A', lasts: 0 }] }), /effect 1: lasts must be/],
    [campaign({ backfires: [{ text: ' ' }] }), /backfire 1: It has no text/],
    [
      campaign({
        characters: [{ name: 'New', drain: 1, ...STATS, effects: [{ name: 'E' }], knows: [1] }, { name: 'Mine' }],
        spells: [{ id: 1, name: 'Fire Dart', level: 1 }],
        backfires: [{ text: 'A' }],
      }),
      /“Mine” already/,
    ],
  ])('refuses %s, and changes nothing', async (file, cause) => {
    const { gm } = await world.table();
    await gm.run('character create', { name: 'Mine' });
    const state = async () => [await exported(gm), (await gm.run('scenario list')).text];
    const before = await state();
    expect((await importing(gm, file)).text).toMatch(cause);
    expect(await state()).toEqual(before);
  });

  it('takes ready-made characters from a spreadsheet, and asks for columns that it cannot tell', async () => {
    const { gm } = await world.table();
    const faults = await importing(gm, 'Name;Pedhétl;Hlákme;Will;NPC\nArumél;5;4;;\nImp;3.0;3;10;yes\nOdd;many;1;;');
    expect(faults.text).toMatch(/Row 4, pedhetl/);
    const { menus } = await (await gm.press(faults, 'Import the rest')).followUp();
    expect(menus[0].options).toMatchObject([{ label: 'Arumél', description: 'Pedhétl 5, Hlákme 4' }]);
    const asked = await importing(gm, 'Nom,Volonté\nDijáya,50');
    const answered = await gm.pick(asked, 'Volonté', 'will');
    expect((await (await gm.press(answered, 'Import')).followUp()).menu('Claim')).toEqual(['Arumél', 'Dijáya']);
    expect(JSON.parse(await exported(gm))).toMatchObject({ scenario: 'The Drowned Tomb', spells: { length: 3 } });
  });
});

it('offers the sample campaign from a bare table’s /help, to whoever could import it', async () => {
  const [{ gm, sam }, seated] = [await world.table({ open: true }), await world.table()];
  expect([(await seated.sam.run('help')).labels.join(), (await seated.gm.run('help')).labels.join()]).toEqual([
    expect.not.stringContaining('sample'),
    expect.stringContaining('sample'),
  ]);
  const claims = await (await gm.press(await gm.run('help'), 'Try the sample campaign')).followUp();
  await sam.pick(claims, 'Claim', 'Maket the Scribe');
  expect((await gm.run('help')).labels.join()).not.toContain('sample');
  expect((await sam.run('cast', { spell: 'Ember Needle' })).field('Power')).toContain('60 → 27');
});

it('offers no villain of a spreadsheet to the players, and says when it replaces the backfire table', async () => {
  const { gm } = await world.table();
  const faults = await importing(gm, 'Name,Type,Will\nPlayers,,\nAda,PC,5\nThe Traitor,NPC,6');
  expect(faults.text).toMatch(/Row 2: It has only a name/);
  expect((await (await gm.press(faults, 'Import the rest')).followUp()).menu('Claim')).toEqual(['Ada']);
  await gm.run('table backfires', { file: attachment(world.discord, 'Mine') });
  expect((await importing(gm, campaign({ backfires: [{ text: 'Theirs' }] }))).text).toContain(
    'takes the place of the one that was here',
  );
});

it('leaves out the names that the bot took from players, whatever their nicknames are by now', async () => {
  const { gm, sam, ana, join } = await world.table();
  const lee = join('Lee');
  for (const player of [sam, lee]) await player.run('cast', { level: 1, ...STATS });
  await lee.run('character edit', { name: 'Kor' });
  await ana.run('character create', { name: 'Dijáya', ...STATS });
  [sam.who.name, ana.who.name] = ['Arumél', 'Dijáya'];
  for (const player of [sam, ana]) await player.run('roll', { dice: 1 });
  expect(JSON.parse(await exported(gm)).characters.map(({ name }) => name)).toEqual(['Caster 1', 'Kor', 'Dijáya']);
});

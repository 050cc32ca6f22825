import { existsSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import { commands } from '../../commands/index.js';
import { ACTIONS } from '../../src/game/tables/permissions.js';
import { flattenCommands } from '../../src/slash/dispatch/command.js';
import { channel, person, thread } from '../support/interactions.js';
import { attachment, backfire, STATS, useBot } from '../support/table.js';

const world = useBot();
const ROLES = ['player', 'owner', 'gm', 'moderator', 'otherGm'];

// Written out, and not read from the table under test: who is let through, and what the others are told.
const GM = ['gm'];
const GM_OR_MODERATOR = ['gm', 'moderator'];
const OWNER_OR_GM = ['owner', 'gm'];
const OWNER = ['owner'];
const EXPECTED = {
  usePanel: [GM, 'Only a GM may use the GM panel.'],
  rest: [GM, 'Only a GM may call a rest.'],
  adjust: [GM, 'Only a GM may adjust a character’s totals.'],
  undo: [GM, 'Only a GM may undo.'],
  passTime: [GM, 'Only a GM may pass time.'],
  setEffects: [GM, 'Only a GM may add or remove an effect.'],
  narrate: [GM, 'Only a GM may narrate a backfire.'],
  call: [GM, 'Only a GM may make a call, roll the rest or close it.'],
  startScenario: [GM, 'Only a GM may start a scenario.'],
  renameScenario: [GM, 'Only a GM may rename a scenario.'],
  endScenario: [GM, 'Only a GM may end a scenario.'],
  joinTable: [GM, 'Only a GM may join a channel to a table.'],
  leaveTable: [GM, 'Only a GM may take a channel out of a table.'],
  setStyle: [GM, 'Only a GM may change the table’s style.'],
  setRules: [GM, 'Only a GM may change the table’s rules.'],
  giveCharacter: [GM, 'Only a GM may give a character to someone.'],
  changeFixedStat: [GM, 'Only a GM may change a stat that is fixed.'],
  overruleRetirement: [GM, 'Only a GM may bring back or delete a character that a GM retired.'],
  deleteDrained: [GM, 'Only a GM may delete a drained character.'],
  writeBook: [GM, 'Only a GM may add, teach or cast a spell without asking.'],
  replaceSpell: [GM, 'Only a GM may replace a spell.'],
  editSpell: [GM, 'Only a GM may edit a spell.'],
  hideSpell: [GM, 'Only a GM may hide a spell.'],
  removeSpell: [GM, 'Only a GM may remove a spell.'],
  importSpells: [GM, 'Only a GM may import spells.'],
  keepBackfires: [GM, 'Only a GM may see or change the backfire table.'],
  exportCampaign: [GM, 'Only a GM may export the campaign.'],
  importCampaign: [GM, 'Only a GM may import a campaign.'],
  settleRequest: [GM, 'Only a GM may approve or decline a request.'],
  changeGms: [GM_OR_MODERATOR, 'Only a GM may change the list of GMs.'],
  separateThread: [GM_OR_MODERATOR, 'Only a GM may separate a thread once spells have been cast in it.'],
  cast: [OWNER_OR_GM, 'Only a GM may cast or roll for another player.'],
  seeCharacter: [OWNER_OR_GM, 'Only a GM may see another player’s sheet or odds.'],
  rollDamage: [OWNER_OR_GM, 'Only a GM may roll another caster’s damage.'],
  dealDamage: [OWNER_OR_GM, 'Only a GM may deal the damage of another player’s roll.'],
  answerContest: [OWNER_OR_GM, 'Only a GM may answer a contest for another player’s character.'],
  dismiss: [OWNER_OR_GM, 'Only a GM may dismiss another caster’s spell.'],
  showToTable: [OWNER_OR_GM, 'Only a GM may show the table another player’s cast from a screen.'],
  createCharacter: [OWNER_OR_GM, 'Only a GM may make a character for another player.'],
  editCharacter: [OWNER_OR_GM, 'Only a GM may edit another player’s character.'],
  retireCharacter: [OWNER_OR_GM, 'Only a GM may retire another player’s character.'],
  deleteCharacter: [OWNER_OR_GM, 'Only a GM may delete another player’s character.'],
  teach: [OWNER_OR_GM, 'Only a GM may teach another player’s character.'],
  unlearn: [OWNER_OR_GM, 'Only a GM may take a spell from another player’s character.'],
  reviewRequest: [OWNER_OR_GM, 'Only a GM may bring up another player’s request.'],
  useCharacter: [OWNER, 'only they may choose or ask for that character.'],
  castAgain: [OWNER, 'only they may cast that again.'],
  rollAgain: [OWNER, 'only they may roll that again.'],
  castFromOdds: [OWNER, 'only they may make that cast.'],
  withdraw: [OWNER, 'only they may withdraw that request.'],
  forget: [OWNER, 'only they may erase them.'],
};

/** Sam owns a Magus that has cast and is drained, and a spare; Gwen is GM. */
async function scene() {
  const table = await world.table();
  const { gm, sam, ana, mod } = table;
  const otherGm = (await world.table()).gm.at(table.where);
  await sam.run('character create', { name: 'Arumél', ...STATS, will: 100 });
  await sam.run('character create', { name: 'Spare', ...STATS });
  await gm.run('spell learn', { spell: 'Fire Dart', player: sam.who });
  const paid = await sam.run('cast', { spell: 'Fire Dart' });
  return { ...table, paid, cast: { player: ana, owner: sam, gm, moderator: mod, otherGm } };
}

const run = (command, values) => (who, s) => who.run(command, typeof values === 'function' ? values(s) : values);
const press = (label, setUp) => async (who, s) => who.press(await setUp(s), label);
const ofSam = (values) => (s) => ({ player: s.sam.who, ...values });
const request = ({ sam }) => sam.run('spell learn', { spell: 'Skeletal Self' });
const lasting = async ({ gm, sam }) =>
  (await gm.run('spell learn', { spell: 'Skeletal Self', player: sam.who })) &&
  sam.run('cast', { spell: 'Skeletal Self' });
/** The id of the Find that Sam's sheet would have with a longer book. */
const findOn = async ({ sam }) =>
  (await sam.run('cast')).buttons.find(({ label }) => label === 'Edit').custom_id.replace('edit', 'find');
const backfires = async ({ gm }) =>
  (await gm.run('table backfires', { file: attachment(world.discord, 'Smoke') })) && gm.run('table backfires');
const after = (setUp, act) => async (who, s) => (await setUp(s)) && act(who, s);
const NOT_YOURS = /^That character is not yours/;

/**
 * For each action, ways to try it: what is done, what success looks like, and a refusal other than the action's own.
 */
const TRIALS = {
  usePanel: [
    [run('gm panel'), /^The Drowned Tomb/],
    [press('Requests', ({ gm }) => gm.run('gm panel')), /None is waiting/],
  ],
  rest: [
    [run('rest'), /Rested/],
    [press('Rest', ({ ana }) => ana.run('status')), /Rested/],
  ],
  adjust: [[run('adjust', ofSam({ power: 1 })), /Adjusted/]],
  undo: [
    [run('undo'), /Undid #1/],
    [press('Undo', ({ gm, paid }) => gm.press(paid, 'Details')), /Undid #1/],
    [press('Undo', ({ gm }) => gm.run('rest')), /Undid #2/],
  ],
  passTime: [[run('scenario pass', { time: '1 hour' }), /Time passes/]],
  setEffects: [
    [run('effect add', { name: 'Mist', dice: 1 }), /\+1 die for every caster/],
    [
      after(({ gm }) => gm.run('effect add', { name: 'Mist', dice: 1 }), run('effect remove', { name: 'Mist' })),
      /has ended/,
    ],
  ],
  narrate: [
    [press('Narrate', ({ join }) => backfire(join)), /Narrate backfire/],
    [
      async (who, s) => who.submit(await s.gm.press(await backfire(s.join), 'Narrate'), { narration: 'Frogs' }),
      /Frogs/,
    ],
  ],
  call: [
    [run('call', { level: 1 }), /calls for/],
    [press('Roll the rest', ({ gm }) => gm.run('call', { level: 1 })), /1 of 1 answered/],
    [press('Close', ({ gm }) => gm.run('call', { level: 1 })), /answered · closed/],
  ],
  startScenario: [[run('scenario start', { name: 'Next' }), /Started: Next/]],
  renameScenario: [[run('scenario rename', { name: 'Next' }), /is now \*\*Next/]],
  endScenario: [
    [run('scenario end'), /This is final/],
    [press('End scenario', ({ gm }) => gm.run('scenario end')), /You ended/],
  ],
  joinTable: [
    [
      (who, s) => who.at(channel()).run('table join', { channel: s.where }),
      /now play at/,
      /^Only a GM of that channel’s table/,
    ],
    [
      async (who) => {
        const target = channel();
        await who.at(target).run('scenario start', { name: 'Mine' });
        return who.run('table join', { channel: target });
      },
      /now play at/,
    ],
  ],
  leaveTable: [
    [
      async (who, s) => {
        const dice = channel();
        await s.gm.at(dice).run('table join', { channel: s.where });
        return who.at(dice).run('table leave');
      },
      /has left/,
    ],
  ],
  setStyle: [[run('table style', { plain: true }), /now plain text/]],
  setRules: [
    [run('table rules', { magic: 'dice' }), /plays \*\*dice/],
    [press('Points', ({ gm }) => gm.run('table rules')), /plays \*\*points/],
    [press('Turn learning on', ({ gm }) => gm.run('table rules')), /must be learned/],
  ],
  giveCharacter: [[run('character give', (s) => ({ character: 'Spare', player: s.ana.who })), /passes from Sam/]],
  changeFixedStat: [
    [run('character edit', ofSam({ pedhetl: 6 })), /Pedhétl 5 → 6/, /^Only a GM may (edit another|change a stat)/],
  ],
  overruleRetirement: [
    [
      after(
        ({ gm }) => gm.run('character retire', { character: 'Spare' }),
        run('character use', { character: 'Spare' }),
      ),
      /is back in play|You now cast/,
      /^Only a GM may bring back|belongs to “Sam”/,
    ],
  ],
  deleteDrained: [
    [run('character delete', ofSam({ character: 'Arumél' })), /^Deleted/, /^Only a GM may delete (another|a drained)/],
  ],
  writeBook: [[run('spell add', { name: 'Ward', level: 1 }), /^Added/, /waits for a GM/]],
  replaceSpell: [[run('spell add', { name: 'Fire Dart', level: 1, replace: true }), /^Replaced/]],
  editSpell: [[run('spell edit', { spell: 'Fire Dart', level: 1 }), /^Edited/]],
  hideSpell: [[run('spell add', { name: 'Ward', level: 1, hidden: true }), /^Added/]],
  removeSpell: [[run('spell remove', { spell: 'Fire Dart' }), /^Removed/]],
  importSpells: [[run('spell import', () => ({ file: attachment(world.discord, 'name,level\nA,1') })), /1 added/]],
  keepBackfires: [
    [run('table backfires', () => ({ file: attachment(world.discord, 'Smoke') })), /of 1 row/],
    [after(backfires, run('table backfires')), /has 1 row/],
    [press('Paste', backfires), /Paste a backfire table/],
    [async (who, s) => who.submit(await s.gm.press(await backfires(s), 'Paste'), { rows: 'Fire' }), /of 1 row/],
    [press('Remove', backfires), /^Removed/],
  ],
  exportCampaign: [[run('table export'), /^The campaign as it stands/]],
  importCampaign: [
    [run('table import', () => ({ file: attachment(world.discord, 'name,will\nA,1') })), /^Imported 1 character/],
  ],
  settleRequest: [
    [press('Approve', request), /Approved/],
    [press('Decline', request), /Declined/],
  ],
  changeGms: [
    [run('gm add', () => ({ who: person('Co') })), /is now a GM/],
    [run('gm remove', ({ gm }) => ({ who: gm.who })), /no longer a GM/],
    [
      async (who, { gm }) => who.submit(await gm.press(await gm.run('gm list'), 'Remove a GM'), { who: 'Gwen' }),
      /no longer a GM/,
    ],
  ],
  separateThread: [
    [
      async (who, s) => {
        const played = thread(s.where);
        await s.sam.at(played).run('cast', { level: 1 });
        return who.at(played).run('scenario start', { name: 'Mine', separate: true });
      },
      /now a table of its own/,
    ],
  ],
  cast: [
    [run('cast', ofSam({ level: 1 })), /Spell (cast|failed)\n\*\*Arumél/],
    [
      async (who, s) => who.pickResult(await s.sam.run('cast'), 'Cast by level', 'Level 1'),
      /Spell (cast|failed)/,
      NOT_YOURS,
    ],
    [
      async (who, s) => who.pickResult(await s.sam.press(await s.sam.run('cast'), 'Roll'), 'Roll', 'Hlákme'),
      /success.*Arumél/s,
      NOT_YOURS,
    ],
    [async (who, s) => who.pickResult(await s.sam.run('cast'), 'Cast a spell', 'Fire Dart'), /Spell cast/, NOT_YOURS],
  ],
  seeCharacter: [
    [run('character show', ofSam()), /Arumél · Pedhétl 5/],
    [run('odds', ofSam({ level: 5 })), /Odds for level 5/],
    [press('Bonus die', ({ sam }) => sam.run('cast')), /\+1 on each cast/, NOT_YOURS],
    [async (who, s) => who.pressId(await findOn(s)), /Find a spell/, NOT_YOURS],
    [
      async (who, s) => who.submit(await s.sam.pressId(await findOn(s)), { words: 'flame' }),
      /1 spell found/,
      NOT_YOURS,
    ],
    [press('Roll', ({ sam }) => sam.run('cast')), /roll a test/, NOT_YOURS],
    [press('Edit', ({ sam }) => sam.run('cast')), /Edit this caster/, NOT_YOURS],
    [
      async (who, s) => {
        const sheet = await who.pick(await s.sam.run('cast'), 'Character', 'Spare');
        return sheet.title.startsWith('Spare') ? sheet : sheet.followUp();
      },
      /Spare · /,
      NOT_YOURS,
    ],
  ],
  rollDamage: [[press('Roll damage', ({ paid }) => paid), /\d damage/]],
  dealDamage: [[press('Deal 1 damage', ({ sam }) => sam.run('roll', { dice: 'd1', target: 'Spare' })), /^🎲 1/]],
  answerContest: [
    [
      press('Roll the contest', ({ join }) => join('Cy').run('roll', { stat: 'Bákte', dice: 3, target: 'Spare' })),
      /^The dice of Spare/,
    ],
  ],
  dismiss: [
    [press('Dismiss', lasting), /^Dismissed/],
    [
      after(lasting, async (who, s) =>
        who.pickResult(await s.sam.run('cast'), 'Character / Dismiss', 'Dismiss Skeletal Self'),
      ),
      /^Dismissed/,
    ],
  ],
  showToTable: [
    [
      async (who, s) => {
        const room = thread(s.where, 12);
        return who.at(room).press(await s.sam.at(room).run('roll', { dice: 1 }), 'Show the table');
      },
      /Everyone can now read/,
    ],
  ],
  createCharacter: [[run('character create', ofSam({ name: 'Third' })), /^Created \*\*Third\*\* \(Sam\)/]],
  editCharacter: [
    [run('character edit', ofSam({ hlakme: 5 })), /Hlákme 4 → 5/],
    [
      async (who, s) => who.submit(await s.sam.press(await s.sam.run('cast'), 'Edit'), { hlakme: 5 }),
      /Hlákme 5/,
      NOT_YOURS,
    ],
  ],
  retireCharacter: [[run('character retire', ofSam({ character: 'Spare' })), /is retired/]],
  deleteCharacter: [[run('character delete', ofSam({ character: 'Spare' })), /^Deleted/]],
  teach: [[run('spell learn', ofSam({ spell: 'Skeletal Self' })), /has learned|asks to learn/]],
  unlearn: [[run('spell unlearn', ofSam({ spell: 'Fire Dart' })), /no longer knows/]],
  reviewRequest: [[press('Review 1', async (s) => (await request(s)) && s.gm.run('spell list')), /asks to learn/]],
  useCharacter: [
    [run('character use', { character: 'Spare' }), /You now cast as/, /^“Spare” (belongs to “Sam”|is in play)/],
    [press('Ask the GM', ({ sam }) => sam.run('cast', { spell: 'Skeletal Self' })), /asks to learn/, NOT_YOURS],
  ],
  castAgain: [[press('Again', ({ paid }) => paid), /Spell cast/]],
  rollAgain: [[press('Again', ({ sam }) => sam.run('roll', { dice: 'd6' })), /^🎲 \d/]],
  castFromOdds: [[press('Cast', ({ sam }) => sam.run('odds', { level: 5 })), /Spell (cast|failed)/]],
  withdraw: [[press('Withdraw', request), /^Withdrawn/]],
  forget: [[press('Forget me', ({ sam }) => sam.run('forget')), /You are forgotten/]],
};

it('has a trial for every action, and a handler for every control', async () => {
  expect(Object.keys(TRIALS)).toEqual(Object.keys(ACTIONS));
  const modules = await Promise.all(
    readdirSync('src/replies')
      .map((area) => `src/replies/${area}/controls.ts`)
      .filter(existsSync)
      .map((path) => import(resolve(path))),
  );
  const declared = modules.flatMap((module) => Object.values(module).flatMap(({ name }) => name ?? []));
  const handled = flattenCommands(commands).flatMap(({ controls }) => controls.map(({ name }) => name));
  expect(handled.toSorted()).toEqual([...declared, 'cancel'].toSorted());
});

it('says how to become a GM only to someone who asked for the seat', async () => {
  const { sam } = await world.table();
  expect((await sam.run('rest')).text).toMatch(/^Only a GM may call a rest.\nGMs here: Gwen \S+$/);
  expect((await sam.run('gm add', { who: sam.who })).text).toContain('To become one, ask a GM');
});

const cells = Object.entries(TRIALS).flatMap(([action, trials]) =>
  trials.map((trial, index) => [action, index + 1, ...trial]),
);

it.each(cells)('%s, way %i, is for those who may, and no others', async (action, _, act, success, otherRefusal) => {
  const [allowed, refusal] = EXPECTED[action];
  for (const name of ROLES) {
    const s = await scene();
    const reply = await act(s.cast[name], s);
    const text = reply.type === 9 ? reply.exchange.message.title : reply.text;
    if (allowed.includes(name)) {
      expect(text, name).toMatch(success);
    } else {
      expect(text, name).toMatch(otherRefusal ?? refusal);
      expect(text, name).not.toMatch(success);
    }
  }
});

it.each([
  ['cast', { level: 1, ...STATS }, /Spell (cast|failed)/],
  ['odds', STATS, /Odds for/],
  ['roll', { dice: 1 }, /success/],
  ['status', {}, /Arumél/],
  ['spellcost', {}, /^Cost =/],
  ['spell show', { spell: 'Fire Dart' }, /44 points/],
  ['spell list', {}, /3 spells/],
  ['spell export', {}, /3 spells/],
  ['character create', { name: 'Mine' }, /^Created/],
  ['character list', {}, /^Your characters/],
  ['scenario list', {}, /running/],
  ['scenario recap', {}, /1 cast/],
  ['table show', {}, /^This table/],
  ['effect list', {}, /^Effects/],
  ['gm list', {}, /GMs at this table/],
  ['history', {}, /Fire Dart/],
  ['export', {}, /^The journal/],
  ['help', {}, /^How to start/m],
])('/%s is open to anyone', async (command, values, success) => {
  const { cast } = await scene();
  for (const name of ['player', 'moderator', 'otherGm'])
    expect((await cast[name].run(command, values)).text).toMatch(success);
});

it.each(['View', 'Reveal'])('keeps a secret’s %s for its caster and the GM', async (label) => {
  for (const name of ROLES) {
    const s = await scene();
    const stub = await (await s.sam.run('cast', { level: 1, secret: true })).followUp();
    expect((await s.cast[name].press(stub, label)).text).toMatch(
      OWNER_OR_GM.includes(name) ? /Dice · / : /^That is secret/,
    );
  }
});

it('gives a GM nothing for another table’s controls pressed at their own', async () => {
  const [s, away] = [await scene(), await scene()];
  const stub = await (await s.sam.run('cast', { level: 1, secret: true })).followUp();
  const replies = [
    stub,
    s.paid,
    await backfire(s.join),
    await request(s),
    await lasting(s),
    await s.sam.run('cast'),
    await s.gm.run('rest'),
    await s.gm.run('scenario end'),
    await s.gm.run('call', { level: 1 }),
  ];
  const before = await s.gm.journal();
  for (const { custom_id: id } of replies
    .flatMap(({ buttons }) => buttons)
    .filter(({ label }) => !/Cancel|Sheet|New character|Design/.test(label))) {
    expect((await away.gm.pressId(id)).text).toMatch(
      /not in this table|not at this table|settled or withdrawn|is not yours/,
    );
  }
  expect(await s.gm.journal()).toEqual(before);
});

it('refuses every control of the panel to all but its table’s GM, and shows them nothing of it', async () => {
  const { gm, sam, cast } = await scene();
  const panel = await gm.submit(await gm.press(await gm.run('gm panel'), 'New NPC'), { name: 'Lich', ...STATS });
  await gm.run('scenario start', { name: 'Ferry' });
  await gm.run('effect add', { name: 'Undying', character: 'Lich' });
  await sam.run('spell add', { name: 'Ward', level: 1 });
  const everyone = await gm.run('gm panel');
  const pages = [panel, everyone, await gm.press(everyone, 'Requests')];
  for (const label of [
    'Scenarios',
    'Short rest',
    'Undo an earlier entry',
    'A new spell',
    'End an effect',
    'Backfire table',
    'Export',
  ])
    pages.push(await gm.pick(panel, 'More', label));
  const replies = [];
  for (const who of [cast.player, cast.moderator, cast.otherGm]) {
    for (const page of pages) {
      for (const { custom_id: id, label } of page.buttons.filter((button) => button.label !== 'Design a spell')) {
        replies.push(await who.pressId(id));
        if (id.startsWith('panel-form'))
          replies.push(await who.submit(await gm.press(page, label), { name: 'X', level: 1 }));
      }
      for (const { custom_id: id, options } of page.menus)
        for (const { value } of options) replies.push(await who.pickId(id, value));
    }
  }
  expect(replies.length).toBeGreaterThan(165);
  expect(
    replies.filter(({ text, isPrivate }) => !isPrivate || !/^Only a GM may/.test(text) || /Lich|Undying/.test(text)),
  ).toEqual([]);
});

// The same public moves are played in two worlds whose secret figures differ, and the table must see the same in both.
// The worlds agree only where "What players can still work out" in docs/gms.md says that they must.
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { localGame } from '../support/local.js';

const PLAYERS = ['sam', 'ana'];

class World {
  local = localGame();
  requests = 0;
  /** All that a player was shown, and all that only the GM was. */
  seen = { table: [], gm: [] };
  buttons = [];

  /** `shift` is 0 or 1, and goes into every secret figure. */
  constructor(shift) {
    this.shift = shift;
  }

  /** Dice come from the request's id, so those that `differ` get another in each world. */
  seat(user, { channel = 'play', differ = false } = {}) {
    const request = String(++this.requests * 2 + (differ ? this.shift : 0));
    return { user, name: user, server: 'server', channel, request };
  }

  /** Even the fact of an edit must be the same in both worlds. */
  async readEdits() {
    for (const { content, embeds, components, isPrivate, user, channel } of await this.local.catchUp()) {
      const isTables = isPrivate ? user === 'ana' : channel === 'play';
      this.seen[isTables ? 'table' : 'gm'].push(`An edit: ${JSON.stringify([content, embeds, components])}`);
    }
  }

  async hear(seat, what, asking) {
    const reply = await asking;
    for (const message of [reply, ...(reply.followUps ?? []), ...reply.posts]) {
      const { content, embeds, components, choices, files = [], isPrivate, replaces, buttons = [] } = message;
      const isPublic =
        (message.channel ?? seat.channel) === 'play' &&
        (isPrivate === false || (replaces && !what.startsWith('panel')));
      // Sam knows his own secrets, so only Ana stands for the table.
      const reader = isPublic || seat.user === 'ana' ? 'table' : 'gm';
      this.seen[reader].push(
        `${what}: ${JSON.stringify([content, embeds, components, choices])}${files.map(({ data }) => data)}`,
      );
      if (isPublic) this.buttons.push(...buttons.map(({ custom_id: id }) => id));
    }
    return reply;
  }

  run(user, name, values = {}, how = {}) {
    const seat = this.seat(user, how);
    return this.hear(seat, `/${name}`, this.local.run(seat, name, values));
  }

  press(user, id, how = {}) {
    const seat = this.seat(user, how);
    return this.hear(seat, id, this.local.press(seat, id));
  }

  async begin() {
    const { shift } = this;
    await this.run('gwen', 'scenario start', { name: 'Tomb' });
    const play = { kind: 'channel', channel: 'play', server: 'server', isVisible: true };
    await this.run('gwen', 'table join', { channel: play, secret: true }, { channel: 'screen' });
    for (const user of PLAYERS)
      await this.run(user, 'character create', { name: user, pedhetl: 9, hlakme: 4, will: 500 });
    for (const npc of [
      { name: 'Ghost', pedhetl: 9 + shift, hlakme: 3 + shift, will: 5000 + shift, health: 20 + shift },
      { name: 'Lich', pedhetl: 9, hlakme: 3 + shift, will: 9000 + shift },
      { name: 'Guard', pedhetl: 9, hlakme: 3, will: 5000 },
      { name: 'Imp', pedhetl: 9, hlakme: 3 },
      { name: 'Spy', pedhetl: 9, hlakme: 3 + shift, health: 30 + shift },
    ]) {
      await this.run('gwen', 'character create', npc);
    }
    const design = {
      type: 'creation',
      range: ['self', 'touch'][shift],
      damage: shift,
      hidden: true,
    };
    await this.run('gwen', 'spell add', {
      name: 'Doom',
      level: 6 + shift,
      description: `Kills ${shift}`,
      ...design,
      duration: ['instant', '1 day'][shift],
    });
    await this.run('gwen', 'spell add', { name: 'Pact', ...design, duration: ['1 hour', '1 minute'][shift] });
    await this.run('gwen', 'spell add', { name: 'Bolt', level: 1, damage: shift, hidden: true });
    // These two cost the same, since what a player pays is public.
    for (const [name, type, duration] of [
      ['Mask', 'illusion', '5 min'],
      ['Leap', 'movement', '10 s'],
    ]) {
      await this.run('gwen', 'spell add', { name, type, range: 'self', duration });
      await this.run('gwen', 'spell learn', { spell: name, character: 'sam' });
    }
    await this.run('gwen', 'cast', { character: 'Guard', level: 5 });
    await this.run('gwen', 'spell add', { name: 'Zap', level: 1, damage: 1, duration: '20 s' });
    // The table knows the Spy, who has cast in secret, and who has Bákte in only one world.
    await this.run('gwen', 'cast', { character: 'Spy', level: 5 }, { differ: true });
    await this.run('gwen', 'roll', { character: 'Spy', dice: 1, secret: false });
    await this.run('gwen', 'roll', { character: 'Spy', stat: shift ? 'Bákte' : 'Lore', dice: 4, secret: true });
  }

  cast({ flip }) {
    return this.run(PLAYERS[Number(flip)], 'cast', { level: 7, modifier: 1 });
  }

  /** Its drain is public, so the worlds differ in its level, and wholly in a roll. */
  secretOfPlayer({ flip }) {
    if (flip) return this.run('sam', 'cast', { level: 3 + this.shift * 9, modifier: 1, secret: true });
    return this.run('sam', 'roll', { dice: 3 + this.shift, secret: true }, { differ: true });
  }

  /** In secret, one world renews what the table knows of, and the other casts something else. */
  lasting({ flip, pick }) {
    const spell = flip && this.shift ? 'Leap' : 'Mask';
    if (pick % 3) return this.run('sam', 'cast', { spell, secret: flip });
    return this.run('gwen', 'cast', { spell, character: 'Guard', secret: flip });
  }

  async time({ flip, pick }) {
    const passed = await this.run('gwen', 'scenario pass', { time: ['5 s', '2 min', '40 min'][pick % 3] });
    if (flip && pick % 2) await this.press('gwen', passed.buttons[0].custom_id);
    if (pick % 5 === 0) for (const name of ['Temple', 'Tomb']) await this.run('gwen', 'scenario start', { name });
  }

  secretOfNpc({ flip, pick }) {
    const values = { character: pick % 2 ? 'Ghost' : 'Guard', level: 4 + this.shift, modifier: 1 + this.shift * 9 };
    return this.run('gwen', 'cast', { ...values, secret: flip }, { differ: true, channel: flip ? 'play' : 'screen' });
  }

  /** In public, in secret and then revealed, or in the screen and then shown. */
  async hiddenSpell({ flip, pick }) {
    const [values, how, label] = [
      [{}, {}],
      [{ secret: true }, {}, 'Reveal'],
      [{}, { channel: 'screen' }, 'Show the table'],
    ][pick % 3];
    // An NPC that has paid for nothing keeps its totals on the board, so they must be alike in both worlds.
    const what = pick < 10 ? { character: 'Imp', spell: 'Bolt' } : { character: 'Lich', spell: flip ? 'Doom' : 'Pact' };
    const cast = await this.run('gwen', 'cast', { ...what, modifier: 1, ...values }, how);
    if (label) await this.press('gwen', cast.buttons.find((button) => button.label === label).custom_id, how);
  }

  async changeNpc({ flip, pick }) {
    if (pick % 2) return this.run('gwen', 'adjust', { character: flip ? 'Ghost' : 'Lich', power: -1 - this.shift });
    const lasts = ['1 minute', flip ? '1 day' : 'permanent'][this.shift];
    await this.run('gwen', 'effect add', { name: 'Rage', dice: 1 + this.shift, character: 'Ghost', lasts });
    await this.run('gwen', 'character edit', { character: 'Ghost', hlakme: (pick % 20) + 10 + this.shift });
  }

  effect({ flip, pick }) {
    return this.run('gwen', 'effect add', {
      name: 'Ley',
      dice: 1,
      casts: 1 + (pick % 3),
      lasts: flip ? '3 min' : undefined,
    });
  }

  /** A player is always drained first, since whether there is an entry at all is no secret. */
  async rest({ flip, pick }) {
    await this.run('gwen', 'adjust', { character: 'sam', power: -3 });
    const rest = await this.run('gwen', 'rest', flip ? {} : { dice: 1, points: 2 }, {
      channel: pick % 2 ? 'play' : 'screen',
    });
    const [, entry] = rest.buttons[0].custom_id.split(':');
    await this.press('gwen', `changes:${entry}:false:0`);
  }

  async undo({ flip }) {
    const { buttons } = await this.run('gwen', 'undo');
    if (flip && buttons[0]?.label === 'Redo') await this.press('gwen', buttons[0].custom_id);
  }

  async call({ flip, pick }) {
    const card = await this.run(
      'gwen',
      'call',
      [{ level: 7, modifier: 1 }, { stat: 'Pedhétl', against: 3 }, { spell: 'Mask' }][pick % 3],
    );
    const [answer, rest] = card.buttons.map(({ custom_id: id }) => id);
    await this.press('ana', answer);
    if (flip) await this.press('gwen', rest);
  }

  contestOfNpc() {
    return this.run(
      'gwen',
      'roll',
      { character: 'Ghost', stat: 'Bákte', dice: 3 + this.shift, against: 2 + this.shift, secret: true },
      { differ: true },
    );
  }

  /** The Ghost is the third character. */
  async panel({ flip, pick }) {
    const character = flip ? '3' : '';
    await this.run('gwen', 'adjust', { character: 'sam', power: -1 });
    const { buttons } = await this.press('gwen', `panel-die:${character}:-1`);
    const button = buttons.find(({ label }) => label.startsWith(pick % 2 ? 'Rest' : 'Undo'));
    if (button) await this.press('gwen', button.custom_id);
  }

  /** The Ghost is hidden, and the Spy's totals are secret. Both take different damage in each world. */
  async fight({ flip, pick }) {
    const victim = flip ? 'Ghost' : 'Spy';
    await this.run('gwen', 'scenario pass', { time: '1 round' });
    await this.run('gwen', 'adjust', { character: victim, damage: 1 + this.shift * 40 });
    await this.run('gwen', 'roll', {
      character: ['Guard', 'Ghost'][this.shift],
      dice: `${1 + this.shift}d6`,
      target: 'ana',
      secret: true,
    });
    if (pick % 3 === 0) return this.run('ana', 'roll', { stat: 'Bákte', dice: 3, target: victim });
    const who = pick % 2 ? 'gwen' : 'ana';
    if (pick % 3 === 1) return this.run(who, 'cast', { character: 'ana', spell: 'Zap', modifier: 9, target: victim });
    const rolled = await this.run(who, 'roll', { character: 'ana', dice: 'd6', target: victim });
    const deal = [rolled, ...rolled.followUps]
      .flatMap(({ buttons }) => buttons)
      .find(({ label }) => label.startsWith('Deal'));
    if (deal) await this.press(who, deal.custom_id);
  }

  async look() {
    for (const name of [
      'status',
      'history',
      'export',
      'scenario recap',
      'spell list',
      'spell export',
      'effect list',
      'cast',
    ])
      await this.run('ana', name);
    await this.run('ana', 'status', { secret: true });
    // What a GM asks for in public, the table reads too.
    for (const name of ['status', 'scenario recap']) await this.run('gwen', name);
    for (const character of ['Ghost', 'Lich']) await this.run('gwen', 'odds', { character, level: 5 });
    await this.run('gwen', 'spellcost', { spell: 'Pact' });
    for (const id of this.buttons.splice(0).filter((each) => /^(details|view|sheet):/.test(each)))
      await this.press('ana', id);
  }
}

const KINDS = [
  'cast',
  'secretOfPlayer',
  'secretOfNpc',
  'hiddenSpell',
  'lasting',
  'lasting',
  'time',
  'time',
  'changeNpc',
  'effect',
  'rest',
  'undo',
  'call',
  'contestOfNpc',
  'fight',
  'fight',
  'panel',
  'look',
];
const moves = fc.array(
  fc.record({ kind: fc.constantFrom(...KINDS), flip: fc.boolean(), pick: fc.noBias(fc.nat(59)) }),
  { minLength: 20, maxLength: 30 },
);

it('shows the table the same, whatever the secret figures are', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const property = fc.asyncProperty(moves, async (played) => {
    const [one, other] = [new World(0), new World(1)];
    for (const world of [one, other]) {
      await world.begin();
      for (const move of played) {
        await world[move.kind](move);
        await world.readEdits();
      }
      await world.look();
      world.local.store.close();
    }
    expect(one.seen.table).toEqual(other.seen.table);
    expect(one.seen.gm).not.toEqual(other.seen.gm);
  });
  await fc.assert(property, { numRuns: 25, endOnFailure: true });
});

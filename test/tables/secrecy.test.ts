// Every secret name, spell, note and effect holds a word of its own. Random moves are played, and no reply, suggestion
// or export may give a word to anybody outside its audience. The audiences are worked out here from docs/gms.md.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { uploadOfText } from '../../src/slash/imports/upload.js';
import { localGame } from '../support/local.js';

const USERS = ['gwen', 'sam', 'ana', 'lee'];
const PLACES = {
  play: { channel: 'play' },
  dice: { channel: 'dice' },
  screen: { channel: 'screen' },
  room: { channel: 'room', parent: 'play', privateThread: true },
};
const ROOMS = ['screen', 'room'];
const WORD = /zq\d+x/gi;
const STATS = { pedhetl: 1, hlakme: 4 };
const person = (id) => ({ kind: 'user', id, name: id });
const at = (user, place) => ({ user, name: user, server: 'server', ...PLACES[place] });

class Campaign {
  local = localGame();
  gms = new Set(['gwen']);
  /** For each word: the users who may know it, the rooms where it is open, and whether every GM may know it. */
  secrets = new Map();
  characters = [];
  spells = [];
  buttons = [];
  /** Given by a reply to someone who may know it. */
  told = 0;

  /** `users` grows; a character's names share one audience, since whoever knew it knows it under any name. */
  plant(audience) {
    const word = `zq${this.secrets.size}x`;
    this.secrets.set(word, audience);
    return word;
  }

  audience(users, rooms = [], anyGm = false) {
    return { users: new Set(users), rooms: new Set(rooms), guests: new Set(), anyGm, isOpen: false };
  }

  /** `user` is left out for a reply that everyone in the place reads. */
  check(text, user, place, what) {
    for (const [word] of text.matchAll(WORD)) {
      const { users, rooms, guests, anyGm, isOpen } = this.secrets.get(word.toLowerCase());
      const mayKnow =
        isOpen ||
        rooms.has(place) ||
        users.has(user) ||
        guests.has(`${user} in ${place}`) ||
        (anyGm && this.gms.has(user));
      if (!mayKnow) expect.fail(`${what} gave ${word} to ${user ?? 'everyone'} in ${place}: ${text}`);
      if (!isOpen) this.told++;
    }
  }

  /** `onDone` widens audiences as a move that was not refused should, before its replies are read. */
  async hear(user, place, what, asking, typed = '', onDone = () => {}) {
    const reply = await asking;
    if (!reply.refused) onDone(reply);
    // Discord shows everyone the options of a command whose reply is public.
    if (what.startsWith('/') && reply.isPrivate === false && place !== 'screen')
      this.check(typed, undefined, place, `The options of ${what}`);
    for (const message of [reply, ...(reply.followUps ?? []), ...reply.posts]) {
      const { content, embeds, components, choices, fields, files = [] } = message;
      const isPublic = message.isPrivate === false;
      let text = JSON.stringify([content, embeds, components, choices, fields]) + files.map(({ data }) => data).join();
      // A refusal may quote what the asker has just typed.
      if (!isPublic) for (const [word] of typed.matchAll(WORD)) text = text.replaceAll(word, '');
      this.check(text, isPublic ? undefined : user, message.channel ?? place, what);
      this.buttons.push(...(message.buttons ?? []).map(({ custom_id: id }) => id));
    }
    return reply;
  }

  run(user, place, name, values = {}, onDone = undefined) {
    return this.hear(
      user,
      place,
      `/${name}`,
      this.local.run(at(user, place), name, values),
      JSON.stringify(values),
      onDone,
    );
  }

  /** A character that this user could name: their own, or for a GM anyone's. */
  characterFor(user, pick) {
    const reach = this.characters.filter(({ owner }) => owner === user || this.gms.has(user));
    return reach[pick % reach.length];
  }

  /**
   * A target is words of its own, or any character. A hidden one that a player names is a guess, so they name no such
   * one.
   */
  targetFor(user, pick, entry) {
    const known = this.characters.filter(
      ({ owner, audience }) => audience.isOpen || owner === user || this.gms.has(user),
    );
    if (pick % 3 === 0) return undefined;
    return pick % 3 === 1 ? this.plant(entry) : known[pick % known.length]?.name;
  }

  /**
   * A weapon or a duel, with its buttons pressed by anyone. Its roller is public, so only its target and note can be
   * secret.
   */
  async attack({ user, place, pick, secret, other }) {
    const character = this.characterFor(user, pick);
    if (!character?.audience.isOpen) return;
    const entry = this.audience([user, ...this.gms, character.owner]);
    if (!secret && ROOMS.includes(place)) entry.rooms.add(place);
    else entry.isOpen = !secret;
    const what = pick % 2 ? { dice: 'd6' } : { stat: 'Hlákme' };
    const values = {
      ...what,
      character: character.name,
      secret,
      note: this.plant(entry),
      target: this.targetFor(user, pick >> 1, entry),
    };
    const reply = await this.run(user, place, 'roll', values);
    character.hasPast ||= !reply.refused;
    const buttons = [reply, ...reply.followUps].flatMap((message) => message.buttons);
    for (const { custom_id: id } of buttons.filter(({ label }) => /^(Deal|Roll the contest)/.test(label)))
      for (const who of [other, user]) await this.hear(who, place, id, this.local.press(at(who, place), id));
    if (pick % 5 === 0) await this.run([...this.gms][0], place, 'scenario pass', { time: '1 round' });
  }

  create({ user, place }) {
    const isHidden = this.gms.has(user) || ROOMS.includes(place);
    const audience = { ...this.audience([user], [], true), isOpen: !isHidden };
    const name = this.plant(audience);
    return this.run(user, place, 'character create', { name, ...STATS, will: 500 }, () =>
      this.characters.push({ name, owner: user, audience, npc: this.gms.has(user), hasPast: false }),
    );
  }

  async cast({ user, place, pick, secret, other }, openSpell = undefined) {
    const character = this.characterFor(user, pick);
    if (!character) return;
    const privy = [user, ...this.gms, ...(ROOMS.includes(place) ? [] : [character.owner])];
    const entry = this.audience(privy);
    const note = this.plant(entry);
    const spell =
      !openSpell && other === 'gwen' && this.gms.has(user) ? this.spells[pick % this.spells.length] : undefined;
    const values = {
      character: character.name,
      level: 1,
      modifier: 2,
      secret,
      note,
      spell: openSpell ?? spell?.name ?? this.plant(entry),
      target: this.targetFor(user, pick, entry),
    };
    const open = () => {
      for (const audience of [entry, character.audience, ...(spell ? [spell.audience] : [])]) {
        if (ROOMS.includes(place)) audience.rooms.add(place);
        else audience.isOpen = true;
      }
    };
    const reply = await this.run(user, place, 'cast', values, () => {
      character.hasPast = true;
      for (const each of privy) for (const audience of [character.audience, spell?.audience]) audience?.users.add(each);
      for (const each of [user, ...this.gms]) spell?.inner.users.add(each);
      // Unless the cast says, a hidden NPC's is secret everywhere but at the screen.
      if (!(secret ?? (character.npc && !character.audience.isOpen && place !== 'screen'))) open();
      // Inside its room, a secret cast is for its player too.
      for (const audience of [entry, spell?.audience]) audience?.guests.add(`${character.owner} in ${place}`);
    });
    const controls = [reply, ...reply.followUps].flatMap(({ buttons }) => buttons);
    const idOf = (label) => controls.find((button) => button.label === label)?.custom_id;
    const gm = [...this.gms][0];
    const shown = [reply, ...reply.followUps].find(({ title }) => title?.includes('BACKFIRE'));
    if (shown) {
      const id = `narration:${idOf('Details').split(':')[1]}:${shown.isPrivate}:false`;
      await this.hear(gm, place, 'Narrate', this.local.press(at(gm, place), id, { narration: this.plant(entry) }));
    }
    if (idOf('Reveal') && pick % 4 === 0) {
      const reveal = () => {
        expect([...privy, character.owner]).toContain(other);
        open();
      };
      await this.hear(other, place, 'Reveal', this.local.press(at(other, place), idOf('Reveal')), '', reveal);
    }
  }

  async rename({ user, place, pick }) {
    const character = this.characterFor(user, pick);
    if (!character) return;
    // A new name that was typed in private is a secret of its own, until its typist agrees to publish it.
    const looksPrivate = ROOMS.includes(place) || (character.npc && this.gms.has(user));
    const mustAsk = character.audience.isOpen && looksPrivate;
    const name = this.plant(mustAsk ? this.audience([user]) : character.audience);
    const done = () => {
      this.secrets.set(name, character.audience);
      character.name = name;
    };
    const values = { character: character.name, name, hlakme: pick % 3 };
    const reply = await this.run(user, place, 'character edit', values, mustAsk ? undefined : done);
    if (reply.refused || !mustAsk || pick % 2) return;
    await this.hear(user, place, 'Rename', this.local.press(at(user, place), reply.buttons[0].custom_id), '', done);
  }

  give({ user, place, pick, other }) {
    const character = this.characterFor(user, pick);
    if (!character) return;
    return this.run(user, place, 'character give', { character: character.name, player: person(other) }, () => {
      const isIntroduced = character.npc && !this.gms.has(other) && !ROOMS.includes(place) && !character.hasPast;
      character.audience.isOpen ||= isIntroduced;
      character.audience.users.add(other);
      Object.assign(character, { owner: other, npc: this.gms.has(other) });
    });
  }

  seat({ other }) {
    const [gm] = this.gms;
    if (!this.gms.has(other)) return this.run(gm, 'play', 'gm add', { who: person(other) }, () => this.gms.add(other));
    if (this.gms.size > 1)
      return this.run(gm, 'play', 'gm remove', { who: person(other) }, () => this.gms.delete(other));
  }

  hide({ user, place }) {
    const [audience, inner] = [this.audience([], [], true), this.audience([], [], true)];
    const name = this.plant(audience);
    const design = { type: 'illusion', range: 'self', duration: '1 hour', damage: 1 };
    return this.run(
      user,
      place,
      'spell add',
      { name, description: this.plant(inner), level: 1, ...design, hidden: true },
      () => this.spells.push({ name, audience, inner }),
    );
  }

  teach({ user, place, pick }) {
    const [character, spell] = [this.characterFor(user, pick), this.spells[pick % this.spells.length]];
    if (!character || !spell || !this.gms.has(user)) return;
    return this.run(user, place, 'spell learn', { spell: spell.name, character: character.name }, () => {
      // Whoever has the character, now or later, has its spells.
      for (const audience of [spell.audience, spell.inner]) character.taught = [...(character.taught ?? []), audience];
    });
  }

  effect({ user, place, pick }) {
    const character = this.characterFor(user, pick);
    // One on a player's character is as public as its totals, so it holds no secret.
    if (!character?.npc) return;
    const audience = this.audience([], [], true);
    // Whoever set it can read it in the journal for good.
    for (const each of Object.keys(PLACES)) audience.guests.add(`${user} in ${each}`);
    character.effects = [...(character.effects ?? []), audience];
    this.spread();
    const lasting = [{ dice: 1 }, { lasts: '1 hour' }, { dice: 1, lasts: 'permanent' }][pick % 3];
    return this.run(user, place, 'effect add', { name: this.plant(audience), character: character.name, ...lasting });
  }

  /** What follows from who has which character now. */
  spread() {
    for (const { owner, audience, npc, taught = [], effects = [] } of this.characters) {
      for (const each of taught) each.users.add(owner);
      for (const each of effects) {
        Object.assign(each, { users: audience.users, rooms: audience.rooms });
        Object.defineProperty(each, 'isOpen', { get: () => audience.isOpen || each.wasPlayers, configurable: true });
        each.wasPlayers ||= !npc;
      }
    }
  }

  adjust({ user, place, pick }) {
    const character = this.characterFor(user, pick);
    if (!character) return;
    const isOpen = !character.npc || character.audience.isOpen;
    const audience = {
      ...this.audience(
        this.gms,
        ROOMS.filter((room) => room === place),
      ),
      isOpen: isOpen && !ROOMS.includes(place),
    };
    return this.run(
      user,
      place,
      'adjust',
      { character: character.name, power: -1, reason: this.plant(audience) },
      () => {
        character.hasPast = true;
      },
    );
  }

  other({ user, place, pick }) {
    const character = this.characterFor(user, pick);
    const command = ['rest', 'undo', 'undo', 'character retire', 'character use', 'character delete'][pick % 6];
    if (!command.startsWith('character')) return this.run(user, place, command);
    if (!character) return;
    return this.run(user, place, command, { character: character.name }, () => {
      if (command.endsWith('delete')) this.characters = this.characters.filter((each) => each !== character);
    });
  }

  /** A spell in force names its caster. This one is open, so that its secrecy is all its cast's. */
  async lasting(move) {
    const character = this.characterFor(move.user, move.pick);
    if (!character) return;
    await this.run([...this.gms][0], 'screen', 'spell learn', { spell: 'Skeletal Self', character: character.name });
    await this.cast(move, 'Skeletal Self');
  }

  time({ user, place, pick }) {
    if (pick % 4 === 0) return this.run(user, place, 'scenario start', { name: pick % 8 ? 'Tomb' : 'Temple' });
    return this.run(user, place, 'scenario pass', { time: pick % 3 ? '2 minutes' : '1 hour' });
  }

  /** A stat that is first rolled in secret is a secret word too. It is on the sheet of whoever has the character. */
  test({ user, place, pick, secret }) {
    const character = this.characterFor(user, pick);
    if (!character || !secret) return;
    const audience = this.audience([user, character.owner], [], true);
    character.taught = [...(character.taught ?? []), audience];
    const values = { character: character.name, stat: this.plant(audience), dice: 2, against: 2, secret };
    return this.run(user, place, 'roll', values, () => {
      character.hasPast = true;
      for (const each of this.gms) for (const known of [audience, character.audience]) known.users.add(each);
    });
  }

  /** An answer is a cast in the open, so it is left to those whose characters have no secret name. */
  async call({ user, place, pick, other }) {
    const audience = { ...this.audience([], [place]), isOpen: place !== 'room' };
    const what = [{ level: 1 }, { stat: 'Hlákme' }, { spell: this.spells[pick % this.spells.length]?.name }][pick % 3];
    const card = await this.run(user, place, 'call', {
      ...what,
      note: this.plant(audience),
      player: pick % 2 ? person(other) : undefined,
    });
    if (card.refused) return;
    const posted = [card, ...card.followUps, ...card.posts].find(({ buttons }) => buttons.length > 0);
    if (place === 'room') expect(posted.content).not.toContain('<@');
    if (place === 'screen') expect(posted.channel).toBe('play');
    const [answer, rest] = posted.buttons.map(({ custom_id: id }) => id);
    const isKnown = this.characters.every(({ owner, audience: { isOpen } }) => owner !== other || isOpen);
    for (const where of Object.keys(PLACES))
      if (isKnown) await this.hear(other, where, answer, this.local.press(at(other, where), answer));
    const where = posted.channel ?? place;
    await this.hear(user, where, rest, this.local.press(at(user, where), rest));
  }

  /** A GM's panel, tapped by anyone. */
  async panel({ user, place, pick }) {
    const [gm] = this.gms;
    const {
      menus: [characters],
    } = await this.run(gm, place, 'gm panel');
    const picked = (who, { custom_id: id, options }, index) =>
      this.hear(who, place, id, this.local.press(at(who, place), id, {}, options[index % options.length].value));
    const panel = await picked(gm, characters, pick);
    for (const menu of panel.menus) await picked(user, menu, pick >> 2);
    // Whatever page More leads to.
    const page = await picked(gm, panel.menus.at(-1), pick >> 2);
    for (const menu of page.menus.filter(({ custom_id: id }) => /effect|resume/.test(id)))
      await picked(user, menu, pick);
    for (const { custom_id: id } of page.buttons.filter(({ custom_id: each }) =>
      /^panel-(file|recap|end|page)/.test(each),
    ))
      await this.hear(user, place, id, this.local.press(at(user, place), id));
    const chosen = this.characters.find(({ name }) => panel.menus[0].placeholder.includes(name));
    for (const { custom_id: id, label } of panel.buttons) {
      if (label === 'Introduce' && pick % 3) continue;
      await this.hear(user, place, id, this.local.press(at(user, place), id), '', () => {
        if (label !== 'Introduce') return;
        chosen.audience.isOpen = true;
      });
    }
  }

  /** Whatever a hidden NPC does by a tap is secret, however its sheet was reached. */
  async tap({ user, place, pick }) {
    const character = this.characterFor(user, pick);
    if (!character?.npc || character.audience.isOpen) return;
    const sheet = await this.run(user, place, pick % 2 ? 'cast' : 'character show', { character: character.name });
    const levels = sheet.menus.find(({ placeholder }) => placeholder === 'Cast by level');
    if (!levels) return;
    await this.hear(user, place, 'a pick', this.local.press(at(user, place), levels.custom_id, {}, '1'), '', () => {
      character.hasPast = true;
      for (const each of this.gms) character.audience.users.add(each);
    });
  }

  /** What the bot itself would write into the messages that it keeps. */
  async checkKept() {
    for (const { content, embeds, components, isPrivate, user, channel } of await this.local.catchUp())
      this.check(JSON.stringify([content, embeds, components]), isPrivate ? user : undefined, channel, 'An edit');
  }

  async forget({ user }) {
    if (this.gms.has(user) && this.gms.size === 1) return;
    this.local.game.forget(this.local.seatOf(at(user, 'play')), user);
    this.gms.delete(user);
    this.characters = this.characters.filter(({ owner }) => owner !== user);
  }

  async snoop({ user, place, pick, other }) {
    const player = person(other);
    for (const [name, values] of [
      ['status'],
      ['status', { secret: true }],
      ['history'],
      ['history', { player }],
      ['export'],
      ['scenario recap'],
      ['spell list'],
      ['spell export'],
      ['table export'],
      ['table backfires'],
      ['spell show', { spell: 'zq' }],
      ['effect list'],
      ['character list'],
      ['character show', { player }],
      ['character show', { character: 'zq' }],
      ['cast'],
      ['odds', { level: 1 }],
      ['odds', { level: 1, player }],
      ['spellcost', { spell: this.spells[pick % this.spells.length]?.name }],
    ]) {
      await this.run(user, place, name, values);
    }
    for (const [name, focused] of [
      ['cast', 'spell'],
      ['cast', 'character'],
      ['adjust', 'character'],
      ['spell show', 'spell'],
      ['effect remove', 'name'],
      ['roll', 'stat'],
      ['roll', 'target'],
      ['call', 'spell'],
    ]) {
      for (const values of [{}, { player }]) {
        await this.hear(
          user,
          place,
          `completing /${name}`,
          this.local.complete(at(user, place), name, focused, values),
        );
      }
    }
    const latest = (kinds, most) => this.buttons.filter((each) => kinds.test(each)).slice(-most);
    for (const id of [
      ...latest(/^(view|details|sheet|sheet-at|edit|tests):/, 12),
      ...latest(/^dismiss:/, 1),
      ...latest(/^redo:/, 1),
    ]) {
      await this.hear(user, place, id, this.local.press(at(user, place), id));
    }
    for (const id of latest(/^edit:/, 1)) {
      const form = this.local.press(at(user, place), id.replace('edit', 'find-form'), { words: 'zq' });
      await this.hear(user, place, 'Find', form);
    }
  }
}

const WEIGHTS = {
  create: 3,
  cast: 6,
  lasting: 3,
  time: 3,
  rename: 2,
  give: 2,
  seat: 2,
  hide: 2,
  teach: 1,
  effect: 2,
  adjust: 2,
  other: 4,
  forget: 1,
  test: 1,
  attack: 4,
  call: 2,
  panel: 2,
  tap: 2,
  snoop: 5,
};
const moves = fc.array(
  fc.record({
    kind: fc.constantFrom(...Object.entries(WEIGHTS).flatMap(([kind, weight]) => Array(weight).fill(kind))),
    user: fc.constantFrom(...USERS, 'gwen'),
    other: fc.constantFrom(...USERS),
    place: fc.constantFrom('play', ...Object.keys(PLACES)),
    secret: fc.constantFrom(true, true, false, undefined, undefined),
    pick: fc.noBias(fc.nat(1000)),
  }),
  { minLength: 70, maxLength: 100 },
);

it('gives no secret word to anybody outside its audience', async () => {
  let told = 0;
  const property = fc.asyncProperty(moves, async (played) => {
    const campaign = new Campaign();
    const target = { kind: 'channel', channel: 'play', server: 'server', isVisible: true };
    await campaign.run('gwen', 'play', 'scenario start', { name: 'Tomb' });
    for (const place of ['dice', 'screen'])
      await campaign.run('gwen', place, 'table join', { channel: target, secret: place === 'screen' });
    const undrawn = campaign.plant(campaign.audience([], [], true));
    await campaign.run('gwen', 'play', 'table backfires', {
      file: uploadOfText(`chances,result\n${1e11},Smoke\n1,${undrawn}`),
    });
    for (const move of played) {
      await campaign[move.kind](move);
      campaign.spread();
      await campaign.checkKept();
    }
    told += campaign.told;
    campaign.local.store.close();
  });
  await fc.assert(property, { numRuns: 60, endOnFailure: true });
  // The words do reach those who may know them, so their absence elsewhere means something.
  expect(told).toBeGreaterThan(5000);
});

// Random campaigns, played on the real game and on a model that knows only the rules: it keeps what each entry asked
// for and the dice that fell, and works out every total by replaying the entries that stand from a full reservoir.
// Effects, dismissals, retirements and stats are replayed from the standing entries too, and a redo only unstrikes one.
// It has no clock: the time that anything has left is its length, less what the standing entries after it took.
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { judge } from '../../src/engine/dice/casting.js';
import { readSpell } from '../../src/engine/points/spell.js';
import { readJournal } from '../../src/formats/journal/read.js';
import { verify } from '../../src/formats/journal/verify.js';
import { unlessRefused } from '../../src/text/refusal.js';
import { localGame } from '../support/local.js';
import { scratch } from '../support/process.js';
import { drainAndReplay } from '../support/replay.js';

const FULL = { reservoir: 4, power: 20, damage: 0 };
const SPELLS = {
  'Skeletal Self': { cost: 4, seconds: 300 },
  Ward: { cost: 8, seconds: 43_200 },
  Bolt: { cost: 8, damageDice: 2 },
};
const HOURS_8 = 28_800;
const USERS = ['sam', 'ana', 'gwen'];
const CHANNELS = ['tomb', 'temple'];
const CASTERS = USERS.flatMap((user) => ['A', 'B'].map((name) => `${user}/${name}`));
const clamp = (value, most) => Math.max(0, Math.min(most, value));

/** An entry's effect on the totals, by the rules. It touches only those whom it changed when it was made. */
function apply(totals, { whom, dice = 0, points = 0, hurts = 0, victim }) {
  // A cast's dice and points are its caster's, who is listed first, and its damage is its victim's.
  const moved = ({ reservoir, power, damage }, who) => {
    const [pays, isHurt] = victim ? [who === whom[0], who === victim] : [true, true];
    return {
      reservoir: clamp(reservoir + (pays ? dice : 0), FULL.reservoir),
      power: clamp(power + (pays ? points : 0), FULL.power),
      damage: Math.max(0, damage + (isHurt ? hurts : 0)),
    };
  };
  return Object.fromEntries(
    CASTERS.map((each) => [each, whom.includes(each) ? moved(totals[each], each) : totals[each]]),
  );
}

const replay = (entries) =>
  entries.filter(({ stands }) => stands).reduce(apply, Object.fromEntries(CASTERS.map((each) => [each, FULL])));

/** Only a GM knows of the NPCs, so only a GM aims at one. */
const isCastByGm = ({ byGm, caster, target }) => byGm || [caster, target].some((each) => each?.startsWith('gwen'));

class Model {
  constructor({ magic, learning }) {
    [this.rolls, this.pays, this.needsLessons] = [magic !== 'points', magic !== 'dice', learning];
  }

  scenarios = new Map([['one', { entries: [], takenAlong: [] }]]);
  /** The effect and character entries of every scenario, in order. */
  lasting = [];
  ended = new Set();
  running = 'one';

  get now() {
    return this.scenarios.get(this.running);
  }

  get effects() {
    let effects = [];
    for (const { stands, ends, begins } of this.lasting)
      if (stands && ends) effects = [...effects.filter((effect) => !ends(effect)), ...(begins ? [begins] : [])];
    return effects;
  }

  /** A character's Hlákme, or whether it is retired. */
  trait(caster, name, atFirst) {
    return this.lasting.findLast((entry) => entry.stands && entry.of === caster && name in entry)?.[name] ?? atFirst;
  }

  get inPlay() {
    return CASTERS.filter((each) => !this.trait(each, 'retired', false));
  }

  journal(entry) {
    this.lasting.push({ ...entry, whom: [], stands: true, scenario: this.running });
    return this.now.entries.push(this.lasting.at(-1)) > 0;
  }

  edit({ caster, hlakme }) {
    return hlakme !== this.trait(caster, 'hlakme', 3) && this.journal({ of: caster, hlakme });
  }

  /** It retires a character in play, and brings back one that is not. */
  retire({ caster }) {
    return this.journal({ of: caster, retired: this.inPlay.includes(caster) });
  }

  get totals() {
    return replay(this.now.entries);
  }

  castsLeft(effect) {
    const entries = [...this.scenarios.values()].flatMap((scenario) => scenario.entries);
    return effect.casts - entries.filter(({ stands, under }) => stands && under?.includes(effect)).length;
  }

  /** For something that began when the journal had `at` entries. */
  timeLeft({ seconds = Number.POSITIVE_INFINITY, at }) {
    return this.now.entries
      .slice(at)
      .reduce((left, { stands, passes = 0 }) => (stands ? left - passes : left), seconds);
  }

  get effectsHere() {
    return this.effects.filter(
      (effect) => [undefined, this.running].includes(effect.scenario) && this.timeLeft(effect) > 0,
    );
  }

  effectsOn(on) {
    return this.effectsHere.filter((effect) => effect.on === on && this.castsLeft(effect) > 0);
  }

  /** The last cast of each spell by each caster, while it has time left. */
  get inForce() {
    const casts = [...this.now.takenAlong, ...this.now.entries].filter(({ stands, lasting }) => stands && lasting);
    const last = new Map(casts.map((cast) => [cast.key, cast]));
    const isDismissed = (cast) =>
      this.now.entries.slice(cast.at).some(({ stands, dismisses }) => stands && dismisses === cast.key);
    return [...last.values()].filter((cast) => !isDismissed(cast) && this.timeLeft(cast) > 0);
  }

  get onBoard() {
    return this.inForce.filter(({ whom }) => this.inPlay.includes(whom[0]));
  }

  /** Refused when it would change nobody, unless it is worth making `anyway`. */
  add(entry, anyway = false) {
    const [before, after] = [this.totals, apply(this.totals, entry)];
    const whom = CASTERS.filter((each) => JSON.stringify(before[each]) !== JSON.stringify(after[each]));
    return (whom.length > 0 || anyway) && this.now.entries.push({ ...entry, whom, stands: true }) > 0;
  }

  /** The round that the latest entry to begin one, or to end a fight, has left. */
  get round() {
    return this.now.entries.findLast(({ stands, round }) => stands && round !== undefined)?.round ?? 0;
  }

  get acted() {
    const began = this.now.entries.findLastIndex(({ stands, round }) => stands && round);
    return this.round === 0
      ? []
      : this.now.entries
          .slice(began)
          .flatMap(({ actor, stands, isRoll }) => (actor && (stands || isRoll) ? actor : []));
  }

  next() {
    return this.add({ whom: [], passes: this.round === 0 ? 0 : 10, round: this.round + 1, slot: 'round' }, true);
  }

  /** A weapon is a roll, which is never undone, and then the entry that deals its total. */
  weapon({ caster, target }, result) {
    if (![caster, target].every((each) => this.inPlay.includes(each))) return false;
    this.now.entries.push({ whom: [], stands: false, isRoll: true, actor: caster });
    return this.add({ whom: [target], hurts: result.roll.forAsker.sum.total });
  }

  cast(move, result) {
    const { caster, modifier, spell, target } = move;
    if (this.needsLessons && !spell && !isCastByGm(move)) return false;
    if (CASTERS.includes(target) && !this.inPlay.includes(target)) return false;
    const { cost: price = 0, seconds, damageDice } = SPELLS[spell] ?? {};
    const cost = this.pays ? price : 0;
    const { reservoir, power } = this.totals[caster];
    // A cast that rolls nothing uses up only conditions.
    const under = [...this.effectsOn('all'), ...this.effectsOn(caster)].filter(({ dice }) => this.rolls || dice === 0);
    const pool = under.reduce((sum, { dice }) => sum + dice, reservoir + modifier);
    if ((this.rolls ? pool <= 0 : !spell) || power < cost || !this.inPlay.includes(caster)) return false;
    const { dice, id, damage = [] } = result?.recorded.forAsker ?? {};
    expect(dice).toHaveLength(this.rolls ? pool : 0);
    // Sixes that an empty reservoir could not pay for stay unpaid, even if the drain before them is undone.
    const sixes = reservoir === 0 ? 0 : dice.filter((face) => face === 6).length;
    const needed = this.rolls ? Math.max(1, 5 - this.trait(caster, 'hlakme', 3)) : 0;
    const isCast = dice.filter((face) => face <= 3).length >= needed;
    const lasting = seconds && isCast && `${caster} ${spell} on ${target?.split('/').at(-1)}`;
    expect(damage).toHaveLength((isCast && target && damageDice) || 0);
    const victim = damage.length > 0 && CASTERS.includes(target) ? target : undefined;
    const hit = victim && { whom: [caster, victim], victim, hurts: damage.reduce((sum, face) => sum + face, 0) };
    const timed = { id, lasting, key: `${caster} ${spell} ${target}`, target, seconds, at: this.now.entries.length };
    return (
      this.now.entries.push({
        whom: [caster],
        dice: -sixes,
        points: -cost,
        under,
        stands: true,
        actor: caster,
        ...timed,
        ...hit,
      }) > 0
    );
  }

  pass({ seconds }) {
    return this.add({ whom: [], passes: seconds, round: this.round ? 0 : undefined }, true);
  }

  /** The cast whose Dismiss is pressed. */
  castToDismiss({ pick }) {
    const casts = [...this.now.takenAlong, ...this.now.entries].filter(({ lasting }) => lasting);
    return casts.at(-1 - (pick % casts.length));
  }

  dismiss(move) {
    const { stands, key } = this.castToDismiss(move) ?? {};
    if (!stands || !this.inForce.some((cast) => cast.key === key)) return false;
    return this.journal({ of: key.split(' ')[0], dismisses: key });
  }

  rest({ caster, everyone, dice, points }, result) {
    const whom = this.inPlay.filter((each) => everyone || each.startsWith(caster.split('/')[0]));
    const isFull = dice === undefined && points === undefined;
    const round = this.round ? 0 : undefined;
    if ((dice && !points && !this.rolls) || (points && !dice && !this.pays)) return false;
    if (!isFull) return this.add({ whom, dice: dice ?? 0, points: points ?? 0, round });
    // The game may still list for players an effect that was used up in secret.
    const isListed = ({ on }) => on === 'all' || this.inPlay.includes(on);
    const timed = this.effectsHere.filter(
      (effect) => effect.seconds && isListed(effect) && (result || this.castsLeft(effect) > 0),
    );
    const passes = everyone ? HOURS_8 : 0;
    return this.add(
      { whom, dice: FULL.reservoir, points: FULL.power, hurts: -1e9, passes, round },
      everyone && timed.length + this.onBoard.length + this.round > 0,
    );
  }

  adjust({ caster, reservoir, power, damage }) {
    if ((reservoir && !this.rolls) || (power && !this.pays)) return false;
    return this.inPlay.includes(caster) && this.add({ whom: [caster], dice: reservoir, points: power, hurts: damage });
  }

  effect({ caster, everyone, name, dice, casts = Number.POSITIVE_INFINITY, lasts, remove }, result) {
    const on = everyone ? 'all' : caster;
    const isThere = (effects) => effects.some((effect) => effect.on === on && effect.name === name);
    // Removing one that has run out changes nothing, and the game may still list it for players.
    if (remove && !isThere(this.effectsOn(on)) && !(result && isThere(this.effectsHere))) return false;
    if (!remove && (dice === 0 || (!everyone && !this.inPlay.includes(caster)))) return false;
    const [scenario, seconds] = lasts === 'permanent' && !remove ? [] : [this.running, lasts];
    const isApart = (effect) => scenario && effect.scenario && effect.scenario !== scenario;
    const ends = (effect) => effect.on === on && effect.name === name && !isApart(effect);
    const begins = !remove && { on, name, dice: dice ?? 0, casts, scenario, seconds, at: this.now.entries.length };
    return this.journal({ slot: `${on} ${name}`, ends, begins });
  }

  /** Whether two entries are about the same character or effect, which lets the game ask for them in order. */
  overlap(one, other) {
    const keys = ({ whom, of, slot, subject }) => (subject ? keys(subject) : [...whom, of, slot].filter(Boolean));
    return keys(one).some((key) => keys(other).includes(key));
  }

  numberToUndo({ number = this.now.entries.findLastIndex(({ stands }) => stands) + 1 }) {
    return number;
  }

  /** The last of the undos that have not been redone, or one before it. */
  undoToRedo({ pick }) {
    const undos = this.now.entries.filter(({ subject, isRedone }) => subject && !isRedone);
    return undos.at(-1 - (pick % undos.length));
  }

  /**
   * The game does not replay an effect or a spell across scenarios, so the test leaves out reversals that would need
   * that.
   */
  isEntangled(entry) {
    return (
      entry?.isTakenAlong ||
      this.lasting.some(({ slot, scenario }) => slot && slot === entry?.slot && scenario !== this.running)
    );
  }

  /**
   * An undo only strikes an entry out, and the replay does the rest. The game may refuse one that has a later entry for
   * the same caster; if it accepts one wrongly, its totals part from the replay's.
   */
  undo(move, result) {
    const number = this.numberToUndo(move);
    const target = this.now.entries[number - 1];
    if (!target?.stands) return false;
    const isLast = this.now.entries.slice(number).every((later) => !later.stands || !this.overlap(later, target));
    if (!isLast && !result) return false;
    target.stands = false;
    return this.now.entries.push({ whom: [], stands: false, subject: target, id: result?.forAsker.id }) > 0;
  }

  redo(move, result) {
    const undo = this.undoToRedo(move);
    if (!undo) return false;
    const later = this.now.entries.slice(this.now.entries.indexOf(undo) + 1);
    const isUsedUp = undo.subject.under?.some((effect) => this.castsLeft(effect) === 0);
    if (isUsedUp || (!result && later.some((each) => this.overlap(each, undo)))) return false;
    [undo.isRedone, undo.subject.stands] = [true, true];
    return this.now.entries.push({ whom: [], stands: false }) > 0;
  }

  /** A new scenario has its own copy of whatever outlasts the 8 hours before it. */
  open(scenario) {
    const copies = (some) =>
      some
        .map((each) => ({ ...each, original: each, at: 0, seconds: this.timeLeft(each) - HOURS_8 }))
        .filter(({ seconds }) => seconds > 0);
    for (const effect of copies(this.effectsHere.filter(({ seconds }) => seconds))) {
      const begins = { ...effect, scenario, casts: this.castsLeft(effect.original) };
      this.lasting.push({ stands: true, ends: () => false, begins, slot: `${effect.on} ${effect.name}`, scenario });
    }
    for (const cast of this.inForce) cast.isTakenAlong = true;
    this.scenarios.set(scenario, { entries: [], takenAlong: copies(this.inForce) });
  }

  start({ name, endFirst }) {
    if (name === this.running || this.ended.has(name)) return false;
    if (endFirst) this.ended.add(this.running);
    if (!this.scenarios.has(name)) this.open(name);
    this.running = name;
    return true;
  }
}

const amount = (size) => fc.integer({ min: -size, max: size });
const perhaps = (min, max) => fc.option(fc.integer({ min, max }), { nil: undefined, freq: 2 });
const step = (kind, weight, fields) => ({
  weight,
  arbitrary: fc.record({
    kind: fc.constant(kind),
    channel: fc.constantFrom(...CHANNELS),
    caster: fc.constantFrom(...CASTERS),
    ...fields,
  }),
});
const steps = fc.array(
  fc.oneof(
    step('cast', 10, {
      modifier: fc.integer({ min: -4, max: 12 }),
      spell: fc.constantFrom(undefined, ...Object.keys(SPELLS)),
      target: fc.constantFrom(undefined, undefined, 'door', ...CASTERS.slice(1, 5)),
      secret: fc.boolean(),
      byGm: fc.boolean(),
    }),
    step('rest', 3, { everyone: fc.boolean(), dice: perhaps(0, 2), points: perhaps(0, 5) }),
    step('adjust', 2, {
      reservoir: fc.oneof(fc.constant(0), amount(5)),
      power: fc.oneof(fc.constant(0), amount(12)),
      damage: amount(6),
    }),
    step('effect', 3, {
      everyone: fc.boolean(),
      name: fc.constantFrom('Mist', 'Ley'),
      dice: perhaps(-4, 4),
      casts: perhaps(1, 2),
      lasts: fc.constantFrom(undefined, 'permanent', 150, 30_000),
      remove: fc.constantFrom(false, false, false, true),
    }),
    step('pass', 3, { seconds: fc.constantFrom(1, 150, 300, 14_400) }),
    step('next', 3, {}),
    step('weapon', 2, { target: fc.constantFrom(...CASTERS) }),
    step('edit', 1, { hlakme: fc.integer({ min: 2, max: 4 }) }),
    step('retire', 1, {}),
    step('redo', 4, { pick: fc.constantFrom(0, 0, 1, 2) }),
    step('dismiss', 2, { pick: fc.nat(3) }),
    step('undo', 6, { number: perhaps(1, 10) }),
    step('start', 1, { name: fc.constantFrom('one', 'two', 'three'), endFirst: fc.boolean() }),
  ),
  { minLength: 50, maxLength: 100 },
);

function actsFor(game, seat, move, model) {
  const [user, character] = move.caster.split('/');
  const gm = () => seat('gwen', move.channel);
  const player = { kind: 'user', id: user };
  const { modifier, secret, spell, name, dice, points, casts, lasts, reservoir, power, damage } = move;
  // Namesakes are aimed at by their ids, as a sheet does.
  const target = CASTERS.includes(move.target)
    ? CHANNELS.indexOf(move.channel) * CASTERS.length + CASTERS.indexOf(move.target) + 1
    : move.target;
  const aim = move.everyone ? { name } : { name, player, character };
  return {
    cast: () =>
      game.cast(isCastByGm(move) ? gm() : seat(user, move.channel), {
        target,
        level: 5,
        player,
        character,
        spell,
        modifier,
        secret,
      }),
    rest: () => game.rest(gm(), { player: move.everyone ? undefined : player, dice, points }),
    adjust: () => game.adjust(gm(), { player, character, reservoir, power, damage }),
    next: () => game.nextRound(gm()),
    weapon: () =>
      game.dealSum(
        gm(),
        game.roll(gm(), { notation: 'd6', player, character, target, secret: false }).recorded.forAsker.id,
      ),
    effect: () => (move.remove ? game.removeEffect(gm(), aim) : game.addEffect(gm(), { ...aim, dice, casts, lasts })),
    pass: () => game.passTime(gm(), move.seconds),
    dismiss: () => game.dismiss(gm(), model.castToDismiss(move)?.id ?? 0),
    undo: () => game.undo(gm(), { number: move.number }),
    redo: () => game.redo(gm(), model.undoToRedo(move)?.id ?? 0),
    edit: () => game.editCharacter(gm(), { player, character, hlakme: move.hlakme }),
    retire: () =>
      model.inPlay.includes(move.caster)
        ? game.retireCharacter(gm(), { player, character })
        : game.bringBack(gm(), { player, character }),
    start() {
      const started = game.startScenario(gm(), { name });
      if (move.endFirst) game.endScenario(gm(), game.scenarioToEnd(gm(), started.paused).scenario.id);
      return started;
    },
  };
}

/** Every reader's export must verify, and none may once a cast's reservoir has been lowered to cut one of its dice. */
async function checkJournals({ game, run }, gm, tally) {
  const { scenario } = game.scenarioToEnd(gm());
  game.endScenario(gm(), scenario.id);
  for (const user of USERS) {
    const { channel } = gm();
    const file = (await run({ user, name: user, channel }, 'export', { scenario: scenario.name })).file('.json');
    const journal = readJournal(String(file));
    const casts = journal.entries.filter(({ kind, hidden }) => kind === 'cast' && !hidden);
    const sums = journal.entries.filter(({ sum }) => sum);
    if (casts.length + sums.length === 0) {
      if (journal.entries.some(({ kind }) => kind === 'cast'))
        expect(() => verify(journal)).toThrow(/Nothing was checked/);
      continue;
    }
    const rolled = casts.filter(({ dice }) => dice.length > 0);
    expect(verify(journal).rolls).toBe(rolled.length + sums.length);
    tally.verified++;
    for (const cast of rolled) {
      const { before, max } = cast.changes[0].reservoir;
      const isExcused = journal.entries.slice(0, cast.number).some(({ hidden, kind }) => hidden || kind === 'undo');
      if (isExcused || cast.damage || before === 0 || cast.dice.length < 2) continue;
      const dice = cast.dice.slice(0, -1);
      const verdict = judge(dice, cast);
      const reservoir = { before: before - 1, after: Math.max(0, before - 1 - verdict.sixes), max };
      const cut = {
        ...cast,
        ...verdict,
        dice,
        pool: dice.length,
        changes: cast.changes.with(0, { ...cast.changes[0], reservoir }),
      };
      const entries = journal.entries.with(cast.number - 1, cut);
      expect(() => verify({ ...journal, entries })).toThrow(/it starts the reservoir/);
      tally.forged++;
    }
  }
}

it.each([{ magic: 'both' }, { magic: 'dice' }, { magic: 'points' }, { magic: 'dice', learning: true }])(
  'plays %j as a replay of the entries that stand, with effects, rests, the clock and fights',
  async (rules) => {
    const folder = scratch();
    const tally = {
      runs: 0,
      undo: 0,
      rest: 0,
      effect: 0,
      pass: 0,
      next: 0,
      weapon: 0,
      dismiss: 0,
      redo: 0,
      edit: 0,
      retire: 0,
      verified: 0,
      forged: 0,
    };
    await fc.assert(
      fc.asyncProperty(steps, async (campaign) => {
        const path = join(folder, `${++tally.runs}.sqlite`);
        const local = localGame(path);
        const { game, store, seatOf } = local;
        const models = Object.fromEntries(CHANNELS.map((channel) => [channel, new Model(rules)]));
        const seat = (user, channel) => seatOf({ user, name: user, channel });

        for (const channel of CHANNELS) {
          game.startScenario(seat('gwen', channel), { name: 'one' });
          game.addSpell(
            seat('gwen', channel),
            readSpell({ name: 'Ward', type: 'illusion', range: 'self', duration: '12 h' }),
          );
          game.addSpell(
            seat('gwen', channel),
            readSpell({ name: 'Bolt', type: 'destruction', range: 'self', duration: 'instant', damage: 2 }),
          );
          for (const [user, name] of CASTERS.map((caster) => caster.split('/'))) {
            game.createCharacter(seat(user, channel), { name, pedhetl: FULL.reservoir, hlakme: 3, will: FULL.power });
            for (const spell of user === 'gwen' ? [] : Object.keys(SPELLS))
              game.learnSpell(seat('gwen', channel), { spell, player: { id: user }, character: name });
          }
          game.setRules(seat('gwen', channel), rules);
        }

        for (const move of campaign) {
          const here = models[move.channel];
          const reversed = {
            undo: here.now.entries[here.numberToUndo(move) - 1],
            redo: here.undoToRedo(move)?.subject,
          };
          if (here.isEntangled(reversed[move.kind])) continue;
          const result = unlessRefused(actsFor(game, seat, move, models[move.channel])[move.kind]);
          expect(result !== undefined).toBe(models[move.channel][move.kind](move, result));
          if (result && move.kind in tally) tally[move.kind]++;

          for (const [channel, model] of Object.entries(models)) {
            const {
              casters: { items: casters },
              effects,
              inForce,
              round = 0,
            } = game.status(seat('gwen', channel), true, 0);
            const effectsOn = (on) =>
              model.effectsOn(on).map((each) => [each.name, model.castsLeft(each), model.timeLeft(each)]);
            const endless = (figure) => (typeof figure === 'number' ? figure : Number.POSITIVE_INFINITY);
            const listed = (some) => some.map(({ name, casts, lasts }) => [name, endless(casts), endless(lasts)]);
            const { totals } = model;
            expect(listed(effects)).toEqual(effectsOn('all'));
            expect([
              round,
              casters.filter(({ hasActed }) => hasActed).map((c) => `${c.player}/${c.character}`),
            ]).toEqual([model.round, model.inPlay.filter((each) => model.acted.includes(each))]);
            // A spell on a character in play is on that character's line, which shows the three that end first.
            const named = (spells) =>
              spells
                .map(({ on, name, target, left }) => `${on.player}/${on.character} ${name} on ${target?.name} ${left}`)
                .sort();
            const lists = [[undefined, inForce], ...casters.map((c) => [`${c.player}/${c.character}`, c.spellsOn])];
            for (const [who, { items, total }] of lists) {
              const there = model.onBoard.filter(
                ({ target }) => (model.inPlay.includes(target) ? target : undefined) === who,
              );
              expect([total, there.map((cast) => `${cast.lasting} ${model.timeLeft(cast)}`)]).toEqual([
                there.length,
                expect.arrayContaining(named(items)),
              ]);
            }
            expect(
              casters.map((c) => [
                `${c.player}/${c.character}`,
                c.hlakme,
                c.reservoir,
                c.power,
                c.damage,
                listed(c.effects),
              ]),
            ).toEqual(
              model.inPlay.map((each) => [
                each,
                model.trait(each, 'hlakme', 3),
                model.rolls ? totals[each].reservoir : null,
                model.pays ? totals[each].power : null,
                totals[each].damage,
                effectsOn(each),
              ]),
            );
          }
        }
        for (const channel of CHANNELS) await checkJournals(local, () => seat('gwen', channel), tally);
        store.close();
        const { stored, ofEveryEntry, ofThoseThatStand } = drainAndReplay(path);
        expect([ofEveryEntry, ofThoseThatStand]).toEqual([stored, stored]);
      }),
      { numRuns: 30, endOnFailure: true },
    );
    expect(Math.min(tally.undo, tally.rest, tally.effect, tally.pass)).toBeGreaterThan(50);
    // No die can be forged where none is rolled.
    const { forged, ...others } = tally;
    expect(
      Math.min(...Object.values(others), rules.magic === 'points' ? Number.POSITIVE_INFINITY : forged),
    ).toBeGreaterThan(5);
  },
);

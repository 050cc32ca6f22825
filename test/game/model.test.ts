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

const FULL = { reservoir: 4, power: 20 };
const SPELLS = { 'Skeletal Self': { cost: 4, seconds: 300 }, Ward: { cost: 8, seconds: 43_200 } };
const HOURS_8 = 28_800;
const USERS = ['sam', 'ana', 'gwen'];
const CHANNELS = ['tomb', 'temple'];
const CASTERS = USERS.flatMap((user) => ['A', 'B'].map((name) => `${user}/${name}`));
const clamp = (value, most) => Math.max(0, Math.min(most, value));

/** An entry's effect on the totals, by the rules. It touches only those whom it changed when it was made. */
function apply(totals, { whom, dice, points }) {
  const moved = ({ reservoir, power }) => ({
    reservoir: clamp(reservoir + dice, FULL.reservoir),
    power: clamp(power + points, FULL.power),
  });
  return Object.fromEntries(CASTERS.map((each) => [each, whom.includes(each) ? moved(totals[each]) : totals[each]]));
}

const replay = (entries) =>
  entries.filter(({ stands }) => stands).reduce(apply, Object.fromEntries(CASTERS.map((each) => [each, FULL])));

class Model {
  constructor(magic) {
    [this.rolls, this.pays] = [magic !== 'points', magic !== 'dice'];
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
    const last = new Map(casts.map((cast) => [cast.lasting, cast]));
    const isDismissed = (cast) =>
      this.now.entries.slice(cast.at).some(({ stands, dismisses }) => stands && dismisses === cast.lasting);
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

  cast({ caster, modifier, spell }, result) {
    const { cost: price = 0, seconds } = SPELLS[spell] ?? {};
    const cost = this.pays ? price : 0;
    const { reservoir, power } = this.totals[caster];
    // A cast that rolls nothing uses up only conditions.
    const under = [...this.effectsOn('all'), ...this.effectsOn(caster)].filter(({ dice }) => this.rolls || dice === 0);
    const pool = under.reduce((sum, { dice }) => sum + dice, reservoir + modifier);
    if ((this.rolls ? pool <= 0 : !spell) || power < cost || !this.inPlay.includes(caster)) return false;
    const { dice, id } = result?.recorded.forAsker ?? {};
    expect(dice).toHaveLength(this.rolls ? pool : 0);
    // Sixes that an empty reservoir could not pay for stay unpaid, even if the drain before them is undone.
    const sixes = reservoir === 0 ? 0 : dice.filter((face) => face === 6).length;
    const needed = this.rolls ? Math.max(1, 5 - this.trait(caster, 'hlakme', 3)) : 0;
    const lasting = spell && dice.filter((face) => face <= 3).length >= needed && `${caster} ${spell}`;
    const timed = { id, lasting, seconds, at: this.now.entries.length };
    return this.now.entries.push({ whom: [caster], dice: -sixes, points: -cost, under, stands: true, ...timed }) > 0;
  }

  pass({ seconds }) {
    return this.add({ whom: [], passes: seconds }, true);
  }

  /** The cast whose Dismiss is pressed. */
  castToDismiss({ pick }) {
    const casts = [...this.now.takenAlong, ...this.now.entries].filter(({ lasting }) => lasting);
    return casts.at(-1 - (pick % casts.length));
  }

  dismiss(move) {
    const { stands, lasting } = this.castToDismiss(move) ?? {};
    if (!stands || !this.inForce.some((cast) => cast.lasting === lasting)) return false;
    return this.journal({ of: lasting.split(' ')[0], dismisses: lasting });
  }

  rest({ caster, everyone, dice, points }, result) {
    const whom = this.inPlay.filter((each) => everyone || each.startsWith(caster.split('/')[0]));
    const isFull = dice === undefined && points === undefined;
    if (!isFull) return this.add({ whom, dice: dice ?? 0, points: points ?? 0 });
    // The game may still list for players an effect that was used up in secret.
    const isListed = ({ on }) => on === 'all' || this.inPlay.includes(on);
    const timed = this.effectsHere.filter(
      (effect) => effect.seconds && isListed(effect) && (result || this.castsLeft(effect) > 0),
    );
    const passes = everyone ? HOURS_8 : 0;
    return this.add(
      { whom, dice: FULL.reservoir, points: FULL.power, passes },
      everyone && timed.length + this.onBoard.length > 0,
    );
  }

  adjust({ caster, reservoir, power }) {
    if ((reservoir && !this.rolls) || (power && !this.pays)) return false;
    return this.inPlay.includes(caster) && this.add({ whom: [caster], dice: reservoir, points: power });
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

  /** The game does not replay an effect or a spell across scenarios, so the test leaves out reversals that would need that. */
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
      secret: fc.boolean(),
      byGm: fc.boolean(),
    }),
    step('rest', 3, { everyone: fc.boolean(), dice: perhaps(0, 2), points: perhaps(0, 5) }),
    step('adjust', 2, { reservoir: fc.oneof(fc.constant(0), amount(5)), power: fc.oneof(fc.constant(0), amount(12)) }),
    step('effect', 3, {
      everyone: fc.boolean(),
      name: fc.constantFrom('Mist', 'Ley'),
      dice: perhaps(-4, 4),
      casts: perhaps(1, 2),
      lasts: fc.constantFrom(undefined, 'permanent', 150, 30_000),
      remove: fc.constantFrom(false, false, false, true),
    }),
    step('pass', 3, { seconds: fc.constantFrom(1, 150, 300, 14_400) }),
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
  const { modifier, secret, spell, name, dice, points, casts, lasts, reservoir, power } = move;
  const aim = move.everyone ? { name } : { name, player, character };
  return {
    cast: () =>
      game.cast(move.byGm ? gm() : seat(user, move.channel), {
        level: 5,
        player,
        character,
        spell,
        modifier,
        secret,
      }),
    rest: () => game.rest(gm(), { player: move.everyone ? undefined : player, dice, points }),
    adjust: () => game.adjust(gm(), { player, character, reservoir, power }),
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
    if (casts.length === 0) {
      if (journal.entries.some(({ kind }) => kind === 'cast'))
        expect(() => verify(journal)).toThrow(/Nothing was checked/);
      continue;
    }
    const rolled = casts.filter(({ dice }) => dice.length > 0);
    expect(verify(journal).rolls).toBe(rolled.length);
    tally.verified++;
    for (const cast of rolled) {
      const { before, max } = cast.changes[0].reservoir;
      const isExcused = journal.entries.slice(0, cast.number).some(({ hidden, kind }) => hidden || kind === 'undo');
      if (isExcused || before === 0 || cast.dice.length < 2) continue;
      const dice = cast.dice.slice(0, -1);
      const verdict = judge(dice, cast);
      const reservoir = { before: before - 1, after: Math.max(0, before - 1 - verdict.sixes), max };
      const cut = { ...cast, ...verdict, dice, pool: dice.length, changes: [{ ...cast.changes[0], reservoir }] };
      const entries = journal.entries.with(cast.number - 1, cut);
      expect(() => verify({ ...journal, entries })).toThrow(/it starts the reservoir/);
      tally.forged++;
    }
  }
}

it.each(['both', 'dice', 'points'])(
  'plays %s as a replay of the entries that stand, with effects, rests and the clock',
  async (magic) => {
    const folder = scratch();
    const tally = {
      runs: 0,
      undo: 0,
      rest: 0,
      effect: 0,
      pass: 0,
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
        const models = Object.fromEntries(CHANNELS.map((channel) => [channel, new Model(magic)]));
        const seat = (user, channel) => seatOf({ user, name: user, channel });

        for (const channel of CHANNELS) {
          game.startScenario(seat('gwen', channel), { name: 'one' });
          game.addSpell(
            seat('gwen', channel),
            readSpell({ name: 'Ward', type: 'illusion', range: 'self', duration: '12 h' }),
          );
          for (const [user, name] of CASTERS.map((caster) => caster.split('/'))) {
            game.createCharacter(seat(user, channel), { name, pedhetl: FULL.reservoir, hlakme: 3, will: FULL.power });
            for (const spell of user === 'gwen' ? [] : Object.keys(SPELLS))
              game.learnSpell(seat('gwen', channel), { spell, player: { id: user }, character: name });
          }
          game.setRules(seat('gwen', channel), { magic });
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
            } = game.status(seat('gwen', channel), true, 0);
            const effectsOn = (on) =>
              model.effectsOn(on).map((each) => [each.name, model.castsLeft(each), model.timeLeft(each)]);
            const endless = (figure) => (typeof figure === 'number' ? figure : Number.POSITIVE_INFINITY);
            const listed = (some) => some.map(({ name, casts, lasts }) => [name, endless(casts), endless(lasts)]);
            const { totals } = model;
            expect(listed(effects)).toEqual(effectsOn('all'));
            expect(
              inForce.items.map(({ on, name, left }) => `${on.player}/${on.character} ${name} ${left}`).sort(),
            ).toEqual(model.onBoard.map((cast) => `${cast.lasting} ${model.timeLeft(cast)}`).sort());
            expect(
              casters.map((c) => [`${c.player}/${c.character}`, c.hlakme, c.reservoir, c.power, listed(c.effects)]),
            ).toEqual(
              model.inPlay.map((each) => [
                each,
                model.trait(each, 'hlakme', 3),
                model.rolls ? totals[each].reservoir : null,
                model.pays ? totals[each].power : null,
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
    expect(Math.min(...Object.values(others), magic === 'points' ? Number.POSITIVE_INFINITY : forged)).toBeGreaterThan(
      5,
    );
  },
);

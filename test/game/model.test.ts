// Random campaigns, played on the real game and on a model that knows only the rules: it keeps what each entry asked
// for and the dice that fell, and works out every total by replaying the entries that stand from a full reservoir.
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { unlessRefused } from '../../src/text/refusal.js';
import { localGame } from '../support/local.js';
import { scratch } from '../support/process.js';
import { drainAndReplay } from '../support/replay.js';

const FULL = { reservoir: 4, power: 10 };
const COST = 4;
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
  scenarios = new Map([['one', { entries: [], effects: [] }]]);
  ended = new Set();
  running = 'one';

  get now() {
    return this.scenarios.get(this.running);
  }

  get totals() {
    return replay(this.now.entries);
  }

  castsLeft(effect) {
    return effect.casts - this.now.entries.filter(({ stands, under }) => stands && under?.includes(effect)).length;
  }

  inForce(on) {
    return this.now.effects.filter((effect) => effect.on === on && this.castsLeft(effect) > 0);
  }

  /** Refused when it would change nobody. */
  add(entry) {
    const [before, after] = [this.totals, apply(this.totals, entry)];
    const whom = CASTERS.filter((each) => JSON.stringify(before[each]) !== JSON.stringify(after[each]));
    return whom.length > 0 && this.now.entries.push({ ...entry, whom, stands: true }) > 0;
  }

  cast({ caster, modifier, priced }, result) {
    const { reservoir, power } = this.totals[caster];
    const under = [...this.inForce('all'), ...this.inForce(caster)];
    const pool = under.reduce((sum, { dice }) => sum + dice, reservoir + modifier);
    if (pool <= 0 || (priced && power < COST)) return false;
    const dice = result?.recorded.forAsker.dice;
    expect(dice).toHaveLength(pool);
    const sixes = dice.filter((face) => face === 6).length;
    return this.now.entries.push({ whom: [caster], dice: -sixes, points: priced ? -COST : 0, under, stands: true }) > 0;
  }

  rest({ caster, everyone, dice, points }) {
    const whom = CASTERS.filter((each) => everyone || each.startsWith(caster.split('/')[0]));
    const isFull = dice === undefined && points === undefined;
    return this.add({ whom, dice: isFull ? FULL.reservoir : (dice ?? 0), points: isFull ? FULL.power : (points ?? 0) });
  }

  adjust({ caster, reservoir, power }) {
    return this.add({ whom: [caster], dice: reservoir, points: power });
  }

  effect({ caster, everyone, name, dice, casts = Number.POSITIVE_INFINITY, remove }, result) {
    const on = everyone ? 'all' : caster;
    const isThere = (effects) => effects.some((effect) => effect.on === on && effect.name === name);
    // Removing one that has run out changes nothing, and the game may still list it for players.
    if (remove && !isThere(this.inForce(on)) && !(result && isThere(this.now.effects))) return false;
    if (!remove && dice === 0) return false;
    this.now.effects = this.now.effects.filter((effect) => effect.on !== on || effect.name !== name);
    if (!remove) this.now.effects.push({ on, name, dice, casts });
    return true;
  }

  /**
   * An undo only strikes an entry out, and the replay does the rest. The game may refuse one that has a later entry for
   * the same caster; if it accepts one wrongly, its totals part from the replay's.
   */
  undo({ number = this.now.entries.findLastIndex(({ stands }) => stands) + 1 }, result) {
    const target = this.now.entries[number - 1];
    if (!target?.stands) return false;
    const isLast = this.now.entries
      .slice(number)
      .every(({ stands, whom }) => !stands || !whom.some((each) => target.whom.includes(each)));
    if (!isLast && !result) return false;
    target.stands = false;
    return this.now.entries.push({ whom: [], stands: false }) > 0;
  }

  start({ name, endFirst }) {
    if (name === this.running || this.ended.has(name)) return false;
    if (endFirst) this.ended.add(this.running);
    this.scenarios.set(name, this.scenarios.get(name) ?? { entries: [], effects: [] });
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
    step('cast', 8, {
      modifier: fc.integer({ min: -4, max: 12 }),
      priced: fc.boolean(),
      secret: fc.boolean(),
      byGm: fc.boolean(),
    }),
    step('rest', 3, { everyone: fc.boolean(), dice: perhaps(0, 2), points: perhaps(0, 5) }),
    step('adjust', 2, { reservoir: amount(5), power: amount(12) }),
    step('effect', 3, {
      everyone: fc.boolean(),
      name: fc.constantFrom('Mist', 'Ley'),
      dice: amount(4),
      casts: perhaps(1, 2),
      remove: fc.constantFrom(false, false, false, true),
    }),
    step('undo', 5, { number: perhaps(1, 10) }),
    step('start', 1, { name: fc.constantFrom('one', 'two', 'three'), endFirst: fc.boolean() }),
  ),
  { minLength: 50, maxLength: 100 },
);

function actsFor(game, seat, move) {
  const [user, character] = move.caster.split('/');
  const gm = () => seat('gwen', move.channel);
  const player = { kind: 'user', id: user };
  const { modifier, secret, name, dice, points, casts, reservoir, power } = move;
  const aim = move.everyone ? { name } : { name, player, character };
  return {
    cast: () =>
      game.cast(move.byGm ? gm() : seat(user, move.channel), {
        level: 5,
        player,
        character,
        spell: move.priced ? 'Skeletal Self' : undefined,
        modifier,
        secret,
      }),
    rest: () => game.rest(gm(), { player: move.everyone ? undefined : player, dice, points }),
    adjust: () => game.adjust(gm(), { player, character, reservoir, power }),
    effect: () => (move.remove ? game.removeEffect(gm(), aim) : game.addEffect(gm(), { ...aim, dice, casts })),
    undo: () => game.undo(gm(), { number: move.number }),
    start() {
      const started = game.startScenario(gm(), { name });
      if (move.endFirst) game.endScenario(gm(), game.scenarioToEnd(gm(), started.paused).scenario.id);
      return started;
    },
  };
}

it('plays as a replay of the entries that stand, with effects and partial rests', () => {
  const folder = scratch();
  const tally = { runs: 0, undo: 0, rest: 0, effect: 0 };
  fc.assert(
    fc.property(steps, (campaign) => {
      const path = join(folder, `${++tally.runs}.sqlite`);
      const { game, store, seatOf } = localGame(path);
      const models = Object.fromEntries(CHANNELS.map((channel) => [channel, new Model()]));
      const seat = (user, channel) => seatOf({ user, name: user, channel });

      for (const channel of CHANNELS) {
        game.startScenario(seat('gwen', channel), { name: 'one' });
        for (const [user, name] of CASTERS.map((caster) => caster.split('/'))) {
          game.createCharacter(seat(user, channel), { name, pedhetl: FULL.reservoir, hlakme: 3, will: FULL.power });
          const lesson = { spell: 'Skeletal Self', player: { id: user }, character: name };
          if (user !== 'gwen') game.learnSpell(seat('gwen', channel), lesson);
        }
      }

      for (const move of campaign) {
        const result = unlessRefused(actsFor(game, seat, move)[move.kind]);
        expect(result !== undefined).toBe(models[move.channel][move.kind](move, result));
        if (result) tally[move.kind]++;

        for (const [channel, model] of Object.entries(models)) {
          const {
            casters: { items: casters },
            effects,
          } = game.status(seat('gwen', channel), true, 0);
          const inForce = (on) => model.inForce(on).map((effect) => [effect.name, model.castsLeft(effect)]);
          const listed = (some) => some.map(({ name, casts }) => [name, casts ?? Number.POSITIVE_INFINITY]);
          const { totals } = model;
          expect(listed(effects)).toEqual(inForce('all'));
          expect(casters.map((c) => [`${c.player}/${c.character}`, c.reservoir, c.power, listed(c.effects)])).toEqual(
            CASTERS.map((each) => [each, totals[each].reservoir, totals[each].power, inForce(each)]),
          );
        }
      }
      const { stored, ofEveryEntry, ofThoseThatStand } = drainAndReplay(path);
      expect([ofEveryEntry, ofThoseThatStand]).toEqual([stored, stored]);
      store.close();
    }),
    { numRuns: 40 },
  );
  expect(Math.min(tally.undo, tally.rest, tally.effect)).toBeGreaterThan(100);
});

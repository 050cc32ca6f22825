// Random campaigns, played on the real game and on a model simple enough to read as the rules.
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { openGame } from '../../src/game/game.js';
import { openStore } from '../../src/store/store.js';
import { unlessRefused } from '../../src/text/refusal.js';
import { scratch } from '../support/process.js';
import { drainAndReplay } from '../support/replay.js';

const PEDHETL = 4;
const WILL = 10;
const COST = 4;
const USERS = ['sam', 'ana', 'gwen'];
const CHANNELS = ['tomb', 'temple'];
const CASTERS = USERS.flatMap((user) => ['A', 'B'].map((name) => `${user}/${name}`));

class Model {
  scenarios = new Map([['one', []]]);
  ended = new Set();
  running = 'one';

  get entries() {
    return this.scenarios.get(this.running);
  }

  /** What is left is the maximum plus every change that stands. */
  left(caster) {
    const moves = this.entries.flatMap((entry) => (entry.stands && entry.moves[caster]) || []);
    return {
      reservoir: moves.reduce((sum, { dice }) => sum + dice, PEDHETL),
      power: moves.reduce((sum, { points }) => sum + points, WILL),
    };
  }

  add(moves) {
    return this.entries.push({ moves, stands: true }) > 0;
  }

  cast({ caster, modifier, priced }, dice) {
    const { reservoir, power } = this.left(caster);
    if (reservoir + modifier <= 0 || (priced && power < COST)) return false;
    expect(dice).toHaveLength(reservoir + modifier);
    const sixes = dice.filter((face) => face === 6).length;
    return this.add({ [caster]: { dice: -Math.min(sixes, reservoir), points: priced ? -COST : 0 } });
  }

  rest({ caster, everyone }) {
    const moves = CASTERS.filter((each) => everyone || each.startsWith(caster.split('/')[0]))
      .map((each) => [each, { dice: PEDHETL - this.left(each).reservoir, points: WILL - this.left(each).power }])
      .filter(([, { dice, points }]) => dice || points);
    return moves.length > 0 && this.add(Object.fromEntries(moves));
  }

  adjust({ caster, reservoir, power }) {
    const left = this.left(caster);
    const bounded = (now, by, max) => Math.min(max, Math.max(0, now + by)) - now;
    const move = { dice: bounded(left.reservoir, reservoir, PEDHETL), points: bounded(left.power, power, WILL) };
    return Boolean(move.dice || move.points) && this.add({ [caster]: move });
  }

  undo({ number = this.entries.findLastIndex(({ stands }) => stands) + 1 }) {
    const target = this.entries[number - 1];
    const builtOn = ({ stands, moves }) =>
      stands && Object.keys(target.moves).some((each) => moves[each]?.dice || moves[each]?.points);
    if (!target?.stands || this.entries.slice(number).some(builtOn)) return false;
    target.stands = false;
    return this.entries.push({ moves: {}, stands: false }) > 0;
  }

  start({ name, endFirst }) {
    if (name === this.running || this.ended.has(name)) return false;
    if (endFirst) this.ended.add(this.running);
    this.scenarios.set(name, this.scenarios.get(name) ?? []);
    this.running = name;
    return true;
  }
}

const amount = (size) => fc.integer({ min: -size, max: size });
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
    step('cast', 6, { modifier: fc.integer({ min: -4, max: 12 }), priced: fc.boolean(), secret: fc.boolean() }),
    step('rest', 2, { everyone: fc.boolean() }),
    step('adjust', 2, { reservoir: amount(5), power: amount(12) }),
    step('undo', 4, { number: fc.option(fc.integer({ min: 1, max: 10 }), { nil: undefined, freq: 2 }) }),
    step('start', 1, { name: fc.constantFrom('one', 'two', 'three'), endFirst: fc.boolean() }),
  ),
  { minLength: 30, maxLength: 80 },
);

it('plays as the model does, and stored drain is always a replay of the journal', () => {
  const folder = scratch();
  let [runs, undos] = [0, 0];
  fc.assert(
    fc.property(steps, (campaign) => {
      const path = join(folder, `${++runs}.sqlite`);
      const store = openStore(path);
      const game = openGame(store, () => Buffer.alloc(32, 7));
      const models = Object.fromEntries(CHANNELS.map((channel) => [channel, new Model()]));
      let request = 0;
      const seat = (user, channel) => ({ request: String(++request), user, name: user, roles: [], channel });

      for (const channel of CHANNELS) {
        game.startScenario(seat('gwen', channel), { name: 'one' });
        for (const [user, name] of CASTERS.map((caster) => caster.split('/'))) {
          game.createCharacter(seat(user, channel), { name, pedhetl: PEDHETL, hlakme: 3, will: WILL });
          const lesson = { spell: 'Skeletal Self', player: { id: user }, character: name };
          if (user !== 'gwen') game.learnSpell(seat('gwen', channel), lesson);
        }
      }

      for (const move of campaign) {
        const [user, character] = move.caster.split('/');
        const gm = () => seat('gwen', move.channel);
        const player = { kind: 'user', id: user };
        const spell = move.priced ? 'Skeletal Self' : undefined;
        const acts = {
          cast: () =>
            game.cast(seat(user, move.channel), {
              level: 5,
              character,
              spell,
              modifier: move.modifier,
              secret: move.secret,
            }),
          rest: () => game.rest(gm(), move.everyone ? {} : { player }),
          adjust: () => game.adjust(gm(), { player, character, reservoir: move.reservoir, power: move.power }),
          undo: () => game.undo(gm(), { number: move.number }),
          start() {
            const started = game.startScenario(gm(), { name: move.name });
            if (move.endFirst) game.endScenario(gm(), game.scenarioToEnd(gm(), started.paused).scenario.id);
            return started;
          },
        };
        const result = unlessRefused(acts[move.kind]);
        expect(result !== undefined).toBe(models[move.channel][move.kind](move, result?.recorded?.entry.dice));
        if (result && move.kind === 'undo') undos++;

        for (const channel of CHANNELS) {
          const { casters } = game.status(seat('gwen', channel), true);
          const found = Object.fromEntries(
            casters.map((c) => [`${c.player}/${c.character}`, { reservoir: c.reservoir, power: c.power }]),
          );
          expect(found).toEqual(Object.fromEntries(CASTERS.map((caster) => [caster, models[channel].left(caster)])));
        }
        const { stored, ofEveryEntry, ofThoseThatStand } = drainAndReplay(path);
        expect([ofEveryEntry, ofThoseThatStand]).toEqual([stored, stored]);
      }
      store.close();
    }),
    { numRuns: 40 },
  );
  expect(undos).toBeGreaterThan(100);
});

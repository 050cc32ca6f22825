// Random evenings of taps and typed commands, through the dispatcher. Each is played twice, once with every tap
// doubled. Both must write the same journal, each call must roll a player at most once and only for the character that
// it called, and every sheet, panel and card on show must say what a fresh one would.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { localGame } from '../support/local.js';

const PLAYERS = ['sam', 'ana'];
const shownOn = ({ embeds, components }) => ({ embeds, components });

class Evening {
  local = localGame();
  now = 0;
  requests = 0;
  views = {};
  calls = [];

  constructor(isDoubled) {
    this.isDoubled = isDoubled;
  }

  /** A second press takes an odd id, so that both evenings roll the same dice. */
  seat(user, isSecond = false) {
    if (!isSecond) this.requests += 2;
    return { user, name: user, channel: 'play', request: String(this.requests + Number(isSecond)) };
  }

  run(user, name, values) {
    return this.local.run(this.seat(user), name, values);
  }

  /** The second half of a double tap lands on whatever the first has drawn there. */
  async tap(user, message, label) {
    const press = async (isSecond) => {
      const { buttons, menus } = this.local.messages.get(message);
      const control =
        label === 'Level'
          ? menus.find(({ placeholder }) => /level/.test(placeholder))
          : buttons.find((each) => each.label.startsWith(label));
      this.now += isSecond ? 300 : 5000;
      const choice = label === 'Level' ? '3' : undefined;
      return (
        control && this.local.press(this.seat(user, isSecond), control.custom_id, {}, choice, { message, at: this.now })
      );
    };
    const reply = await press(false);
    if (reply && this.isDoubled) await press(true);
    return reply;
  }

  async begin() {
    await this.run('gwen', 'scenario start', { name: 'Tomb' });
    for (const user of PLAYERS) {
      for (const name of ['A', 'B'])
        await this.run(user, 'character create', { name: user + name, pedhetl: 20, hlakme: 3 });
      this.views[user] = (await this.run(user, 'character show', { character: `${user}A` })).id;
    }
    this.views.gwen = (await this.run('gwen', 'gm panel')).id;
  }

  entries() {
    const seat = this.local.seatOf({ user: 'gwen', name: 'gwen', channel: 'play' });
    const { scenario, length } = this.local.game.journal(seat);
    return this.local.game.history(seat, { scenario: scenario.id, offset: 0, limit: length }).items.toReversed();
  }

  cast({ user }) {
    return this.tap(user, this.views[user], 'Level');
  }

  panel({ pick }) {
    return this.tap('gwen', this.views.gwen, pick % 3 ? 'Undo' : 'Rest');
  }

  async redo() {
    const undo = await this.run('gwen', 'undo');
    if (!undo.refused) await this.tap('gwen', undo.id, 'Redo');
  }

  /** Each call has a level of its own, which tells its answers from every other cast. */
  async call() {
    const level = 10 + this.calls.length;
    const card = await this.run('gwen', 'call', { level });
    this.calls.push({ level, message: card.id, called: card.text.match(/(sam|ana)[AB]/g) ?? [] });
  }

  async answer({ user, pick }) {
    const call = this.calls.at(-1);
    if (!call) return;
    if (pick % 4 > 0)
      await this.tap(
        pick % 4 === 1 ? user : 'gwen',
        call.message,
        ['Answer', 'Roll the rest', 'Close'][(pick % 4) - 1],
      );
    const character = call.called.find((name) => name.startsWith(user));
    const isWaiting = new RegExp(`${character}\\*\\* · [<>\\d]`).test(this.local.messages.get(call.message).text);
    if (pick % 4 === 0 && isWaiting) await this.run(user, 'cast', { level: call.level, character });
  }

  retire({ user }) {
    return this.run(user, 'character retire', { character: `${user}A` });
  }

  checkCalls() {
    const casts = this.entries().filter(({ kind, undone }) => kind === 'cast' && !undone);
    for (const { level, called, message } of this.calls) {
      const answerers = casts.filter(({ check }) => check.level === level).map(({ caster }) => caster.character);
      expect(called).toEqual(expect.arrayContaining(answerers));
      expect(new Set(answerers).size).toBe(answerers.length);
      expect(this.local.messages.get(message).text).toContain(`${answerers.length} of ${called.length} answered`);
    }
  }

  /** It presses Back, which draws the sheet or the panel afresh in its own message. */
  async checkViews() {
    for (const [user, message] of Object.entries(this.views)) {
      const onShow = shownOn(this.local.messages.get(message));
      const id = user === 'gwen' ? 'panel-page::main:' : `sheet-at:${user === 'sam' ? 1 : 3}:0:false:back:`;
      expect(onShow).toEqual(shownOn(await this.local.press(this.seat(user), id, {}, undefined, { message })));
    }
  }
}

const moves = fc.array(
  fc.record({
    kind: fc.constantFrom('cast', 'cast', 'panel', 'panel', 'redo', 'call', 'answer', 'answer', 'answer', 'retire'),
    user: fc.constantFrom(...PLAYERS),
    pick: fc.noBias(fc.nat(11)),
  }),
  { minLength: 25, maxLength: 35 },
);

it('makes one move of each double tap, and keeps calls, sheets and panels true', async () => {
  const kinds = [];
  const property = fc.asyncProperty(moves, async (played) => {
    const journals = [];
    for (const evening of [new Evening(false), new Evening(true)]) {
      await evening.begin();
      for (const move of played) {
        await evening[move.kind](move);
        await evening.local.catchUp();
        evening.checkCalls();
        await evening.checkViews();
      }
      journals.push(evening.entries().map(({ kind, dice, undone, undoes }) => ({ kind, dice, undone, undoes })));
      evening.local.store.close();
    }
    expect(journals[1]).toEqual(journals[0]);
    kinds.push(...journals[0].map(({ kind }) => kind));
  });
  await fc.assert(property, { numRuns: 20, endOnFailure: true });
  for (const kind of ['cast', 'rest', 'undo', 'character'])
    expect(kinds.filter((each) => each === kind).length).toBeGreaterThan(10);
});

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { commands } from '../../commands/index.js';
import { flattenCommands } from '../../src/slash/dispatch/command.js';
import { awkwardText } from '../support/arbitraries.js';
import { channel, directMessage, role, thread } from '../support/interactions.js';
import { drainAndReplay } from '../support/replay.js';
import { attachment, STATS, useBot } from '../support/table.js';

const world = useBot();
const APOLOGY = /went wrong|Discord refused/;
const CHANNELS = [channel(), channel()];
const SENSIBLE = {
  type: 'creation x2',
  range: '30 m',
  duration: 'an hour',
  special: 'life',
  spell: 'Fire Dart',
  character: 'A',
  name: 'A',
};

const FILES = [
  (text) => `name,level,description,will\n${text},1,${text},5`,
  (text) => `${text},${text}x\n${text},1\nB,?`,
  (name) =>
    JSON.stringify({
      format: 'pedhetl-campaign',
      version: 1,
      scenario: name,
      characters: [{ name, effects: [{ name }] }],
      backfires: [{ text: name }],
    }),
];

function atTheCutOff(limit) {
  return fc
    .tuple(
      fc.constantFrom('*', 'a', '😀', '\\', '\n#', '`'),
      fc.integer({ min: -2, max: 1 }),
      fc.constantFrom('', '😀', '\\'),
    )
    .map(([unit, offset, last]) => [...unit.repeat(limit + 1)].slice(0, limit + offset).join('') + last);
}

function hostile(name, { type, bounds, maxLength = 64 }, people) {
  if (type === 'boolean') return fc.boolean();
  if (type === 'user') return fc.constantFrom(...people);
  if (type === 'mentionable') return fc.constantFrom(...people, role());
  if (type === 'channel') return fc.constantFrom(...CHANNELS);
  if (type === 'file')
    return fc
      .tuple(fc.constantFrom(...FILES), awkwardText)
      .map(([file, text]) => attachment(world.discord, file(text)));
  if (type === 'integer') return fc.constantFrom(bounds.min - 1, bounds.min, bounds.max, bounds.max + 1, 1, 2, 5, 5);
  return fc.oneof(awkwardText, atTheCutOff(maxLength), { weight: 2, arbitrary: fc.constant(SENSIBLE[name] ?? 'A') });
}

it('answers hostile options and stale buttons with a reply that Discord accepts, and never the apology', async () => {
  const { gm, join, where } = await world.table({ where: CHANNELS[0] });
  const players = [gm, join('\u202e*`😀'.repeat(8)), join('\u200b')];
  const places = [where, ...CHANNELS, thread(where, 12), directMessage()];
  const people = players.map(({ who }) => who);
  const [seen, menus] = [[], []];
  let accepted = 0;
  const check = (reply) => {
    expect(reply.text).not.toMatch(APOLOGY);
    // The only marks of direction are the bot's own isolates.
    expect(reply.text.replace(/\u2068([^\u2068\u2069\n]*)\u2069/g, '$1')).not.toMatch(
      /(?!\n)[\p{Cc}\p{Bidi_Control}]/u,
    );
    seen.push(...reply.buttons.map(({ custom_id: id }) => id));
    menus.push(...reply.menus);
    if (!reply.isPrivate) accepted++;
  };

  const calls = flattenCommands(commands).map(({ name, options, completers }) => {
    const values = Object.entries(options).map(([key, option]) => [key, hostile(key, option, people)]);
    const requiredKeys = Object.keys(options).filter((key) => options[key].required);
    return fc.record({
      name: fc.constant(name),
      values: fc.record(Object.fromEntries(values), { requiredKeys }),
      focused: fc.constantFrom(undefined, ...completers.keys()),
    });
  });
  const property = fc.asyncProperty(
    fc.oneof(...calls),
    fc.constantFrom(...players),
    fc.constantFrom(...places),
    fc.nat(),
    awkwardText,
    async ({ name, values, focused }, someone, place, pick, text) => {
      const player = someone.at(place);
      if (focused) expect(await player.complete(name, focused, values)).toBeInstanceOf(Array);
      check(await player.run(name, values));
      if (pick % 8 === 0)
        check(await player.run('cast', { level: 5, ...STATS, modifier: 5, note: text, secret: pick % 16 === 0 }));

      const menu = menus[pick % menus.length];
      if (menu && pick % 3 === 0) {
        check(await player.pickId(menu.custom_id, pick % 2 ? text : menu.options[pick % menu.options.length].value));
      }
      const id = seen[pick % seen.length] ?? 'gone';
      const pressed = await player.pressId(
        [id, id, id.replace(/\d+/, '999999'), `${id.split(':')[0]}:${text}`, text || 'x'][pick % 5],
      );
      if (pressed.type !== 9) check(pressed);
      else
        check(
          await player.submit(pressed, {
            name: text,
            description: text,
            narration: text,
            rows: text,
            stats: text,
            otherStat: text,
            note: text,
            level: pick % 2 ? '' : 5,
            dice: 2,
            pedhetl: 5,
            hlakme: text || 4,
            will: 9,
          }),
        );
    },
  );
  await fc.assert(property, { numRuns: 1200, endOnFailure: true });

  // Enough gets past the refusals to mean something. The count moves a little with the limits on each minute.
  expect(accepted).toBeGreaterThan(100);
  const { stored, ofEveryEntry, brokenKeys } = drainAndReplay(world.bot.database);
  expect([ofEveryEntry, brokenKeys]).toEqual([stored, []]);
});

it.each(['no-such-button:1', 'sheet::', 'sheet:1', 'rest:1', 'panel-undo:', 'pick-level:1:0'])(
  'answers the unreadable id %s once, privately, with buttons to start again from',
  async (id) => {
    const { gm } = await world.table();
    const reply = await gm.pickId(id, '1');
    expect([reply.type, reply.isPrivate, reply.text]).toEqual([4, true, expect.stringMatching(/out of date/)]);
    expect(reply.labels).toEqual(['My sheet', 'See the party', 'GM panel']);
    expect((await gm.journal()).entries).toEqual([]);
    expect(reply.exchange.followUps).toEqual([]);
  },
);

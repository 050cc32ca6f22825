// The game behind its dispatcher, in this process: for tests that play thousands of moves or look inside the file.
import { writeFileSync } from 'node:fs';
import { pino } from 'pino';
import loadSqlite from 'sql.js';
import { commands } from '../../commands/index.js';
import { payloadOf } from '../../src/discord/payloads.js';
import { openGame } from '../../src/game/game.js';
import { inOrder } from '../../src/replies/kit/reply.js';
import { createDispatcher } from '../../src/slash/dispatch.js';
import { openStore } from '../../src/store/file/database.js';
import { storeOn } from '../../src/store/store.js';
import { PageDatabase } from '../../src/web/sqlite.js';
import { read } from './table.js';

let requests = 1453000000000000000n;

// `npm run test:page` plays the model's campaigns again, on the page's SQLite.
const pageSqlite = process.env.PAGE_SQLITE && (await loadSqlite());

function pageStore(path) {
  const db = new PageDatabase(pageSqlite);
  return { ...storeOn(db), close: () => writeFileSync(path, db.bytes()) };
}

export function localGame(path = ':memory:') {
  const store = pageSqlite ? pageStore(path) : openStore(path);
  const game = openGame(store, () => Buffer.alloc(32, 7));
  const faults = [];
  let messages = 0;
  const dispatcher = createDispatcher(commands, game, pino({ level: 'error' }, { write: (line) => faults.push(line) }));
  const seatOf = (who) => ({
    roles: [],
    moderator: false,
    privateThread: false,
    direct: false,
    request: String(++requests),
    ...who,
  });

  /** A message as Discord would be sent it, then its follow-ups. */
  function shown(reply) {
    if (faults.length > 0) throw new Error(faults[0]);
    if (reply.kind !== 'message') return reply;
    const { body, files = [] } = payloadOf(reply);
    const seen = read({ ...body, files, flags: reply.private ? 64 : 0 });
    return {
      ...seen,
      refused: reply.refused,
      replaces: reply.replaces,
      followUps: reply.followUp ? [shown(reply.followUp)].flatMap((next) => [next, ...next.followUps]) : [],
    };
  }
  /** As the bot does once Discord has given a message its id. */
  function keep(seat, { live, replaces }) {
    const sent = { message: String(++messages), channel: seat.channel, parent: seat.parent, mayEmbed: true };
    if (live?.kind === 'call' && !replaces) game.trackCard(seat, live.call, sent, '');
    if (live?.kind === 'entry' && !replaces) game.trackEntries([{ ...sent, ...live }]);
  }

  async function ask(who, request) {
    const seat = seatOf(who);
    const posts = [];
    async function post(place, message) {
      keep({ ...seat, parent: undefined, ...place }, message);
      return posts.push({ ...shown(message), channel: place.channel }) > 0;
    }
    const reply = await dispatcher.answer({ values: {}, ...request, seat, post });
    if (reply.kind === 'message') for (const message of inOrder(reply)) keep(seat, message);
    return { ...shown(reply), posts };
  }

  return {
    store,
    game,
    seatOf,
    run: (who, name, values = {}) => ask(who, { kind: 'command', name, values }),
    press: (who, id, values = {}, choice = undefined, tap = {}) =>
      ask(who, { kind: 'press', id, values, choice, ...tap }),
    complete: (who, name, focused, values = {}) => ask(who, { kind: 'complete', name, focused, values }),
  };
}

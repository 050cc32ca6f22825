// The game behind its dispatcher, in this process: for tests that play thousands of moves or look inside the file.
import { writeFileSync } from 'node:fs';
import { pino } from 'pino';
import loadSqlite from 'sql.js';
import { commands } from '../../commands/index.js';
import { payloadOf } from '../../src/discord/payloads.js';
import { openGame } from '../../src/game/game.js';
import { withFollowUps } from '../../src/replies/kit/reply.js';
import { createDispatcher } from '../../src/slash/dispatch/dispatch.js';
import { LiveMessages, sentAt } from '../../src/slash/live-messages/live-messages.js';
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
  const log = pino({ level: 'error' }, { write: (line) => faults.push(line) });
  const dispatcher = createDispatcher(commands, game, log);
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
  /** Every message that has been sent, by its id, as it now stands. */
  const messages = new Map();
  const stale = new Set();
  const edits = [];
  async function edit(id, content) {
    edits.push(Object.assign(messages.get(id), shown(content), { isPrivate: messages.get(id).isPrivate }));
    return { kind: 'done' };
  }
  const live = new LiveMessages(game, (_, id, content) => edit(id, content), log);
  game.afterCommit((event) => stale.add(live.tableToEdit(event)));

  /** As the bot does once Discord has given a message its id. */
  async function keep(origin, message, replaced = undefined) {
    const id = replaced ?? String(messages.size + 1);
    const { user, channel } = origin.seat;
    messages.set(id, { ...shown(message), isPrivate: message.private === true, id, user, channel });
    const privateEditor = () => ({ edit: (content) => edit(id, content), until: Number.POSITIVE_INFINITY });
    stale.add(await live.sent(origin, message, { findId: async () => id, privateEditor }));
    live.saveEntryMessages();
    return id;
  }

  async function ask(who, asked) {
    const request = { values: {}, ...asked, seat: seatOf(who) };
    const posts = [];
    const post = async (place, message) => posts.push(messages.get(await keep(sentAt(place, request), message))) > 0;
    const reply = await dispatcher.answer({ ...request, post });
    if (reply.kind !== 'message') return { ...reply, posts };
    live.aboutToSend(request, reply);
    const ids = [];
    for (const message of withFollowUps(reply))
      ids.push(await keep(request, message, message.replaces ? request.message : undefined));
    return { ...shown(reply), id: ids[0], posts };
  }

  /** Makes the edits that the bot would have made by now, and returns the messages that they changed. */
  async function catchUp() {
    for (const table of stale) if (table !== undefined) await live.editAll(table, 0);
    stale.clear();
    return edits.splice(0);
  }

  return {
    store,
    game,
    seatOf,
    messages,
    catchUp,
    run: (who, name, values = {}) => ask(who, { kind: 'command', name, values }),
    press: (who, id, values = {}, choice = undefined, tap = {}) =>
      ask(who, { kind: 'press', id, values, choice, ...tap }),
    complete: (who, name, focused, values = {}) => ask(who, { kind: 'complete', name, focused, values }),
  };
}

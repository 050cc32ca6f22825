import { pino } from 'pino';
import { commands } from '../../dist/commands/index.js';
import { openGame } from '../../dist/src/game/game.js';
import { seatFor } from '../../dist/src/local/seats.js';
import { batchRequests } from '../../dist/src/slash/dispatch/batch.js';
import { createDispatcher } from '../../dist/src/slash/dispatch/dispatch.js';
import { LiveMessages } from '../../dist/src/slash/live-messages/live-messages.js';
import { openDatabase } from '../../dist/src/store/file/database.js';
import { storeOn } from '../../dist/src/store/store.js';

/** Returns the SQL of a repeat cast that drains a die, with the noting of its message and without BEGIN and COMMIT. */
export async function statementsOfARepeatCast(values) {
  const db = openDatabase(':memory:');
  let run = [];
  const prepare = db.prepare.bind(db);
  db.prepare = (sql) => {
    const statement = prepare(sql);
    for (const method of ['run', 'get', 'all']) {
      const original = statement[method].bind(statement);
      statement[method] = (...params) => run.push(sql) && original(...params);
    }
    return statement;
  };
  const game = openGame(storeOn(db));
  const log = pino({ level: 'silent' });
  const dispatcher = createDispatcher(commands, game, log, { inTurn: batchRequests(game) });
  const live = new LiveMessages(game, undefined, log);
  await dispatcher.answer({ kind: 'command', seat: seatFor('GM', '1'), name: 'scenario start', values: { name: 'A' } });
  await dispatcher.answer({
    kind: 'command',
    seat: seatFor('GM', '0'),
    name: 'table rules',
    values: { magic: 'dice' },
  });
  for (let id = 2; ; id++) {
    run = [];
    const request = { kind: 'command', seat: seatFor('Sam', String(id)), name: 'cast', values };
    await live.sent(request, await dispatcher.answer(request), { findId: async () => String(id) });
    live.saveEntryMessages();
    if (id > 2 && run.some((sql) => sql.includes('INTO reservoirs'))) return run;
  }
}

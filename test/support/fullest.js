// A table at every limit, or past them, written as database version 2 would have stored it.

import Database from 'better-sqlite3';
import { packDesign, readDesign } from '../../dist/src/engine/points/design.js';
import { APPLICATION_ID } from '../../dist/src/store/connection.js';
import { V1 } from '../../dist/src/store/migrations/v1.js';
import { V2 } from '../../dist/src/store/migrations/v2.js';
import { LIMITS } from '../../dist/src/text/limits.js';

export const SERVER = '800000000000000000';
export const channelId = (number) => String(710000000000000000n + BigInt(number));
/** User 1 is a GM, whose characters are NPCs. Player N is user N, and has the Nth hundred of the characters. */
export const userId = (number) => String(610000000000000000n + BigInt(number));
/** As long as a name may be, in a script that takes three bytes a letter and all of `fold`'s work. */
export const nameOf = (number) => `${'魔'.repeat(LIMITS.name - 6)}${String(number).padStart(6, '0')}`;

const DAMAGING = packDesign(readDesign({ type: 'creation', range: 'touch', duration: '1 hour', damage: 100 }));

export const AT_THE_LIMITS = {
  characters: LIMITS.charactersATable,
  effects: LIMITS.effectsATable,
  scenarios: LIMITS.scenarios,
  spells: LIMITS.spells,
  casts: 20_000,
  rests: 200,
  otherTables: 5000,
};
export const PAST_THE_LIMITS = { ...AT_THE_LIMITS, characters: 3000, effects: 30_010, scenarios: 20_500 };

/**
 * Scenario 1 runs, with every character drained. Its journal has `casts` casts, then `rests` rests of everyone that were
 * each undone. Even spells are open and learned, and odd ones hidden, but for spell 3, which like spell 1 has a price.
 * Channel 2 is a screen. User 2 also has a character and a board at each of `otherTables`. Character 2 has an empty
 * reservoir and no effects of its own, so that it can roll a single die, which backfires one time in six.
 */
export function writeFullest(path, { characters, effects, scenarios, spells, casts, rests, otherTables }) {
  const db = new Database(path);
  db.exec(`PRAGMA foreign_keys = OFF; PRAGMA page_size = 2048; PRAGMA cache_size = -300000; ${V1}; ${V2};
    PRAGMA journal_mode = WAL; PRAGMA user_version = 2; PRAGMA application_id = ${APPLICATION_ID}`);
  db.function('name', nameOf).function('user', userId).function('channel', channelId);
  const each = (count, insert) =>
    db.exec(`WITH RECURSIVE n(i) AS (SELECT 1 WHERE ${count} > 0 UNION ALL SELECT i + 1 FROM n WHERE i < ${count})
      INSERT INTO ${insert} FROM n`);
  const text = (length) => `'${'語'.repeat(length)}'`;
  const players = Math.max(2, Math.ceil(characters / LIMITS.characters));
  const ownerOf = (character) => `((${character}) - 1) / ${LIMITS.characters} + 1`;
  const caster = `(i - 1) % ${characters} + 1`;
  const spell = `(i % ${spells / 2} + 1) * 2`;
  const ENTRY = 'entries (scenario, number, kind, request, at, player, secret, open_seat, dice';

  db.exec('BEGIN');
  each(1 + otherTables, 'tables SELECT i, channel(iif(i = 1, 1, 100 + i)), NULL');
  each(LIMITS.channels, `channels SELECT channel(i), 1, '${SERVER}', i = 2`);
  each(LIMITS.gms, "gms SELECT 1, iif(i < 50, 'user', 'role'), user(iif(i = 1, 1, 1000 + i)), 0");
  each(players, `players SELECT i, 1, user(i), ${text(32)}, NULL`);
  each(
    scenarios,
    `scenarios SELECT i, 1, name(i), name(i), iif(i = 1, 'running', iif(i % 2, 'ended', 'paused')), randomblob(32), 1`,
  );
  each(
    characters,
    `characters SELECT i, ${ownerOf('i')}, name(i), name(i), iif(i = 2, 1, 50), 50, 100000, NULL, ${ownerOf('i')} = 1, 1, 0`,
  );
  each(characters, 'reservoirs SELECT i, 1, 1, 0');
  each(
    spells,
    `spells SELECT i, 1, name(i), name(i), 5, iif(i IN (1, 3), '${DAMAGING}', NULL), i % 2 AND i <> 3, i || ${text(LIMITS.description - 4)}`,
  );
  db.exec('INSERT INTO learned SELECT c.id, s.id FROM characters c, spells s WHERE c.player = 2 AND s.id % 2 = 0');
  each(
    LIMITS.requests,
    `proposals (player, name, key, level, description)
    SELECT (i - 1) % ${players - 1} + 2, name(100000 + i), name(100000 + i), 1, ${text(LIMITS.description)}`,
  );
  // The first ten are on everyone. Then come user 2's characters, so that a player's cast is under the most.
  const bearer = `nullif((i - 1) / ${LIMITS.effects}, 0)`;
  each(
    effects,
    `effects SELECT i, 1, (${bearer} + ${LIMITS.characters - 1}) % ${characters} + 1, name(i), name(i), 2, 100, 0`,
  );
  db.exec('DELETE FROM effects WHERE character = 2');
  each(
    casts,
    `${ENTRY}, level, spell, spell_id, description, note)
    SELECT 1, i, 'cast', i, 0, ${ownerOf(caster)}, 0, 0, printf('%.*c', 50, '1'), 5, name(${spell}), ${spell},
      iif(i > ${casts - 300}, ${text(LIMITS.description)}, ''), ${text(LIMITS.note)}`,
  );
  each(
    casts,
    `changes SELECT i, ${caster}, 0, 50, 50, 100000, i > ${characters}, i <= ${characters}, 0, 0, ${ownerOf(caster)}`,
  );
  each(
    rests * 2,
    `${ENTRY}, undone, undoes)
    SELECT 1, ${casts} + i, iif(i % 2, 'rest', 'undo'), ${casts} + i, 0, 1, 0, 0, '', i % 2, iif(i % 2, NULL, ${casts} + i - 1)`,
  );
  db.exec(`INSERT INTO changes SELECT e.id, c.id, c.npc, 50, 50, 100000, e.undone, iif(e.undone, -1, 1), 0, 0, c.player
    FROM entries e, characters c WHERE e.kind <> 'cast'`);

  each(otherTables, `channels SELECT channel(101 + i), 1 + i, '${SERVER}', 0`);
  each(otherTables, `players SELECT ${players} + i, 1 + i, user(2), ${text(32)}, NULL`);
  each(
    otherTables,
    `characters SELECT ${characters} + i, ${players} + i, 'Leaver', 'leaver', 5, 4, NULL, NULL, 0, 1, 0`,
  );
  each(otherTables, "boards SELECT 1 + i, 0, channel(101 + i), NULL, i, 'drawn', 0");
  db.exec('COMMIT').close();
  return path;
}

/**
 * Adds what version 2 could not hold, once the file is migrated. Every cast is of a spell in force, those of the second
 * ten for each character hidden ones, and as many effects as a table may have are timed. The backfire table and the named stats are full.
 */
export function addTime(path, { characters, spells }) {
  const db = new Database(path);
  const round = `(id - 1) / ${characters}`;
  const isHidden = `(${round} >= ${LIMITS.spellsInForce})`;
  db.exec(`
    UPDATE entries SET lasts = 31536000, hidden_spell = ${isHidden},
      spell_id = ((id + ${round}) % ${spells / 2 - 2} + 2) * 2 + ${isHidden} WHERE kind = 'cast';
    INSERT INTO in_force SELECT id, 1, character, NOT hidden_spell, id * 100, NULL, iif(character % 2, NULL, character % 3 + 1)
      FROM entries JOIN changes ON entry = id WHERE lasts;
    UPDATE entries SET target = (SELECT target FROM in_force WHERE entry = id) WHERE lasts;
    UPDATE effects SET tests = 1, ends = id * 1000 WHERE id <= ${LIMITS.effectsATable};
    INSERT INTO stats SELECT c.id, s.key, s.name, 100, 1 FROM characters c, spells s
    WHERE c.id <= ${characters} AND s.id - c.id BETWEEN 1 AND ${LIMITS.namedStats};
    INSERT INTO backfire_tables VALUES (1, 1);
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${LIMITS.backfires})
    INSERT INTO backfires SELECT 1, i, i, i, printf('%0${LIMITS.backfire}d', i) FROM n`);
  db.close();
}

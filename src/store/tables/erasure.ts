// This file erases a user in short steps, because a journal can be any length. It erases their names at each table
// first, and then the text that they wrote.

import { ERASE_CHARACTER_SQL } from '../characters/characters.js';
import type { Connection } from '../connection.js';
import { defineFold } from '../connection.js';
import { UPLOADS_KEPT_MS } from '../imports/uploads.js';
import { WATCHED_MESSAGES } from '../live-messages/live-messages.js';

const ENTRIES_A_STEP = 100;

// These statements start an erasure. A GM, or a user in a direct message, may have no player row yet, so one is added.
const BEGIN = [
  `INSERT OR IGNORE INTO players (table_id, user, name)
     SELECT table_id, @user, 'Player' FROM gms WHERE kind = 'user' AND id = @user
     UNION SELECT id, @user, 'Player' FROM tables WHERE direct_with = @user`,
  'INSERT OR IGNORE INTO erasures (player) SELECT id FROM players WHERE user = @user',
  'DELETE FROM missed WHERE user = @user',
];

const CHARACTERS = 'SELECT id FROM characters WHERE player = @player AND key IS NOT NULL';

/**
 * Returns the statements that close the tables that `which` selects. A closed table has no home channel, which tells
 * the sweep to erase everything in it.
 */
function closing(which: string): string[] {
  return [
    ...['channels', 'gms'].map((name) => `DELETE FROM ${name} WHERE table_id IN (${which})`),
    `DELETE FROM ${WATCHED_MESSAGES} WHERE watched AND table_id IN (${which})`,
    `UPDATE tables SET home = NULL, direct_with = NULL WHERE id IN (${which})`,
  ];
}

const AT_EACH_TABLE = [
  "DELETE FROM gms WHERE table_id = @table AND kind = 'user' AND id = @user",
  // Drafts from database version 2 have only the character's typed name, so they are matched by name too.
  `DELETE FROM drafts WHERE player IN (SELECT id FROM players WHERE table_id = @table) AND (
     @player IN (player, for_player) OR character_id IN (SELECT id FROM characters WHERE player = @player)
     OR (character_id IS NULL AND fold(character) IN (SELECT key FROM characters WHERE player = @player))
    OR EXISTS (SELECT 1 FROM characters c WHERE c.player = @player AND (c.id = target_id OR c.key = fold(coalesce(target, '')))))`,
  `UPDATE calls SET closed = 1, note = NULL, stat = NULL, spell = iif(spell_id IS NULL, NULL, spell)
    WHERE table_id = @table AND @player IN (player, for_player)`,
  // A party call's note may name a character, whether or not its player was called.
  `UPDATE calls SET note = NULL WHERE table_id = @table AND note IS NOT NULL AND (
     EXISTS (SELECT 1 FROM called WHERE call = calls.id AND player = @player)
     OR EXISTS (SELECT 1 FROM characters WHERE player = @player AND instr(fold(note), key)))`,
  'DELETE FROM proposals WHERE player = @player',
  // This ends an import that is under way too. The sweep deletes the files, which may be megabytes.
  'UPDATE uploads SET at = 0 WHERE player = @player',
  `DELETE FROM effects WHERE character IN (${CHARACTERS})`,
  `DELETE FROM stats WHERE character IN (${CHARACTERS})`,
  `UPDATE characters SET ${ERASE_CHARACTER_SQL} WHERE id IN (${CHARACTERS})`,
  'UPDATE players SET user = NULL, name = NULL, character = NULL WHERE id = @player',
  ...closing('SELECT id FROM tables WHERE id = @table AND direct_with = @user'),
];

const WHOLE_TABLE = [
  // The sweep works player by player, so a placeholder is added in case the table has none.
  'INSERT INTO players (table_id) VALUES (@table)',
  'INSERT OR REPLACE INTO erasures (player) SELECT id FROM players WHERE table_id = @table',
  `DELETE FROM missed WHERE EXISTS (
     SELECT 1 FROM entries e JOIN scenarios s ON s.id = e.scenario WHERE e.id = missed.entry AND s.table_id = @table)`,
  ...closing('@table'),
];

const SLICE = 'scenario = @scenario AND number BETWEEN @first AND @last';
// This SQL selects the entries whose text may name the player's characters, including a GM's notes and reasons from
// before the player owned them. What an earlier owner wrote on their own casts is not included.
const IS_ABOUT_PLAYER = `(player = @player OR EXISTS (
  SELECT 1 FROM changes x JOIN characters c ON c.id = x.character WHERE x.entry = entries.id AND NOT x.is_target
    AND (x.owner = @player OR (c.player = @player AND (entries.kind IN ('adjust', 'effect', 'character') OR entries.for_player IS NOT NULL)))))`;
const IN_EACH_SLICE = [
  // The name of a book spell belongs to the table and stays. A free label is the player's own text and is erased.
  `UPDATE entries SET note = NULL, target_label = NULL, spell = iif(description_text IS NULL, NULL, spell)
   WHERE ${SLICE} AND (note IS NOT NULL OR target_label IS NOT NULL OR (description_text IS NULL AND spell IS NOT NULL)) AND ${IS_ABOUT_PLAYER}`,
  // Someone else's note may name the character that it was aimed at.
  `UPDATE entries SET note = NULL WHERE ${SLICE} AND note IS NOT NULL AND target IN (SELECT id FROM characters WHERE player = @player)`,
  `UPDATE entries SET test = json_remove(test, '$.stat') WHERE ${SLICE} AND test IS NOT NULL AND ${IS_ABOUT_PLAYER}`,
  `UPDATE entries SET detail = json_remove(detail, '$.name', '$.slot', '$.named')
   WHERE ${SLICE} AND detail IS NOT NULL AND kind <> 'adjust' AND ${IS_ABOUT_PLAYER}`,
  `UPDATE entries SET narration = NULL, narrator = NULL WHERE ${SLICE} AND narrator = @player`,
];

const DELETE_SLICE = [
  `DELETE FROM live_messages WHERE kind = 'entry' AND subject IN (SELECT id FROM entries WHERE ${SLICE})`,
  `DELETE FROM entries WHERE ${SLICE}`,
];
const DELETE_SCENARIO = [
  "DELETE FROM live_messages WHERE kind = 'call' AND subject IN (SELECT id FROM calls WHERE scenario = ?)",
  'DELETE FROM scenarios WHERE id = ?',
];

/** A user as one table knows them. */
interface Player {
  readonly player: number;
  readonly table: number;
  readonly user: string | null;
}

export function erasureQueries(db: Connection) {
  defineFold(db);
  const atEachTable = AT_EACH_TABLE.map((sql) => db.prepare<Player>(sql));
  const eraseNames = (player: Player): number => atEachTable.reduce((rows, step) => rows + step.run(player).changes, 0);
  return {
    /** Marks the user for erasure at every table that knows them. */
    begin(user: string): void {
      for (const step of BEGIN) db.prepare(step).run({ user });
    },
    everyone: db
      .prepare<[], string>(`
        SELECT user FROM players WHERE user IS NOT NULL UNION SELECT id FROM gms WHERE kind = 'user'
        UNION SELECT direct_with FROM tables WHERE direct_with IS NOT NULL`)
      .pluck(),
    nextOf: db.prepare<[user: string], Player>(
      'SELECT id AS player, table_id AS "table", user FROM players WHERE user = ?',
    ),
    /** Erases a player's id, names and characters from one table, and returns the number of rows changed. */
    eraseNames,
    /** Erases every id and name at a table. The sweep deletes the rest of it later. */
    eraseTable(table: number): void {
      for (const step of WHOLE_TABLE) db.prepare(step).run({ table });
      const players = db.prepare<[table: number], Player>(
        'SELECT id AS player, table_id AS "table", user FROM players WHERE table_id = ?',
      );
      for (const player of players.all(table)) eraseNames(player);
    },
  };
}

/**
 * Yields the players who are waiting to be erased. They are fetched one at a time, because other moves run in between.
 */
function* leavers(db: Connection): Generator<Player> {
  const after = db.prepare<[player: number], Player>(`
    SELECT x.player, p.table_id AS "table", p.user FROM erasures x JOIN players p ON p.id = x.player
    WHERE x.player > ? AND NOT x.swept ORDER BY x.player`);
  for (let leaver = after.get(0); leaver; leaver = after.get(leaver.player)) yield leaver;
}

/** Does all pending erasure, names first, yielding after each step. Each step is short and safe to repeat. */
export function* erasureSteps(db: Connection, onNamesErased: (table: number) => void): Generator<void> {
  const { eraseNames } = erasureQueries(db);
  for (const leaver of leavers(db)) {
    if (leaver.user !== null) {
      eraseNames(leaver);
      onNamesErased(leaver.table);
    }
    yield;
  }
  // A player who asked for erasure after the loop above is left for the next sweep.
  for (const leaver of leavers(db)) if (leaver.user === null) yield* eraseWords(db, leaver);
  const deleteAnUpload = db.prepare('DELETE FROM uploads WHERE id = (SELECT id FROM uploads WHERE at < ?)');
  while (deleteAnUpload.run(Date.now() - UPLOADS_KEPT_MS).changes > 0) yield;
}

/** Deletes the rows of the SQL table `name` whose `column` is `id`, a few at a time. */
function* deleteInSteps(db: Connection, name: string, column: string, id: number): Generator<void> {
  const some = db.prepare(
    `DELETE FROM ${name} WHERE rowid IN (SELECT rowid FROM ${name} WHERE ${column} = ? LIMIT 20)`,
  );
  while (some.run(id).changes > 0) yield;
}

/** Deletes what is left of a closed table once its journals have gone. */
function* eraseRestOfTable(db: Connection, table: number): Generator<void> {
  for (const name of ['effects', 'spells', 'texts']) yield* deleteInSteps(db, name, 'table_id', table);
  const list = db
    .prepare<[table: number], number>('SELECT id FROM backfire_tables WHERE table_id = ?')
    .pluck()
    .get(table);
  if (list !== undefined) yield* deleteInSteps(db, 'backfires', 'list', list);
  db.prepare('DELETE FROM backfire_tables WHERE table_id = ?').run(table);
  db.prepare("DELETE FROM live_messages WHERE kind = 'board' AND subject IN (0, 1) AND table_id = ?").run(table);
}

function* eraseWords(db: Connection, { player, table }: Player): Generator<void> {
  // A closed table is deleted entirely. It was the user's direct message, or its server is gone.
  const isClosed = db.prepare('SELECT 1 FROM tables WHERE id = ? AND home IS NULL').get(table) !== undefined;
  const characters = db.prepare<[player: number], number>('SELECT id FROM characters WHERE player = ?').pluck();
  for (const character of characters.all(player)) {
    db.prepare('DELETE FROM learned WHERE character = ?').run(character);
    yield;
  }

  const scenarios = db.prepare<[table: number], number>('SELECT id FROM scenarios WHERE table_id = ?').pluck();
  const lengthOf = db
    .prepare<[scenario: number], number | null>('SELECT max(number) FROM entries WHERE scenario = ?')
    .pluck();
  const steps = (isClosed ? DELETE_SLICE : IN_EACH_SLICE).map((sql) => db.prepare(sql));
  for (const scenario of scenarios.all(table)) {
    const length = lengthOf.get(scenario) ?? 0;
    for (let first = 1; first <= length; first += ENTRIES_A_STEP) {
      for (const step of steps) step.run({ player, scenario, first, last: first + ENTRIES_A_STEP - 1 });
      yield;
    }
    for (const step of isClosed ? DELETE_SCENARIO : []) db.prepare(step).run(scenario);
    yield;
  }

  if (isClosed) yield* eraseRestOfTable(db, table);
  db.prepare('UPDATE erasures SET swept = 1 WHERE player = ?').run(player);
  yield;
}

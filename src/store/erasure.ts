// Erasing a user: who they were at once, then their words a few at a time, since a journal can be any length.
import { fold } from '../text/names.js';
import { NAMELESS } from './characters.js';
import type { Connection, Flag } from './connection.js';

const PLAYERS = 'SELECT id FROM players WHERE user = @user';
const CHARACTERS = `SELECT id FROM characters WHERE player IN (${PLAYERS})`;
const DIRECT = 'SELECT id FROM tables WHERE direct_with = @user';
const ENTRIES_A_STEP = 1000;

// In this order: most find the user through `players`.
const AT_ONCE = [
  `INSERT OR IGNORE INTO erasures (player) ${PLAYERS}`,
  "DELETE FROM gms WHERE kind = 'user' AND id = @user",
  'DELETE FROM missed WHERE user = @user',
  `DELETE FROM drafts WHERE player IN (${PLAYERS}) OR for_player IN (${PLAYERS}) OR character_id IN (${CHARACTERS})`,
  // Version 2 kept only the name that was typed.
  `DELETE FROM drafts WHERE character_id IS NULL AND EXISTS (
     SELECT 1 FROM characters c JOIN players p ON p.id = c.player JOIN players asker ON asker.table_id = p.table_id
     WHERE p.user = @user AND asker.id = drafts.player AND c.key = fold(drafts.character))`,
  `DELETE FROM proposals WHERE player IN (${PLAYERS})`,
  `DELETE FROM learned WHERE character IN (${CHARACTERS})`,
  `DELETE FROM effects WHERE character IN (${CHARACTERS})`,
  `UPDATE characters SET ${NAMELESS} WHERE player IN (${PLAYERS})`,
  'UPDATE players SET user = NULL, name = NULL, character = NULL WHERE user = @user',
  `DELETE FROM boards WHERE table_id IN (${DIRECT})`,
  `DELETE FROM channels WHERE table_id IN (${DIRECT})`,
  'UPDATE tables SET home = NULL, direct_with = NULL WHERE direct_with = @user',
];

const SLICE = 'scenario = @scenario AND number BETWEEN @first AND @last';
// A GM's note on a cast for their character, or reason for adjusting it, may well name it, even from before it was
// theirs. What an earlier owner wrote on casts of their own stays that player's.
const IS_ABOUT_PLAYER = `(player = @player OR EXISTS (
  SELECT 1 FROM changes x JOIN characters c ON c.id = x.character WHERE x.entry = entries.id
    AND (x.owner = @player OR (c.player = @player AND (entries.kind = 'adjust' OR entries.for_player IS NOT NULL)))))`;
const IN_EACH_SLICE = [
  // A spell from the book is the table's text; a label is the player's.
  `UPDATE entries SET note = NULL, spell = iif(description IS NULL, NULL, spell)
   WHERE ${SLICE} AND (note IS NOT NULL OR (description IS NULL AND spell IS NOT NULL)) AND ${IS_ABOUT_PLAYER}`,
  `UPDATE entries SET narration = NULL, narrator = NULL WHERE ${SLICE} AND narrator = @player`,
];

export function erasureQueries(db: Connection) {
  db.function('fold', (name) => (typeof name === 'string' ? fold(name) : null));
  return {
    /** Every table that knows of the user. */
    tablesOf: db
      .prepare<{ user: string }, number>(`
        SELECT table_id FROM players WHERE user = @user
        UNION SELECT table_id FROM gms WHERE kind = 'user' AND id = @user UNION ${DIRECT}`)
      .pluck(),
    erase(user: string): void {
      for (const step of AT_ONCE) db.prepare(step).run({ user });
    },
  };
}

interface Leaver {
  readonly player: number;
  readonly table: number;
  /** The table was their direct message, so all of it goes. */
  readonly isOwnTable: Flag;
}

/** Takes forgotten players' words out of the journals. Each step is short, and safe to take twice. */
export function* sweep(db: Connection): Generator<void> {
  const next = db.prepare<[], Leaver>(`
    SELECT x.player, t.id AS "table", t.home IS NULL AS isOwnTable
    FROM erasures x JOIN players p ON p.id = x.player JOIN tables t ON t.id = p.table_id WHERE NOT x.swept`);
  const scenarios = db.prepare<[table: number], { scenario: number; length: number | null }>(
    'SELECT id AS scenario, (SELECT max(number) FROM entries WHERE scenario = s.id) AS length FROM scenarios s WHERE table_id = ?',
  );
  const blanking = IN_EACH_SLICE.map((sql) => db.prepare(sql));
  const deleting = [db.prepare(`DELETE FROM entries WHERE ${SLICE}`)];

  for (let leaver = next.get(); leaver; leaver = next.get()) {
    const { player, table, isOwnTable } = leaver;
    for (const { scenario, length } of scenarios.all(table)) {
      for (let first = 1; first <= (length ?? 0); first += ENTRIES_A_STEP) {
        for (const step of isOwnTable ? deleting : blanking) {
          step.run({ player, scenario, first, last: first + ENTRIES_A_STEP - 1 });
        }
        yield;
      }
      if (isOwnTable) db.prepare('DELETE FROM scenarios WHERE id = ?').run(scenario);
      yield;
    }
    for (const name of isOwnTable ? ['spells', 'texts'] : []) {
      const some = db.prepare(`DELETE FROM ${name} WHERE id IN (SELECT id FROM ${name} WHERE table_id = ? LIMIT 20)`);
      while (some.run(table).changes > 0) yield;
    }
    db.prepare('UPDATE erasures SET swept = 1 WHERE player = ?').run(player);
    yield;
  }
}

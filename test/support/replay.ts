import Database from 'better-sqlite3';

/** Stored drain beside a replay of the journal, both without the characters that are untouched. */
export function drainAndReplay(path) {
  const db = new Database(path, { readonly: true });
  try {
    const rows = (sql) =>
      db.prepare(`SELECT * FROM (${sql}) WHERE drain OR spent OR damage ORDER BY scenario, character`).all();
    const replay = (filter) =>
      rows(`SELECT scenario, character, sum(drain) AS drain, sum(spent) AS spent, sum(changes.damage) AS damage
            FROM changes JOIN entries ON entries.id = changes.entry WHERE ${filter} GROUP BY scenario, character`);
    return {
      stored: rows('SELECT scenario, character, drain, spent, damage FROM reservoirs'),
      ofEveryEntry: replay('true'),
      ofThoseThatStand: replay("NOT undone AND kind <> 'undo'"),
      integrity: db.pragma('integrity_check', { simple: true }),
      brokenKeys: db.pragma('foreign_key_check'),
    };
  } finally {
    db.close();
  }
}

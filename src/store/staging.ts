// A campaign on its way in, under a table of its own.

import type { Connection } from './connection.js';

interface Move {
  readonly from: number;
  readonly to: number;
}

/** The name of a player with no user, whose characters wait to be claimed. */
const UNCLAIMED = 'no player';

export function stagingQueries(db: Connection) {
  const moves = ['scenarios', 'spells', 'effects', 'players'].map((name) =>
    db.prepare<Move>(`UPDATE ${name} SET table_id = @to WHERE table_id = @from`),
  );
  return {
    begin: db.prepare<[at: number]>('INSERT INTO tables (staged_at) VALUES (?)'),
    isLive: db.prepare<[id: number, since: number], unknown>('SELECT 1 FROM tables WHERE id = ? AND staged_at > ?'),
    abandon: db.prepare<[id: number]>('UPDATE tables SET staged_at = 0 WHERE id = ?'),
    addOwner: db.prepare<[table: number]>(`INSERT INTO players (table_id, name) VALUES (?, '${UNCLAIMED}')`),
    /** A character that would stand beside one of its name that is unclaimed, or is that player's. */
    characterClash: db
      .prepare<Move & { player: number }, string>(`
        SELECT c.name FROM players p JOIN characters c ON c.player = p.id
        CROSS JOIN players o ON o.table_id = @to AND (o.user IS NULL OR o.id = @player)
        CROSS JOIN characters other ON other.player = o.id AND other.key = c.key WHERE p.table_id = @from`)
      .pluck(),
    spellClash: db.prepare<Move, unknown>(
      'SELECT 1 FROM spells s CROSS JOIN spells other ON other.table_id = @to AND other.key = s.key WHERE s.table_id = @from',
    ),
    giveNpcs: db.prepare<Move>('UPDATE characters SET player = @to WHERE player = @from AND npc'),
    moveAll(move: Move): void {
      for (const step of moves) step.run(move);
    },
  };
}

import type { BoardRow } from './boards.js';
import type { Connection, Flag } from './connection.js';

export interface PostedRow {
  readonly entry: number;
  readonly channel: string;
  readonly message: string;
  readonly opened: Flag;
}

export interface CardRow extends Omit<BoardRow, 'inRoom'> {
  readonly entry: number | null;
  readonly call: number | null;
  readonly opened: Flag | null;
}

export function cardQueries(db: Connection) {
  return {
    /** Its entry may have been erased by now. */
    notePosted: db.prepare<PostedRow>(
      'INSERT OR REPLACE INTO posted SELECT id, @channel, @message, @opened FROM entries WHERE id = @entry',
    ),
    /** Gives the table, if the entry is undone and its message is known. */
    addIfUndone: db
      .prepare<[entry: number], number>(`
        INSERT OR IGNORE INTO cards (table_id, message, channel, entry)
        SELECT s.table_id, m.message, m.channel, e.id
        FROM entries e JOIN posted m ON m.entry = e.id JOIN scenarios s ON s.id = e.scenario WHERE e.id = ? AND e.undone
        RETURNING table_id`)
      .pluck(),
    addForCall: db.prepare<
      [table: number, card: Pick<CardRow, 'message' | 'channel' | 'parent' | 'call' | 'shown' | 'mayEmbed'>]
    >(`
      INSERT OR REPLACE INTO cards (table_id, message, channel, parent, call, shown, may_embed)
      VALUES (?, @message, @channel, @parent, @call, @shown, @mayEmbed)`),
    setShownOfCall: db.prepare<[shown: string, table: number, call: number]>(
      'UPDATE cards SET shown = ? WHERE table_id = ? AND call = ?',
    ),
    at: db.prepare<[table: number], CardRow>(`
      SELECT c.channel, parent, c.message, shown, home, direct_with AS directWith, plain, may_embed AS mayEmbed, c.entry,
        c.call, m.opened
      FROM cards c JOIN tables t ON t.id = table_id LEFT JOIN posted m ON m.entry = c.entry WHERE table_id = ?`),
  };
}

import type { Connection, Flag } from './connection.js';

export interface BoardRow {
  readonly inRoom: Flag;
  readonly channel: string;
  readonly parent: string | null;
  readonly message: string;
  readonly shown: string;
  readonly home: string;
  readonly directWith: string | null;
  readonly plain: Flag;
  readonly mayEmbed: Flag;
}

export function boardQueries(db: Connection) {
  /** For a message, whether it is a board or a card. */
  function onEither<Params extends unknown[]>(sql: (name: string) => string): (...params: Params) => void {
    const statements = ['boards', 'cards'].map((name) => db.prepare(`${sql(name)} WHERE table_id = ? AND message = ?`));
    return (...params) => {
      for (const statement of statements) statement.run(...params);
    };
  }

  return {
    at: db.prepare<[table: number], BoardRow>(
      `SELECT in_room AS inRoom, channel, parent, message, shown, home, direct_with AS directWith, plain,
         may_embed AS mayEmbed
       FROM boards JOIN tables t ON t.id = table_id WHERE table_id = ?`,
    ),
    /** Cards are few and soon done with, so each is looked at again. */
    staleTables: db
      .prepare<[], number>('SELECT table_id FROM boards WHERE stale UNION SELECT table_id FROM cards')
      .pluck(),
    set: db.prepare<[table: number, board: Omit<BoardRow, 'home' | 'directWith' | 'plain'>]>(`
      INSERT OR REPLACE INTO boards (table_id, in_room, channel, parent, message, shown, may_embed, stale)
      VALUES (?, @inRoom, @channel, @parent, @message, @shown, @mayEmbed, 0)`),
    stopEmbedding: onEither<[table: number, message: string]>((name) => `UPDATE ${name} SET may_embed = 0`),
    setShown: onEither<[shown: string, table: number, message: string]>((name) => `UPDATE ${name} SET shown = ?`),
    setStale: db.prepare<{ table: number; stale: Flag }>(
      'UPDATE boards SET stale = @stale WHERE table_id = @table AND stale <> @stale',
    ),
    remove: onEither<[table: number, message: string]>((name) => `DELETE FROM ${name}`),
  };
}

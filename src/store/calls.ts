import type { Connection, Flag } from './connection.js';

export interface NewCall {
  readonly scenario: number;
  readonly player: number;
  readonly forPlayer: number | null;
  readonly character: number | null;
  readonly channel: string;
  readonly room: string | null;
  readonly level: number | null;
  readonly spellId: number | null;
  readonly spell: string | null;
  readonly stat: string | null;
  readonly against: number | null;
  readonly modifier: number | null;
  readonly note: string | null;
}

export interface CallRow extends NewCall {
  readonly id: number;
  readonly closed: Flag;
  readonly gmName: string | null;
}

export interface CalledRow {
  /** Null once they have left. */
  readonly user: string | null;
  readonly name: string | null;
  /** Their answer, if it stands. */
  readonly entry: number | null;
}

export function callQueries(db: Connection) {
  return {
    add: db.prepare<[table: number, call: NewCall]>(`
      INSERT INTO calls (table_id, scenario, player, for_player, character, channel, room, level, spell_id, spell, stat,
        against, modifier, note)
      VALUES (?, @scenario, @player, @forPlayer, @character, @channel, @room, @level, @spellId, @spell, @stat,
        @against, @modifier, @note)`),
    byId: db.prepare<[table: number, id: number], CallRow>(`
      SELECT c.*, c.for_player AS forPlayer, c.spell_id AS spellId, p.name AS gmName
      FROM calls c JOIN players p ON p.id = c.player WHERE c.table_id = ? AND c.id = ?`),
    close: db.prepare<[id: number]>('UPDATE calls SET closed = 1 WHERE id = ?'),
    closeAllBut: db.prepare<[table: number, newest: number]>(`
      UPDATE calls SET closed = 1 WHERE id IN (
        SELECT id FROM calls WHERE table_id = ? AND closed = 0 ORDER BY id DESC LIMIT -1 OFFSET ?)`),
    lines: db.prepare<[call: number], CalledRow>(`
      SELECT p.user, p.name, iif(e.undone, NULL, e.id) AS entry
      FROM called x JOIN players p ON p.id = x.player LEFT JOIN entries e ON e.id = x.entry
      WHERE x.call = ? ORDER BY x.player`),
    setLine: db.prepare<[call: number, player: number, entry: number | null]>(
      'INSERT OR REPLACE INTO called VALUES (?, ?, ?)',
    ),
    answeredWith: db
      .prepare<[call: number], number>(`
        SELECT character FROM called x JOIN entries e ON e.id = x.entry JOIN changes ON changes.entry = e.id
        WHERE x.call = ? AND NOT e.undone`)
      .pluck(),
    isAnswer: db.prepare<[entry: number], unknown>('SELECT 1 FROM called WHERE entry = ?'),
  };
}

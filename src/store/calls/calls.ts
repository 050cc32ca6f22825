import type { Connection, Flag } from '../connection.js';

export interface NewCall {
  readonly scenario: number;
  readonly player: number;
  readonly forPlayer: number | null;
  readonly character: number | null;
  /** This is the id of the private area in which the call was made, if it was made in one. */
  readonly privateArea: string | null;
  readonly mayMention: Flag;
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
  /** This is the player's user id. It is null once the player has been erased. */
  readonly user: string | null;
  readonly name: string | null;
  /** This is the character that was called. It is null if the player had no character at the time. */
  readonly character: number | null;
  /**
   * This is the entry with which the player answered. It is null if they have not answered, or the answer was undone.
   */
  readonly entry: number | null;
}

const CALLS = `
  SELECT c.*, c.private_area AS privateArea, c.for_player AS forPlayer, c.spell_id AS spellId, c.may_mention AS mayMention, p.name AS gmName
  FROM calls c JOIN players p ON p.id = c.player`;

export function callQueries(db: Connection) {
  return {
    add: db.prepare<[table: number, call: NewCall]>(`
      INSERT INTO calls (table_id, scenario, player, for_player, character, private_area, may_mention, level, spell_id, spell, stat,
        against, modifier, note, since)
      VALUES (?, @scenario, @player, @forPlayer, @character, @privateArea, @mayMention, @level, @spellId, @spell, @stat,
        @against, @modifier, @note, (SELECT coalesce(max(number), 0) FROM entries WHERE scenario = @scenario))`),
    byId: db.prepare<[table: number, id: number], CallRow>(`${CALLS} WHERE c.table_id = ? AND c.id = ?`),
    /**
     * Lists the open calls that an entry could answer, newest first. An entry that is undone, or that already answers a
     * call, has none.
     */
    openFor: db.prepare<[entry: number], CallRow>(`
      ${CALLS} JOIN entries e ON e.scenario = c.scenario
      WHERE e.id = ? AND c.closed = 0 AND c.since < e.number AND NOT e.undone
        AND NOT EXISTS (SELECT 1 FROM called x WHERE x.entry = e.id)
      ORDER BY c.id DESC`),
    openAt: db.prepare<[table: number], CallRow>(`${CALLS} WHERE c.table_id = ? AND c.closed = 0 ORDER BY c.id DESC`),
    close: db.prepare<[id: number]>('UPDATE calls SET closed = 1 WHERE id = ?'),
    closeAllBut: db.prepare<[table: number, newest: number]>(`
      UPDATE calls SET closed = 1 WHERE id IN (
        SELECT id FROM calls WHERE table_id = ? AND closed = 0 ORDER BY id DESC LIMIT -1 OFFSET ?)`),
    lines: db.prepare<[call: number], CalledRow>(`
      SELECT p.user, p.name, x.character, iif(e.undone, NULL, e.id) AS entry
      FROM called x JOIN players p ON p.id = x.player LEFT JOIN entries e ON e.id = x.entry
      WHERE x.call = ? ORDER BY x.player`),
    setLine: db.prepare<[call: number, player: number, character: number | null, entry: number | null]>(
      'INSERT OR REPLACE INTO called (call, player, character, entry) VALUES (?, ?, ?, ?)',
    ),
    /** Points a player's place in each open call at another of their characters, unless the GM chose the character. */
    switchCharacter: db.prepare<[character: number, player: number, table: number]>(`
      UPDATE called SET character = ? WHERE player = ? AND call IN (
        SELECT id FROM calls WHERE table_id = ? AND closed = 0 AND character IS NULL)`),
    answeredWith: db
      .prepare<[call: number], number>(`
        SELECT changes.character FROM called x JOIN entries e ON e.id = x.entry JOIN changes ON changes.entry = e.id AND NOT is_target
        WHERE x.call = ? AND NOT e.undone`)
      .pluck(),
    answeredBy: db.prepare<[entry: number], number>('SELECT call FROM called WHERE entry = ?').pluck(),
  };
}

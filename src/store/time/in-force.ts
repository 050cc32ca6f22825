import type { Connection, Flag } from '../connection.js';
import type { EntryRow } from '../journal/journal.js';
import { ENTRY_SECRECY_COLUMNS, type EntrySecrecy, JOIN_ENTRY_PLAYERS } from '../journal/journal.js';

/** A spell in force, identified by the entry that cast it. */
export interface InForceRow extends EntrySecrecy, Pick<EntryRow, 'target' | 'targetLabel'> {
  readonly character: number;
  /** This is the number of seconds left. At zero or below, the spell has run out. */
  readonly left: number;
}

interface NewInForce {
  readonly entry: number;
  readonly scenario: number;
  readonly character: number;
  readonly open: Flag;
  readonly ends: number;
  readonly target: number | null;
}

// This SQL selects spells in force. It leaves out those of deleted and erased characters, which have no key, and those
// whose cast was undone in an earlier scenario after this one took them along.
const IN_FORCE = `
  SELECT ${ENTRY_SECRECY_COLUMNS}, f.character, f.target, e.target_label AS targetLabel, f.ends - s.clock AS "left"
  FROM scenarios s CROSS JOIN in_force f ON f.scenario = s.id AND f.ended_by IS NULL
  CROSS JOIN characters c ON c.id = f.character AND c.key IS NOT NULL CROSS JOIN entries e ON e.id = f.entry AND NOT e.undone
  ${JOIN_ENTRY_PLAYERS}`;

export function inForceQueries(db: Connection) {
  return {
    /** Lists the spells with more than `seconds` left whose casters are in play, soonest to end first. */
    soonest: db.prepare<[scenario: number, open: Flag, seconds: number, most: number], InForceRow>(`
      ${IN_FORCE} WHERE s.id = ? AND f.open = ? AND f.ends > s.clock + ? AND NOT c.retired ORDER BY f.ends LIMIT ?`),
    /** Lists a character's spells in force, including those that have run out. */
    of: db.prepare<[scenario: number, character: number], InForceRow>(`${IN_FORCE} WHERE s.id = ? AND f.character = ?`),
    /** Lists the spells that are on one character in the running scenario, soonest to end first. */
    on: db.prepare<[table: number, target: number, open: Flag, most: number], InForceRow>(`
      ${IN_FORCE} WHERE s.table_id = ? AND s.state = 'running' AND f.target = ? AND f.open = ? AND f.ends > s.clock AND NOT c.retired
      ORDER BY f.ends LIMIT ?`),
    add: db.prepare<NewInForce>(
      'INSERT INTO in_force (entry, scenario, character, target, open, ends) VALUES (@entry, @scenario, @character, @target, @open, @ends)',
    ),
    /**
     * Ends or restores a spell. `by` is the entry that ended it, 0 if its cast was undone, or null to put it back in
     * force.
     */
    end: db.prepare<[by: number | null, scenario: number, entry: number]>(
      'UPDATE in_force SET ended_by = ? WHERE scenario = ? AND entry = ?',
    ),
    /** Copies to a new scenario the spells that are still in force when the old one's clock reads `clock`. */
    takeAlong: db.prepare<{ from: number; to: number; clock: number }>(`
      INSERT INTO in_force (entry, scenario, character, target, open, ends)
      SELECT entry, @to, character, target, open, ends - @clock FROM in_force
      WHERE scenario = @from AND ended_by IS NULL AND ends > @clock`),
    moveEndsAfter: db.prepare<[seconds: number, scenario: number, entry: number]>(
      'UPDATE in_force SET ends = ends + ? WHERE scenario = ? AND entry > ?',
    ),
    find: db.prepare<[scenario: number, entry: number], { endedBy: number | null }>(
      'SELECT ended_by AS endedBy FROM in_force WHERE scenario = ? AND entry = ?',
    ),
    endedBy: db
      .prepare<[scenario: number, by: number], number>('SELECT entry FROM in_force WHERE scenario = ? AND ended_by = ?')
      .pluck(),
  };
}

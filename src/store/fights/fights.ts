// This file reads a fight's state from the journal: its round, who has acted, and the damage that was dealt.

import type { Connection } from '../connection.js';
import type { ChangeRow, EntrySecrecy } from '../journal/journal.js';
import { ENTRY_SECRECY_COLUMNS, JOIN_ENTRY_PLAYERS } from '../journal/journal.js';

export function fightQueries(db: Connection) {
  return {
    /** Returns a row if the sum rolled in the entry `roll` has been dealt to its target as damage. */
    dealt: db.prepare<[roll: number], unknown>(`
      SELECT 1 FROM entries INDEXED BY entries_dealt
      WHERE detail ->> 'roll' = ? AND target IS NOT NULL AND kind = 'adjust' AND NOT undone`),
    /** Lists the damage that each character took in a scenario while its totals were public. */
    damageTaken: db.prepare<
      [scenario: number],
      Pick<ChangeRow, 'character' | 'owner' | 'name' | 'secretName' | 'playerName' | 'damage'>
    >(`
      SELECT x.character, x.owner, c.name, c.secret_name AS secretName, p.name AS playerName, sum(x.damage) AS damage
      FROM entries e CROSS JOIN changes x ON x.entry = e.id JOIN characters c ON c.id = x.character JOIN players p ON p.id = x.owner
      WHERE e.scenario = ? AND e.kind IN ('cast', 'adjust') AND NOT e.undone AND x.damage > 0 AND NOT x.secret
      GROUP BY x.character, x.owner`),
    /** Returns the latest entry that stands and that began a round or ended a fight. */
    lastRound: db.prepare<[table: number], { entry: number; scenario: number; round: number }>(`
      SELECT e.id AS entry, e.scenario, e.round FROM entries e INDEXED BY entries_round
      WHERE e.scenario = (SELECT id FROM scenarios WHERE table_id = ? AND state = 'running') AND e.round IS NOT NULL AND NOT e.undone
      ORDER BY e.number DESC LIMIT 1`),
    /** Lists a character's casts and rolls that stand in a scenario, after the entry `after`. */
    diceSince: db.prepare<[character: number, after: number, scenario: number], EntrySecrecy>(`
      SELECT ${ENTRY_SECRECY_COLUMNS} FROM changes x CROSS JOIN entries e ON e.id = x.entry ${JOIN_ENTRY_PLAYERS}
      WHERE x.character = ? AND x.entry > ? AND NOT x.unindexed AND e.scenario = ? AND e.kind IN ('cast', 'roll') AND NOT e.undone`),
  };
}

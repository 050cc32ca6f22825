import type { Connection } from './connection.js';

export interface EffectRow {
  readonly id: number;
  /** Null when it is on every caster. */
  readonly character: number | null;
  readonly name: string;
  readonly key: string;
  readonly dice: number;
  /** How many are left, or null when it lasts. */
  readonly casts: number | null;
  /** How many were used where the table could not tell. */
  readonly secretUses: number;
}

const RUNNING = "scenarios s JOIN effects f ON f.scenario = s.id WHERE s.table_id = ? AND s.state = 'running'";
const LISTED = `
  SELECT f.id, f.character, f.name, f.key, f.dice, f.casts, f.unseen AS secretUses
  FROM ${RUNNING} AND (f.casts IS NOT 0 OR (f.unseen AND f.character IS NULL))`;

export function effectQueries(db: Connection) {
  return {
    /** With no character, those on every caster. */
    on: db.prepare<[table: number, character: number | null], EffectRow>(
      `${LISTED} AND f.character IS ? ORDER BY f.id`,
    ),
    named: db.prepare<[table: number, key: string], EffectRow>(`${LISTED} AND f.key = ? LIMIT 1`),
    first: db.prepare<[table: number, most: number], EffectRow>(`${LISTED} LIMIT ?`),
    countByCharacter: db
      .prepare<[table: number], [character: number | null, count: number]>(
        `SELECT f.character, count(*) FROM ${RUNNING} AND f.casts IS NOT 0 GROUP BY f.character`,
      )
      .raw(),
    add: db.prepare<
      [scenario: number, character: number | null, name: string, key: string, dice: number, casts: number | null]
    >('INSERT INTO effects (scenario, character, name, key, dice, casts) VALUES (?, ?, ?, ?, ?, ?)'),
    remove: db.prepare<[scenario: number, character: number | null, key: string]>(
      'DELETE FROM effects WHERE scenario = ? AND character IS ? AND key = ?',
    ),
    removeAllOn: db.prepare<[character: number]>('DELETE FROM effects WHERE character = ?'),
    use: db.prepare<[casts: number, secretUses: number, id: number]>(
      'UPDATE effects SET casts = casts - ?, unseen = max(0, unseen + ?) WHERE id = ? AND casts IS NOT NULL',
    ),
  };
}

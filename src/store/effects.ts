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

const LISTED = `
  SELECT f.id, f.character, f.name, f.key, f.dice, f.casts, f.unseen AS secretUses
  FROM scenarios s JOIN effects f ON f.scenario = s.id
  WHERE s.table_id = ? AND s.state = 'running' AND (f.casts IS NOT 0 OR (f.unseen AND f.character IS NULL))`;

export function effectQueries(db: Connection) {
  return {
    at: db.prepare<[table: number], EffectRow>(`${LISTED} ORDER BY f.character, f.id`),
    on: db.prepare<[table: number, character: number], EffectRow>(
      `${LISTED} AND (f.character IS NULL OR f.character = ?) ORDER BY f.character, f.id`,
    ),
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

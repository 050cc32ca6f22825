import type { Connection, Flag } from '../connection.js';

export interface NewEffect {
  /** This is the effect's scenario. It is null for a permanent effect. */
  readonly scenario: number | null;
  /** This is the character that the effect is on. It is null for an effect on everyone. */
  readonly character: number | null;
  readonly name: string;
  readonly key: string;
  readonly dice: number;
  /** This is set if the effect's dice apply to tests and contests as well as to casts. */
  readonly tests: Flag;
  /** This is the number of casts left. It is null if casting does not use the effect up. */
  readonly casts: number | null;
  /** This is the number of seconds left. It is null if the clock does not end the effect. */
  readonly left: number | null;
}

export interface EffectRow extends NewEffect {
  readonly id: number;
  /** This counts the uses by secret casts, which the table must not be able to see. */
  readonly secretUses: number;
  /** This is the id of the journal entry that was newest when the effect was set. */
  readonly since: number;
}

/** This SQL selects the permanent effects, and the running scenario's effects whose time has not run out. */
const CURRENT = `
  tables t LEFT JOIN scenarios s ON s.table_id = t.id AND s.state = 'running'
  CROSS JOIN effects f ON (f.scenario = s.id OR f.scenario IS NULL) AND f.removed = 0 AND f.table_id = t.id
  WHERE t.id = ? AND (f.ends IS NULL OR f.ends > s.clock)`;
const COLUMNS = `f.id, f.scenario, f.character, f.name, f.key, f.dice, f.tests, f.casts, f.secret_uses AS secretUses, f.since,
  f.ends - s.clock AS "left"`;

/** An effect on everyone that a secret cast used up is still listed, because the table goes on seeing it. */
const HAS_CASTS = '(f.casts IS NOT 0 OR (f.secret_uses AND f.character IS NULL))';

const LISTED = `SELECT ${COLUMNS} FROM ${CURRENT} AND ${HAS_CASTS}`;
const LISTED_AT = LISTED.replace('t.id = ?', 't.id = @table');

/**
 * Returns SQL for the ids of effects with the same name that could apply together with this one in some scenario, even
 * if they have run out.
 */
function namesakes(table: string, scenario: string, character: string, key: string): string {
  return `
    SELECT other.id FROM (
      SELECT NULL AS id UNION ALL SELECT id FROM scenarios WHERE table_id = ${table} AND id = coalesce(${scenario}, id)) s
    CROSS JOIN effects other ON other.scenario IS s.id AND other.removed = 0 AND other.table_id = ${table}
      AND other.character IS ${character} AND other.key = ${key}`;
}

export function effectQueries(db: Connection) {
  return {
    /** Lists the effects on one character or, given null, the effects on everyone. */
    on: db.prepare<[table: number, character: number | null], EffectRow>(
      `${LISTED} AND f.character IS ? ORDER BY f.id`,
    ),
    /** Returns the effects on everyone together with those on one character, in no order. */
    under: db.prepare<{ table: number; character: number | null }, EffectRow>(
      `${LISTED_AT} AND f.character IS NULL UNION ALL ${LISTED_AT} AND f.character = @character`,
    ),
    byId: db.prepare<[table: number, id: number], EffectRow>(`${LISTED} AND f.id = ?`),
    named: db.prepare<[table: number, key: string], EffectRow>(`${LISTED} AND f.key = ? LIMIT 1`),
    first: db.prepare<[table: number, most: number], EffectRow>(`${LISTED} LIMIT ?`),
    /** Lists the running scenario's effects that the clock does not end. */
    untimed: db.prepare<[table: number, most: number], EffectRow>(
      `${LISTED} AND f.scenario IS NOT NULL AND f.ends IS NULL LIMIT ?`,
    ),
    /** Lists the effects that have time left in a scenario, which need not be running. */
    timed: db.prepare<[scenario: number], EffectRow>(`
      SELECT ${COLUMNS} FROM scenarios s CROSS JOIN effects f ON f.scenario = s.id AND f.removed = 0
      WHERE s.id = ? AND f.ends > s.clock AND ${HAS_CASTS} ORDER BY f.id`),
    /** Copies to a new scenario the effects that still have time left when the old one's clock reads `clock`. */
    takeAlong: db.prepare<{ from: number; to: number; clock: number }>(`
      INSERT INTO effects (table_id, scenario, character, name, key, dice, tests, casts, secret_uses, ends, since)
      SELECT table_id, @to, character, name, key, dice, tests, casts, secret_uses, ends - @clock, since FROM effects f
      WHERE scenario = @from AND removed = 0 AND ends > @clock AND ${HAS_CASTS} ORDER BY id`),
    countByCharacter: db
      .prepare<[table: number], [character: number | null, count: number]>(
        `SELECT f.character, count(*) FROM ${CURRENT} AND f.casts IS NOT 0 GROUP BY f.character`,
      )
      .raw(),
    add: db.prepare<[table: number, effect: NewEffect]>(`
      INSERT INTO effects (table_id, scenario, character, name, key, dice, tests, casts, ends, since)
      VALUES (?, @scenario, @character, @name, @key, @dice, @tests, @casts,
        @left + (SELECT clock FROM scenarios WHERE id = @scenario), (SELECT coalesce(max(id), 0) FROM entries))`),
    remove: db.prepare<[id: number]>('UPDATE effects SET removed = removed + 1 WHERE id = ?'),
    /**
     * Brings back a removed effect, unless another with the same name has replaced it since, which can happen in
     * another scenario.
     */
    restore: db.prepare<[id: number]>(`
      UPDATE effects AS f SET removed = removed - 1
      WHERE id = ? AND (removed > 1 OR NOT EXISTS (${namesakes('f.table_id', 'f.scenario', 'f.character', 'f.key')}))`),
    /** Finds an effect even if it has ended. */
    usesLeft: db.prepare<[id: number], Pick<EffectRow, 'id' | 'name' | 'dice' | 'casts' | 'secretUses'>>(
      'SELECT id, name, dice, casts, secret_uses AS secretUses FROM effects WHERE id = ?',
    ),
    removeNamesakes: db.prepare<
      Pick<NewEffect, 'scenario' | 'character' | 'key'> & { table: number },
      { id: number; wasPaused: number | null }
    >(`
      UPDATE effects SET removed = 1 WHERE id IN (${namesakes('@table', '@scenario', '@character', '@key')})
      RETURNING id, (casts IS NOT 0 OR secret_uses) AND (
        SELECT state = 'paused' AND (ends IS NULL OR ends > clock) FROM scenarios s WHERE s.id = scenario) AS wasPaused`),
    removeAllOn: db.prepare<[character: number]>('DELETE FROM effects WHERE character = ?'),
    use: db.prepare<[casts: number, secretUses: number, id: number]>(
      'UPDATE effects SET casts = casts - ?, secret_uses = max(0, secret_uses + ?) WHERE id = ? AND casts IS NOT NULL',
    ),
    moveEndsAfter: db.prepare<[seconds: number, scenario: number, entry: number]>(
      'UPDATE effects SET ends = ends + ? WHERE scenario = ? AND since >= ? AND ends IS NOT NULL',
    ),
  };
}

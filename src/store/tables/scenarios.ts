import type { Connection, Flag } from '../connection.js';

export interface Scenario {
  readonly id: number;
  readonly name: string;
  readonly key: string;
  readonly state: 'running' | 'paused' | 'ended';
  readonly secret: Uint8Array;
  readonly announced: Flag;
  /**
   * This is set on a placeholder scenario that only records changes made between scenarios. The next scenario to start
   * takes it over.
   */
  readonly provisional: Flag;
  /** This is the game time that has passed in the scenario, in seconds. */
  readonly clock: number;
  /** This is the id of the scenario whose lasting spells and effects this one took along, if any. */
  readonly follows: number | null;
}

const SCENARIOS =
  'SELECT id, name, key, state, secret, announced, provisional, clock, follows FROM scenarios WHERE table_id = ?';

/**
 * The placeholder that follows an ended scenario is not listed, since it would show that a secret spell still lasts.
 */
const IS_LISTED = "NOT (provisional AND follows NOTNULL AND state = 'running')";

export function scenarioQueries(db: Connection) {
  return {
    /**
     * Returns a page of scenarios: running, then paused, then ended, each newest first. Sorting the state's name in
     * reverse gives that order.
     */
    page: db.prepare<[table: number, count: number, start: number], Scenario>(
      `${SCENARIOS} AND ${IS_LISTED} ORDER BY state DESC, id DESC LIMIT ? OFFSET ?`,
    ),
    count: db
      .prepare<[table: number], number>(`SELECT count(*) FROM scenarios WHERE table_id = ? AND ${IS_LISTED}`)
      .pluck(),
    running: db.prepare<[table: number], Scenario>(`${SCENARIOS} AND state = 'running'`),
    newest: db.prepare<[table: number], Scenario>(`${SCENARIOS} ORDER BY id DESC LIMIT 1`),
    named: db.prepare<[table: number, key: string], Scenario>(`${SCENARIOS} AND key = ?`),
    byId: db.prepare<[table: number, id: number], Scenario>(`${SCENARIOS} AND id = ?`),
    earlierSecrets: db.prepare<[scenario: number], { through: number; secret: Uint8Array }>(
      'SELECT through, secret FROM earlier_secrets WHERE scenario = ? ORDER BY through',
    ),
    add: db.prepare<[table: number, name: string, key: string, secret: Uint8Array]>(
      "INSERT INTO scenarios (table_id, name, key, state, secret) VALUES (?, ?, ?, 'running', ?)",
    ),
    rename: db.prepare<[name: string, key: string, id: number]>(
      'UPDATE scenarios SET name = ?, key = ?, provisional = 0 WHERE id = ?',
    ),
    setProvisional: db.prepare<[provisional: Flag, id: number]>('UPDATE scenarios SET provisional = ? WHERE id = ?'),
    setState: db.prepare<[state: Scenario['state'], id: number]>('UPDATE scenarios SET state = ? WHERE id = ?'),
    setFollows: db.prepare<[follows: number, id: number]>('UPDATE scenarios SET follows = ? WHERE id = ?'),
    anyLastingPast: db.prepare<{ id: number; clock: number }, unknown>(`
      SELECT 1 FROM in_force WHERE scenario = @id AND ended_by IS NULL AND ends > @clock
      UNION ALL SELECT 1 FROM effects WHERE scenario = @id AND removed = 0 AND ends > @clock`),
    moveClock: db.prepare<[seconds: number, id: number]>('UPDATE scenarios SET clock = clock + ? WHERE id = ?'),
    announce: db.prepare<[id: number]>('UPDATE scenarios SET announced = 1 WHERE id = ?'),
  };
}

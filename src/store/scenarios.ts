import type { Connection, Flag } from './database.js';

export interface Scenario {
  readonly id: number;
  readonly name: string;
  readonly key: string;
  readonly state: 'running' | 'paused' | 'ended';
  readonly secret: Buffer;
  readonly announced: Flag;
}

const SCENARIOS = 'SELECT id, name, key, state, secret, announced FROM scenarios WHERE channel = ?';

export function scenarioQueries(db: Connection) {
  return {
    at: db.prepare<[channel: string], Scenario>(
      `${SCENARIOS} ORDER BY state = 'running' DESC, state = 'paused' DESC, id DESC`,
    ),
    running: db.prepare<[channel: string], Scenario>(`${SCENARIOS} AND state = 'running'`),
    newest: db.prepare<[channel: string], Scenario>(`${SCENARIOS} ORDER BY id DESC LIMIT 1`),
    named: db.prepare<[channel: string, key: string], Scenario>(`${SCENARIOS} AND key = ?`),
    byId: db.prepare<[channel: string, id: number], Scenario>(`${SCENARIOS} AND id = ?`),
    add: db.prepare<[channel: string, name: string, key: string, secret: Buffer]>(
      "INSERT INTO scenarios (channel, name, key, state, secret) VALUES (?, ?, ?, 'running', ?)",
    ),
    rename: db.prepare<[name: string, key: string, id: number]>('UPDATE scenarios SET name = ?, key = ? WHERE id = ?'),
    setState: db.prepare<[state: Scenario['state'], id: number]>('UPDATE scenarios SET state = ? WHERE id = ?'),
    announce: db.prepare<[id: number]>('UPDATE scenarios SET announced = 1 WHERE id = ?'),
  };
}

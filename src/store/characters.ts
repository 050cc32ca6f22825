import type { Connection, Flag } from './database.js';

/** A stat is null until someone gives it. */
export interface Stats {
  readonly pedhetl: number | null;
  readonly hlakme: number | null;
  readonly will: number | null;
  readonly magus: Flag | null;
}

export interface Secrecy {
  /** Its player was a GM when they last made, edited or cast with it. */
  readonly npc: Flag;
  /** Whether it has cast in public, only in secret, or not at all. */
  readonly exposure: 'unplayed' | 'secret' | 'public';
}

export interface Sheet extends Stats, Secrecy {
  readonly name: string;
  readonly key: string;
}

/** A character as it stands in its table's running scenario. */
export interface Character extends Sheet {
  readonly id: number;
  readonly player: number;
  readonly user: string;
  readonly playerName: string;
  /** Its player last chose it, or last cast with it in public. */
  readonly chosen: Flag;
  readonly drain: number;
  readonly spent: number;
}

const CHARACTERS = `
  SELECT c.*, p.user, p.name AS playerName, p.character IS c.id AS chosen,
    coalesce(r.drain, 0) AS drain, coalesce(r.spent, 0) AS spent
  FROM players p JOIN characters c ON c.player = p.id AND c.key IS NOT NULL
  LEFT JOIN scenarios s ON s.channel = p.channel AND s.state = 'running'
  LEFT JOIN reservoirs r ON r.character = c.id AND r.scenario = s.id
  WHERE p.channel = ?`;

export const NAMELESS = 'name = NULL, key = NULL, pedhetl = NULL, hlakme = NULL, will = NULL, magus = NULL';

export function characterQueries(db: Connection) {
  return {
    at: db.prepare<[channel: string], Character>(`${CHARACTERS} ORDER BY p.id, c.id`),
    of: db.prepare<[channel: string, user: string], Character>(`${CHARACTERS} AND p.user = ? ORDER BY c.id`),
    byId: db.prepare<[channel: string, id: number], Character>(`${CHARACTERS} AND c.id = ?`),
    add: db.prepare<[player: number, sheet: Sheet]>(`
      INSERT INTO characters (player, name, key, pedhetl, hlakme, will, magus, npc, exposure)
      VALUES (?, @name, @key, @pedhetl, @hlakme, @will, @magus, @npc, @exposure)`),
    update: db.prepare<[id: number, sheet: Sheet]>(`
      UPDATE characters SET name = @name, key = @key, pedhetl = @pedhetl, hlakme = @hlakme, will = @will,
        magus = @magus, npc = @npc, exposure = @exposure WHERE id = ?`),
    blank: db.prepare<[id: number]>(`UPDATE characters SET ${NAMELESS} WHERE id = ?`),
    drainedIn: db.prepare<[id: number], { name: string }>(`
      SELECT s.name FROM reservoirs r JOIN scenarios s ON s.id = r.scenario
      WHERE r.character = ? AND s.state <> 'ended' AND r.drain + r.spent > 0`),
    setReservoir: db.prepare<[id: number, scenario: number, drain: number, spent: number]>(
      'INSERT OR REPLACE INTO reservoirs VALUES (?, ?, ?, ?)',
    ),
  };
}

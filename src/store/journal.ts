import type { EntryKind } from '../formats/journal/format.js';
import type { Secrecy } from './characters.js';
import type { Connection, Flag } from './database.js';

export interface NewEntry {
  readonly scenario: number;
  readonly kind: EntryKind;
  readonly request: string;
  readonly at: number;
  readonly player: number;
  readonly thread: string | null;
  readonly privateThread: Flag;
  readonly secret: Flag;
  readonly openSeat: Flag;
  readonly undoes: number | null;
  readonly dice: string;
  readonly level: number | null;
  readonly modifier: number | null;
  readonly spell: string | null;
  readonly description: string | null;
  readonly design: string | null;
  readonly note: string | null;
}

export interface EntryRow extends NewEntry {
  readonly id: number;
  readonly number: number;
  readonly undone: Flag;
  readonly scenarioName: string;
  readonly user: string | null;
  readonly playerName: string | null;
}

export interface NewChange {
  readonly character: number;
  readonly secret: Flag;
  readonly pedhetl: number | null;
  readonly hlakme: number | null;
  readonly will: number | null;
  readonly drainBefore: number;
  readonly drain: number;
  readonly spentBefore: number;
  readonly spent: number;
}

export interface ChangeRow extends NewChange, Secrecy {
  readonly name: string | null;
  readonly user: string | null;
  readonly playerName: string | null;
}

const ENTRIES = `
  SELECT e.id, e.scenario, e.number, e.kind, e.request, e.at, e.player, e.thread, e.private_thread AS privateThread,
    e.secret, e.open_seat AS openSeat, e.undone, e.undoes, e.dice, e.level, e.modifier, e.spell, e.description,
    e.design, e.note, s.name AS scenarioName, p.user, p.name AS playerName
  FROM entries e JOIN scenarios s ON s.id = e.scenario JOIN players p ON p.id = e.player`;
const STANDS = "NOT e.undone AND e.kind IN ('cast', 'rest', 'adjust')";

export function journalQueries(db: Connection) {
  return {
    add: db.prepare<NewEntry>(`
      INSERT INTO entries (scenario, number, kind, request, at, player, thread, private_thread, secret, open_seat,
        undoes, dice, level, modifier, spell, description, design, note)
      VALUES (@scenario, (SELECT coalesce(max(number), 0) + 1 FROM entries WHERE scenario = @scenario), @kind,
        @request, @at, @player, @thread, @privateThread, @secret, @openSeat,
        @undoes, @dice, @level, @modifier, @spell, @description, @design, @note)`),
    addChange: db.prepare<[entry: number, change: NewChange]>(`
      INSERT INTO changes VALUES
        (?, @character, @secret, @pedhetl, @hlakme, @will, @drainBefore, @drain, @spentBefore, @spent)`),
    markUndone: db.prepare<[id: number]>('UPDATE entries SET undone = 1 WHERE id = ?'),
    reveal: db.prepare<[id: number]>('UPDATE entries SET secret = 0 WHERE id = ?'),
    revealChanges: db.prepare<[entry: number]>('UPDATE changes SET secret = 0 WHERE entry = ?'),

    byId: db.prepare<[channel: string, id: number], EntryRow>(`${ENTRIES} WHERE s.channel = ? AND e.id = ?`),
    /** Only a repeated delivery asks, so it searches the table's journals and spares every cast an index. */
    byRequest: db.prepare<[channel: string, request: string], EntryRow>(
      `${ENTRIES} WHERE s.channel = ? AND e.request = ?`,
    ),
    between: db.prepare<[scenario: number, first: number, last: number], EntryRow>(
      `${ENTRIES} WHERE e.scenario = ? AND e.number BETWEEN ? AND ? ORDER BY e.number`,
    ),
    involving: db.prepare<{ scenario: number; user: string }, EntryRow>(`
      ${ENTRIES} WHERE e.scenario = @scenario AND (p.user = @user OR EXISTS (
        SELECT 1 FROM changes JOIN characters c ON c.id = changes.character JOIN players owner ON owner.id = c.player
        WHERE changes.entry = e.id AND owner.user = @user))
      ORDER BY e.number`),
    lastNumber: db.prepare<[scenario: number], { number: number | null }>(
      'SELECT max(number) AS number FROM entries WHERE scenario = ?',
    ),
    lastStanding: db.prepare<[scenario: number], EntryRow>(
      `${ENTRIES} WHERE e.scenario = ? AND ${STANDS} ORDER BY e.number DESC LIMIT 1`,
    ),
    changes: db.prepare<[entry: number], ChangeRow>(`
      SELECT x.character, x.secret, x.pedhetl, x.hlakme, x.will, x.drain_before AS drainBefore, x.drain,
        x.spent_before AS spentBefore, x.spent, c.name, c.npc, c.exposure, p.user, p.name AS playerName
      FROM changes x JOIN characters c ON c.id = x.character JOIN players p ON p.id = c.player
      WHERE x.entry = ? ORDER BY p.id, c.id`),

    /** Standing entries after this one that changed one of its characters, newest first. */
    builtOn: db.prepare<{ id: number; scenario: number }, { number: number }>(`
      SELECT DISTINCT e.number FROM changes mine
      JOIN changes later ON later.character = mine.character AND later.entry > mine.entry
      JOIN entries e ON e.id = later.entry
      WHERE mine.entry = @id AND e.scenario = @scenario AND ${STANDS} AND (later.drain <> 0 OR later.spent <> 0)
      ORDER BY e.number DESC`),
    standingCastBy: db.prepare<[character: number], { id: number }>(`
      SELECT e.id FROM changes x JOIN entries e ON e.id = x.entry
      WHERE x.character = ? AND e.kind = 'cast' AND NOT e.undone`),
    secretDrainOf: db.prepare<[character: number, channel: string], { id: number }>(`
      SELECT e.id FROM changes x CROSS JOIN entries e ON e.id = x.entry JOIN scenarios s ON s.id = e.scenario
      WHERE x.character = ? AND x.secret AND e.kind = 'cast' AND s.channel = ? AND s.state = 'running'`),
    castInThread: db.prepare<[thread: string], { id: number }>(
      "SELECT id FROM entries WHERE thread = ? AND kind = 'cast'",
    ),
    reservoir: db.prepare<[character: number, scenario: number], { drain: number; spent: number }>(
      'SELECT drain, spent FROM reservoirs WHERE character = ? AND scenario = ?',
    ),
  };
}

// This file wraps sql.js in the methods of better-sqlite3 that the store uses.

import type { Statement as Compiled, Database, SqlJsStatic, SqlValue } from 'sql.js';
import { type Connection, type Statement, setUpForPlay, versionOf } from '../store/connection.js';
import { applyMigrations, MIGRATIONS, requireNotNewer } from '../store/migrations.js';

/** This pattern captures an SQL parameter, skipping any inside a string or a comment. */
const PARAMETER = /'[^']*'|--.*|(\?|@\w+)/g;

/** Lists a statement's parameters in SQLite's order, in which a repeated name counts only where it first appears. */
function parametersOf(sql: string): string[] {
  const all = Array.from(sql.matchAll(PARAMETER)).flatMap(([, parameter]) => parameter ?? []);
  return all.filter((parameter, index) => parameter === '?' || all.indexOf(parameter) === index);
}

function isNamed(given: unknown): given is Record<string, unknown> {
  return given instanceof Object && !(given instanceof Uint8Array);
}

class Query<Params extends unknown[], Row> implements Statement<Params, Row> {
  private readonly parameters: readonly string[];
  private shape: 'object' | 'list' | 'first' = 'object';

  constructor(
    private readonly sql: string,
    private readonly db: PageDatabase,
  ) {
    this.parameters = parametersOf(sql);
  }

  run(...params: Params): { changes: number; lastInsertRowid: number } {
    this.all(...params);
    const [[changes, lastInsertRowid] = []] = this.db.rows('SELECT changes(), last_insert_rowid()');
    return { changes: Number(changes), lastInsertRowid: Number(lastInsertRowid) };
  }

  get(...params: Params): Row | undefined {
    return this.read(params, 1)[0];
  }

  all(...params: Params): Row[] {
    return this.read(params);
  }

  iterate(...params: Params): Row[] {
    return this.read(params);
  }

  pluck(): this {
    this.shape = 'first';
    return this;
  }

  raw(): this {
    this.shape = 'list';
    return this;
  }

  private read(params: Params, most?: number): Row[] {
    const [named, listed] = [params.find(isNamed), params.filter((each) => !isNamed(each))];
    const values = this.parameters.map((name) => (name === '?' ? listed.shift() : named?.[name.slice(1)]) ?? null);
    // As with better-sqlite3, the types declared with each query are trusted for its values and its rows.
    const rows = this.db.rows(this.sql, values as SqlValue[], most);
    if (this.shape !== 'object') return (this.shape === 'list' ? rows : rows.map(([first]) => first)) as Row[];
    const columns = this.db.compiled(this.sql).getColumnNames();
    return rows.map((row) => Object.fromEntries(columns.map((name, index) => [name, row[index]])) as Row);
  }
}

/** A game's database in memory. It is loaded from `bytes` and migrated, or created new if there are none. */
export class PageDatabase implements Connection {
  open: boolean = true;
  private depth: number = 0;
  private readonly db: Database;
  private readonly statements: Map<string, Compiled> = new Map();
  private readonly functions: Map<string, (value: unknown) => unknown> = new Map();

  constructor(sqlite: SqlJsStatic, bytes?: Uint8Array) {
    this.db = new sqlite.Database(bytes);
    requireNotNewer(this);
    if (versionOf(this) < MIGRATIONS.length) applyMigrations(this);
    setUpForPlay(this);
  }

  get inTransaction(): boolean {
    return this.depth > 0;
  }

  prepare<Params extends unknown[], Row>(sql: string): Statement<Params, Row> {
    return new Query(sql, this);
  }

  exec(sql: string): void {
    this.db.exec(sql);
  }

  pragma(sql: string): unknown {
    return this.db.exec(`PRAGMA ${sql}`)[0]?.values[0]?.[0];
  }

  function(name: string, compute: (value: unknown) => unknown): void {
    this.functions.set(name, compute);
    this.db.create_function(name, compute);
  }

  transaction(run: (work: () => unknown) => unknown): ReturnType<Connection['transaction']> {
    const atomically = (work: () => unknown): unknown => {
      this.rows('SAVEPOINT move');
      this.depth++;
      try {
        return run(work);
      } catch (error) {
        this.rows('ROLLBACK TO move');
        throw error;
      } finally {
        this.depth--;
        this.rows('RELEASE move');
      }
    };
    return { immediate: atomically, deferred: atomically };
  }

  close(): void {
    this.open = false;
    this.db.close();
  }

  /**
   * Returns the whole database as bytes. sql.js closes the connection to do so, so its statements, functions and
   * settings are set up again.
   */
  bytes(): Uint8Array {
    const bytes = this.db.export();
    this.statements.clear();
    for (const [name, compute] of this.functions) this.db.create_function(name, compute);
    setUpForPlay(this);
    return bytes;
  }

  compiled(sql: string): Compiled {
    const statement = this.statements.get(sql) ?? this.db.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }

  rows(sql: string, values: SqlValue[] = [], most: number = Number.POSITIVE_INFINITY): SqlValue[][] {
    const statement = this.compiled(sql);
    const rows: SqlValue[][] = [];
    try {
      statement.bind(values);
      while (rows.length < most && statement.step()) rows.push(statement.get());
      return rows;
    } finally {
      statement.reset();
    }
  }
}

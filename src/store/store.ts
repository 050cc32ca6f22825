import { characterQueries } from './characters.js';
import { openDatabase } from './database.js';
import { draftQueries } from './drafts.js';
import { eraseUser, scrub } from './erasure.js';
import { journalQueries } from './journal.js';
import { scenarioQueries } from './scenarios.js';
import { proposalQueries, spellQueries } from './spells.js';
import { gmQueries, playerQueries, tableQueries } from './tables.js';

export type Store = ReturnType<typeof openStore>;

export function openStore(path: string) {
  const db = openDatabase(path);
  const atomically = db.transaction((work: () => unknown) => work());

  /** Inside another transaction this is a savepoint. */
  function transaction<T>(mode: 'read' | 'write', work: () => T): T {
    // The driver returns what `work` does; its types cannot say so for a function that is prepared once.
    return atomically[mode === 'write' ? 'immediate' : 'deferred'](work) as T;
  }

  return {
    transaction,
    handle: db.prepare<[request: string]>('INSERT OR IGNORE INTO handled VALUES (?)'),
    tables: tableQueries(db),
    gms: gmQueries(db),
    players: playerQueries(db),
    characters: characterQueries(db),
    scenarios: scenarioQueries(db),
    journal: journalQueries(db),
    spells: spellQueries(db),
    proposals: proposalQueries(db),
    drafts: draftQueries(db),
    eraseUser: (user: string): void => eraseUser(db, user),
    scrub: (): void => scrub(db),
    close: (): void => void db.close(),
  };
}

export function idOf(inserted: { lastInsertRowid: number | bigint }): number {
  return Number(inserted.lastInsertRowid);
}

import { backfireQueries } from './backfires/backfires.js';
import { callQueries } from './calls/calls.js';
import { draftQueries } from './casting/drafts.js';
import { characterQueries } from './characters/characters.js';
import { statQueries } from './characters/stats.js';
import { type Connection, isUnavailable, versionOf } from './connection.js';
import { uploadQueries } from './imports/uploads.js';
import { handledQueries, missedQueries } from './interactions.js';
import { journalQueries } from './journal/journal.js';
import { textQueries } from './journal/texts.js';
import { liveMessageQueries } from './live-messages/live-messages.js';
import { lostQueries } from './lost.js';
import { recordQueries } from './record.js';
import { proposalQueries } from './spells/requests.js';
import { spellQueries } from './spells/spells.js';
import { channelQueries } from './tables/channels.js';
import { erasureQueries } from './tables/erasure.js';
import { scenarioQueries } from './tables/scenarios.js';
import { Scrubber } from './tables/scrubber.js';
import { gmQueries, playerQueries, tableQueries } from './tables/tables.js';
import { effectQueries } from './time/effects.js';
import { inForceQueries } from './time/in-force.js';

export type Store = ReturnType<typeof storeOn>;

export function storeOn(db: Connection) {
  const atomically = db.transaction((work: () => unknown) => work());
  const waiting: (() => void)[] = [];

  /** Inside another transaction this is a savepoint. */
  function transaction<T>(mode: 'read' | 'write', work: () => T): T {
    const waited = waiting.length;
    let result: T;
    try {
      // The driver returns what `work` does; its types cannot say so for a function that is prepared once.
      result = atomically[mode === 'write' ? 'immediate' : 'deferred'](work) as T;
    } catch (error) {
      waiting.length = waited;
      throw error;
    }
    if (waiting.length > 0 && !db.inTransaction) for (const step of waiting.splice(0)) step();
    return result;
  }

  return {
    transaction,
    /** Writes one page, as it was. */
    rewriteHeader: (): void => void db.pragma(`user_version = ${versionOf(db)}`),
    /** Runs `step` once the outermost transaction is on disk, and never if this one is taken back. */
    onCommit: (step: () => void): void => void waiting.push(step),
    handled: handledQueries(db),
    missed: missedQueries(db),
    lost: lostQueries(db),
    record: recordQueries(db),
    tables: tableQueries(db),
    channels: channelQueries(db),
    liveMessages: liveMessageQueries(db),
    calls: callQueries(db),
    gms: gmQueries(db),
    players: playerQueries(db),
    characters: characterQueries(db),
    scenarios: scenarioQueries(db),
    effects: effectQueries(db),
    inForce: inForceQueries(db),
    journal: journalQueries(db),
    texts: textQueries(db),
    spells: spellQueries(db),
    proposals: proposalQueries(db),
    drafts: draftQueries(db),
    uploads: uploadQueries(db),
    stats: statQueries(db),
    backfires: backfireQueries(db),
    erasure: erasureQueries(db),
    scrubber: new Scrubber(db, (work) => transaction('write', work)),
    close(): void {
      try {
        // SQLite folds the log into the file only as the last connection closes, and a worker may still have one.
        db.pragma('wal_checkpoint(TRUNCATE)');
      } catch (error) {
        if (!isUnavailable(error)) throw error;
      } finally {
        db.close();
      }
    },
  };
}

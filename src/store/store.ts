import { backfireQueries } from './backfires/backfires.js';
import { callQueries } from './calls/calls.js';
import { draftQueries } from './casting/drafts.js';
import { characterQueries } from './characters/characters.js';
import { statQueries } from './characters/stats.js';
import { type Connection, isUnavailable, versionOf } from './connection.js';
import { fightQueries } from './fights/fights.js';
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

  /** Runs `work` in a transaction, or in a savepoint if one is already open. */
  function transaction<T>(mode: 'read' | 'write', work: () => T): T {
    const waited = waiting.length;
    let result: T;
    try {
      // The cast is safe because the driver returns what `work` returns, though its types cannot say so for a wrapper
      // that is prepared once.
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
    /** Rewrites the database's header unchanged, as the smallest possible test that the file can be written. */
    rewriteHeader: (): void => void db.pragma(`user_version = ${versionOf(db)}`),
    /** Runs `step` once the outermost transaction is on disk. It never runs if this transaction is rolled back. */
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
    fights: fightQueries(db),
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
        // The log is merged here, because SQLite does so only when the last connection closes, and a job may still have
        // one open.
        db.pragma('wal_checkpoint(TRUNCATE)');
      } catch (error) {
        if (!isUnavailable(error)) throw error;
      } finally {
        db.close();
      }
    },
  };
}

// Gathers each feature's moves into the one object that commands call.

import { randomBytes } from '@noble/hashes/utils.js';
import { SECRET_BYTES } from '../engine/dice/roll.js';
import type { Store } from '../store/store.js';
import { backfireMoves } from './backfires/moves.js';
import { boardMoves } from './board/moves.js';
import { callMoves } from './calls/moves.js';
import { campaignMoves } from './campaigns/moves.js';
import { castingMoves } from './casting/moves.js';
import { characterMoves } from './characters/moves.js';
import { fightMoves } from './fights/moves.js';
import { importMoves } from './imports/moves.js';
import { journalMoves } from './journal/moves.js';
import { liveMessageMoves } from './live-messages/moves.js';
import { markStale } from './live-messages/tracking.js';
import { panelMoves } from './panel/moves.js';
import { rollMoves } from './rolls/moves.js';
import { spellMoves } from './spells/moves.js';
import { tableMoves } from './tables/moves.js';
import type { CommitEvent } from './tables/types.js';
import { timeMoves } from './time/moves.js';
import { transactionsOn } from './transactions.js';

export type Game = ReturnType<typeof openGame>;

/** Opens the game on `store`. `onFault` is told of a failure in background work, which no reply waits for. */
export function openGame(
  store: Store,
  newSecret: () => Uint8Array = () => randomBytes(SECRET_BYTES),
  onFault: (error: unknown) => void = console.error,
) {
  const listeners: ((event: CommitEvent) => void)[] = [];
  const afterCommit = (event: CommitEvent): void =>
    store.onCommit(() => {
      for (const listener of listeners) listener(event);
    });
  const services = { store, newSecret, afterCommit };
  const transactions = transactionsOn(services);

  store.scrubber.onNamesErased = (table) => markStale(services, table, true);
  listeners.push(({ kind }) => {
    if (kind === 'erased') store.scrubber.request().catch(onFault);
  });

  return {
    ...backfireMoves(transactions),
    ...boardMoves(transactions),
    ...callMoves(transactions),
    ...campaignMoves(transactions),
    ...castingMoves(transactions),
    ...characterMoves(transactions),
    ...fightMoves(transactions),
    ...importMoves(transactions),
    ...journalMoves(transactions),
    ...liveMessageMoves(transactions),
    ...panelMoves(transactions),
    ...rollMoves(transactions),
    ...spellMoves(transactions),
    ...tableMoves(transactions),
    ...timeMoves(transactions),

    /** Runs `work` so that all the moves that it makes share one commit. */
    together: <Result>(work: () => Result): Result => store.transaction('write', work),
    /** Adds a listener, which is told of each move once that is on disk. */
    afterCommit: (listener: (event: CommitEvent) => void): void => void listeners.push(listener),
    /** Throws as a move would if the database is locked or full, and otherwise changes nothing. */
    tryWriting: (): void => transactions.inTransaction('write', store.rewriteHeader),
    /** Resolves once whatever has been erased so far is out of the file too. */
    scrubbed: (): Promise<void> => store.scrubber.done(),
    /** Tells the scrubber that people are playing, so that it does not hold them up. */
    noteRequest(): void {
      store.scrubber.lastRequestAt = performance.now();
    },
    eraseWhatIsOwed: (): Promise<void> => store.scrubber.catchUp(),
    isScrubStuck: (): boolean => store.scrubber.isStuck,
  };
}

import type { Store } from '../../store/store.js';
import { Refusal, see } from '../../text/refusal.js';
import type { RowId } from './types.js';

export function requireNoneLost(store: Store, rows: readonly RowId[]): void {
  if (!rows.some(({ kind, id }) => store.lost.has.get(kind, id))) return;
  throw new Refusal(
    'That is from play that was lost when the host restored a backup, so it no longer works and nothing was changed.',
    see('history', '/history shows what still stands.'),
  );
}

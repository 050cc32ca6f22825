// Reads and sets whether a table's replies are embeds or plain text.

import { flag } from '../../store/connection.js';
import type { Store } from '../../store/store.js';
import { permit } from './permissions.js';
import type { Table } from './table.js';
import type { Seat } from './types.js';

export function setStyle(table: Table, plain: boolean): void {
  permit(table, 'setStyle');
  table.store.channels.setPlain(flag(plain), table.id);
}

export function isPlainAt(store: Store, seat: Seat): boolean {
  return store.channels.recentTableOf(seat)?.plain === 1;
}

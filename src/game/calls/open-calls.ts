// This file lists the calls that are still open, for the GM's panel.

import type { CallRow } from '../../store/calls/calls.js';
import { Refusal } from '../../text/refusal.js';
import { permit } from '../tables/permissions.js';
import type { Table } from '../tables/table.js';
import type { ForAsker } from '../types.js';
import { isCallHere } from './call.js';
import { cardOf, castCalledFor, isClosed } from './card.js';
import type { Call, OpenCall } from './types.js';

/** A call that was made in a private thread is listed only there, since the other GMs may not be in it. */
function listedCalls(table: Table): CallRow[] {
  permit(table, 'call');
  if (!table.hasOpenCalls) return [];
  const mayKnow = (call: CallRow): boolean => call.privateArea === null || isCallHere(table, call);
  return table.store.calls.openAt.all(table.id).filter((call) => mayKnow(call) && !isClosed(table, call));
}

export function openCalls(table: Table): OpenCall[] {
  const { calls, characters } = table.store;
  return listedCalls(table).map((call) => {
    const { name: spell, level } = castCalledFor(table, call);
    const lines = calls.lines.all(call.id);
    const waitsFor = lines
      .filter(({ user, entry }) => user !== null && entry === null)
      .map(({ name, character }) => ({
        character: characters.byId.get(table.id, character ?? 0)?.name ?? null,
        player: name,
      }));
    const { id, stat, against } = call;
    return { id, spell, level, stat: stat ?? undefined, against: against ?? undefined, waitsFor, called: lines.length };
  });
}

function listedCall(table: Table, id: number): CallRow {
  const call = listedCalls(table).find((each) => each.id === id);
  if (call) return call;
  throw new Refusal('That call is closed already.');
}

/** Returns an open call's card. `isHere` is false if its answers must be rolled in another channel. */
export function openCallCard(table: Table, id: number): ForAsker<Call & { isHere: boolean }> {
  const call = listedCall(table, id);
  return { ...cardOf(table, call), audience: 'asker', isHere: isCallHere(table, call) };
}

export function closeOpenCall(table: Table, id: number): void {
  table.store.calls.close.run(listedCall(table, id).id);
}

// Works out what each of a table's public messages should say now.

import type { LiveRow } from '../../store/live-messages/live-messages.js';
import { status } from '../board/status.js';
import { cardOf } from '../calls/card.js';
import { seeEntry } from '../journal/entries.js';
import { entryById } from '../journal/entry-results.js';
import { scenarioById, summarizeScenario } from '../tables/scenarios.js';
import type { GameServices, Table } from '../tables/table.js';
import { tableAt } from '../tables/table.js';
import { UNCONFIRMED } from './tracking.js';
import type { LiveMessage } from './types.js';

/** Returns the table as it looks to someone who is reading the message and has no seat. */
function seenFrom(
  services: GameServices,
  { table, channel, home, directWith, plain, magic, learning }: LiveRow,
): Table {
  const nobody = { request: '', name: '', roles: [], moderator: false, privateThread: false, channel };
  const seat = { ...nobody, user: directWith ?? '', direct: directWith !== null };
  const found = {
    id: channel,
    server: null,
    secret: 0,
    isPrivateThread: 0,
    playedAt: 0,
    tableId: table,
    home,
    plain,
    magic,
    learning,
    gms: JSON.stringify(services.store.gms.at.all(table)),
    hasLiveMessages: 1,
    hasOpenCalls: 1,
    hasMissedEntries: 0,
  } as const;
  return tableAt(services, seat, found);
}

/** False if the message's channel has left the table, after which the message must stop showing that table's game. */
function isStillHere({ store, id }: Table, { channel, parent, home }: LiveRow): boolean {
  return (
    [channel, parent].includes(home) || store.channels.tableOf({ channel, parent: parent ?? undefined })?.tableId === id
  );
}

function entryShown(table: Table, { subject, hasCheckCode }: LiveRow): LiveMessage['shows'] {
  const row = entryById(table, subject);
  // An entry from a private thread or a GM's screen has its message in there, so it is drawn as seen from there.
  const seen = seeEntry({ ...table, privateAreas: row.privateArea === null ? [] : [row.privateArea] }, row, 'channel');
  if (seen.kind === 'secret' || seen.kind === 'effect' || seen.kind === 'character') return undefined;
  return {
    entry: { ...seen, audience: 'channel' },
    opened: hasCheckCode ? summarizeScenario(scenarioById(table, row.scenario)) : undefined,
  };
}

function contentsOf(table: Table, row: LiveRow): LiveMessage['shows'] {
  if (row.kind === 'entry') return entryShown(table, row);
  if (!isStillHere(table, row)) return undefined;
  if (row.kind === 'board') return { status: status(table, false, 0) };
  const call = table.store.calls.byId.get(table.id, row.subject);
  return call && { call: cardOf(table, call) };
}

/** Returns the table's messages that a move may have changed, boards first. */
export function watchedMessages(services: GameServices, table: number): LiveMessage[] {
  return services.store.liveMessages.watchedAt.all(table).map((row) => ({
    key: row,
    channel: row.channel,
    shown: row.shown,
    hasFailed: row.shown === UNCONFIRMED.failed,
    isPlain: row.plain === 1 || !row.mayEmbed,
    shows: contentsOf(seenFrom(services, row), row),
  }));
}

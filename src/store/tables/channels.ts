import type { Magic } from '../../engine/rules.js';
import type { Connection, Flag, Statement } from '../connection.js';
import { WATCHED_MESSAGES } from '../live-messages/live-messages.js';

/** A channel, and the table that it plays at. */
export interface Channel {
  readonly id: string;
  readonly server: string | null;
  readonly secret: Flag;
  readonly isPrivateThread: Flag;
  readonly tableId: number;
  readonly home: string;
  readonly plain: Flag;
}

/** All that a request needs to know of its table before it acts. It is one row, since every cast reads it. */
export interface TableRow extends Channel {
  /** This is when the table last had a move, to within an hour. */
  readonly playedAt: number;
  /** These are the table's GMs, as a JSON list of `SeatedGm`. */
  readonly gms: string;
  /** This is set if the table has a board, an open call's card, or another message that a move may change. */
  readonly hasLiveMessages: Flag;
  readonly hasOpenCalls: Flag;
  /** The user made an entry, at any table, whose reply never reached them. */
  readonly hasMissedEntries: Flag;
  /** This is null until a GM has chosen. */
  readonly magic: Magic | null;
  readonly learning: Flag;
}

/** Where a request was sent, and by whom. */
interface Origin {
  readonly channel: string;
  readonly parent?: string;
  readonly user?: string;
}

const COLUMNS = 'c.id, c.server, c.secret, c.private_thread AS isPrivateThread, c.table_id AS tableId, t.home, t.plain';
const JOINED = 'channels c JOIN tables t ON t.id = c.table_id';
const CHANNELS = `SELECT ${COLUMNS} FROM ${JOINED}`;

export function channelQueries(db: Connection) {
  const find = db.prepare<[user: string | null, channel: string, parent: string | null], TableRow>(`
    SELECT ${COLUMNS}, t.played_at AS playedAt, t.magic, t.learning,
      (SELECT json_group_array(json_object('kind', kind, 'id', id, 'name', name, 'seatedAfter', seated_after))
        FROM gms WHERE table_id = t.id) AS gms,
      EXISTS (SELECT 1 FROM ${WATCHED_MESSAGES} WHERE table_id = t.id AND watched) AS hasLiveMessages,
      EXISTS (SELECT 1 FROM calls WHERE table_id = t.id AND closed = 0) AS hasOpenCalls,
      EXISTS (SELECT 1 FROM missed WHERE user = ?) AS hasMissedEntries
    FROM ${JOINED} WHERE c.id = coalesce((SELECT id FROM channels WHERE id = ?), ?)`);
  const set = db.prepare<[id: string, table: number, server: string | null, secret: Flag]>(
    `INSERT INTO channels (id, table_id, server, secret) VALUES (?, ?, ?, ?)
     ON CONFLICT DO UPDATE SET table_id = excluded.table_id, server = excluded.server, secret = excluded.secret`,
  );
  const remove = db.prepare<[id: string]>('DELETE FROM channels WHERE id = ?');
  const setPlain = db.prepare<[plain: Flag, table: number]>('UPDATE tables SET plain = ? WHERE id = ?');

  /** The row that each request in flight last found. Any write to a channel or a style empties this. */
  let lastFound = new WeakMap<Origin, TableRow>();
  /** The first channel of the table, for each channel that has been seen to play at another channel's. */
  const homes = new Map<string, string>();

  /**
   * Looks up the table that a request plays at. A thread plays where its parent does, unless it has been given a table.
   */
  function tableOf(origin: Origin): TableRow | undefined {
    const row = find.get(origin.user ?? null, origin.channel, origin.parent ?? null);
    if (row) lastFound.set(origin, row);
    if (row && row.home !== (origin.parent ?? origin.channel)) homes.set(origin.channel, row.home);
    else homes.delete(origin.channel);
    return row;
  }

  function forgetting<Params extends unknown[]>(write: Statement<Params, unknown>): (...params: Params) => void {
    return (...params) => {
      lastFound = new WeakMap();
      write.run(...params);
    };
  }

  return {
    tableOf,
    /** Returns what `tableOf` last found for this same request, which saves its reply two more lookups. */
    recentTableOf: (origin: Origin): TableRow | undefined => lastFound.get(origin) ?? tableOf(origin),
    /**
     * Returns the first channel of a request's table without a lookup. It is right from a channel's second request on.
     */
    likelyHomeOf: ({ channel, parent }: Origin): string => homes.get(channel) ?? parent ?? channel,
    byId: db.prepare<[id: string], Channel>(`${CHANNELS} WHERE c.id = ?`),
    at: db.prepare<[table: number], Channel>(`${CHANNELS} WHERE c.table_id = ? ORDER BY c.id <> t.home, c.id`),
    set: forgetting(set),
    remove: forgetting(remove),
    setPlain: forgetting(setPlain),
    markPrivateThread: db.prepare<[id: string]>(
      'UPDATE channels SET private_thread = 1 WHERE id = ? AND NOT private_thread',
    ),
  };
}

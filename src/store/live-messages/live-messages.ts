import type { Magic } from '../../engine/rules.js';
import type { Connection, Flag } from '../connection.js';

/**
 * Identifies what a public message shows. `subject` is the id of the call or the entry. For a board it is 1 in a
 * private area, and otherwise 0.
 */
export interface LiveSubject {
  readonly table: number;
  readonly kind: 'board' | 'call' | 'entry';
  readonly subject: number;
}

export interface LiveKey extends LiveSubject {
  readonly message: string;
}

interface NewLiveMessage extends LiveKey {
  readonly channel: string;
  readonly parent: string | null;
  readonly shown: string;
  readonly mayEmbed: Flag;
}

export interface LiveRow extends NewLiveMessage {
  readonly hasCheckCode: Flag;
  readonly watched: number;
  readonly home: string;
  readonly directWith: string | null;
  readonly plain: Flag;
  readonly magic: Magic | null;
  readonly learning: Flag;
}

const OF_SUBJECT = 'table_id = @table AND kind = @kind AND subject = @subject';
const OF_KEY = `${OF_SUBJECT} AND message = @message`;
/** The index is forced, because a table has a row for every cast and only a few of those rows are watched. */
export const WATCHED_MESSAGES = 'live_messages INDEXED BY live_messages_watched';

export function liveMessageQueries(db: Connection) {
  return {
    watchedAt: db.prepare<[table: number], LiveRow>(`
      SELECT table_id AS "table", kind, subject, message, channel, parent, shown, may_embed AS mayEmbed,
        has_check_code AS hasCheckCode, watched, home, direct_with AS directWith, plain, magic, learning
      FROM ${WATCHED_MESSAGES} JOIN tables t ON t.id = table_id WHERE table_id = ? AND watched ORDER BY kind, subject`),
    /**
     * Lists the tables to check at start-up. Only boards record whether they are stale, so every other watched message
     * is checked.
     */
    staleTables: db
      .prepare<[], number>(
        `SELECT DISTINCT table_id FROM ${WATCHED_MESSAGES} WHERE watched AND (stale OR kind <> 'board')`,
      )
      .pluck(),
    add: db.prepare<NewLiveMessage>(`
      INSERT OR REPLACE INTO live_messages (table_id, kind, subject, message, channel, parent, shown, may_embed, watched)
      VALUES (@table, @kind, @subject, @message, @channel, @parent, @shown, @mayEmbed, 1)`),
    /**
     * Stores the messages of entries, given as a JSON list of `[entry, message, channel, mayEmbed, hasCheckCode]`. An
     * entry may have been undone, narrated or erased before Discord returned its message's id. Each row returns its
     * table's id if the message needs an edit, and otherwise 0.
     */
    addForEntries: db
      .prepare<[messages: string], number>(`
      INSERT OR REPLACE INTO live_messages (table_id, kind, subject, message, channel, may_embed, has_check_code, watched)
      SELECT s.table_id, 'entry', e.id, m.value ->> 1, m.value ->> 2, m.value ->> 3, m.value ->> 4,
        e.undone OR e.narration NOTNULL
      FROM json_each(?) m CROSS JOIN entries e ON e.id = m.value ->> 0 JOIN scenarios s ON s.id = e.scenario
      RETURNING iif(watched, table_id, 0)`)
      .pluck(),
    watch: db.prepare<LiveSubject>(`UPDATE live_messages SET watched = watched + 1 WHERE ${OF_SUBJECT}`),
    /**
     * Stops watching a message, unless its `watched` count has grown since it was drawn, which means that another undo
     * happened meanwhile.
     */
    stopWatching: db.prepare<LiveKey & { watched: number }>(
      `UPDATE live_messages SET watched = 0 WHERE ${OF_KEY} AND watched = @watched`,
    ),
    forgetShown: db.prepare<LiveSubject>(`UPDATE live_messages SET shown = '' WHERE ${OF_SUBJECT}`),
    setShown: db.prepare<[shown: string, key: LiveKey]>(`UPDATE live_messages SET shown = ? WHERE ${OF_KEY}`),
    stopEmbedding: db.prepare<LiveKey>(`UPDATE live_messages SET may_embed = 0 WHERE ${OF_KEY}`),
    setBoardsStale: db.prepare<{ table: number; stale: Flag }>(
      "UPDATE live_messages SET stale = @stale WHERE kind = 'board' AND subject IN (0, 1) AND table_id = @table AND stale <> @stale",
    ),
    remove: db.prepare<LiveKey>(`DELETE FROM live_messages WHERE ${OF_KEY}`),
    removeAll: db.prepare<LiveSubject>(`DELETE FROM live_messages WHERE ${OF_SUBJECT}`),
  };
}

// The part of an import that runs in a job: it reads the file, and writes nothing.

import { totalOf } from '../../engine/dice/roll.js';
import type { Spell } from '../../engine/points/spell.js';
import { readBackfires } from '../../formats/backfires/read.js';
import type { Backfire } from '../../formats/backfires/rows.js';
import { isCharacterHeader, readCharacters } from '../../formats/campaigns/characters.js';
import { type Campaign, isCampaign } from '../../formats/campaigns/format.js';
import { openFile } from '../../formats/imports/find-tables.js';
import type { ListNotes, ListReading } from '../../formats/imports/types.js';
import { readSpellList } from '../../formats/spells/read.js';
import { unzipped } from '../../formats/zipped.js';
import type { Game } from '../../game/game.js';
import type { ImportOptions, Preview, PreviewRows } from '../../game/imports/types.js';
import type { Seat } from '../../game/tables/types.js';
import { LIMITS } from '../../text/limits.js';
import { quote } from '../../text/refusal.js';

const PREVIEWED_ROWS = 5;

export interface ReadRequest {
  readonly seat: Seat;
  readonly upload: number;
  /** The file, unless it has been kept with its preview. */
  readonly bytes?: Uint8Array;
  /** When the file's contents are wanted rather than its preview. */
  readonly commit: 'never' | 'ifCertain' | 'ifPossible';
}

export type FileContents =
  | { readonly kind: 'spells'; readonly spells: readonly Spell[]; readonly repeats: number; readonly notes: ListNotes }
  | { readonly kind: 'backfires'; readonly rows: readonly Backfire[]; readonly notes: ListNotes }
  | { readonly kind: 'campaign'; readonly campaign: Campaign; readonly notes?: ListNotes };

/** The outcome of reading a file: its contents, or a preview to confirm. `bytes` is its size once unzipped. */
export type FileRead = { readonly bytes: number } & (
  | { readonly contents: FileContents }
  | { readonly preview: Preview }
);

/** What one reader found in a file. A campaign file has no `list` to preview, because nothing in it is guessed. */
interface Read {
  readonly contents: FileContents;
  readonly list?: { readonly reading: ListReading<unknown>; readonly shown: PreviewRows };
}

type Reader = (game: Game, seat: Seat, bytes: Uint8Array, order: ImportOptions) => Promise<Read>;

const READERS: Readonly<Record<ImportOptions['kind'], Reader>> = {
  async spells(game, seat, bytes, { corrections, replace, hidden }) {
    const asStored = (spell: Spell): Spell => ({ ...spell, hidden: spell.hidden ?? hidden });
    const reading = await readSpellList(bytes, corrections, (spell) =>
      !replace && game.differsFromBook(seat, asStored(spell))
        ? `${quote(spell.name)} differs from the book’s. Rename it, or import again with replace turned on.`
        : undefined,
    );
    const { rows, repeats, review } = reading;
    return {
      contents: { kind: 'spells', spells: rows, repeats, notes: review.notes },
      list: { reading, shown: { kind: 'spells', first: rows.slice(0, PREVIEWED_ROWS).map(asStored) } },
    };
  },

  async backfires(_game, _seat, bytes, { corrections }) {
    const reading = await readBackfires(bytes, corrections);
    const { rows, dice, review } = reading;
    const chances = totalOf(rows.map((row) => row.chances));
    return {
      contents: { kind: 'backfires', rows, notes: review.notes },
      list: { reading, shown: { kind: 'backfires', first: rows.slice(0, PREVIEWED_ROWS), chances, dice } },
    };
  },

  async campaign(game, seat, bytes, { corrections = {} }) {
    const file = await openFile(bytes, isCharacterHeader);
    if ('json' in file && isCampaign(file.json)) {
      const { readCampaign } = await import('../../formats/campaigns/read.js');
      return { contents: { kind: 'campaign', campaign: readCampaign(file.json) } };
    }
    const reading = readCharacters(file, corrections, (name) =>
      game.isNameTaken(seat, name)
        ? `This table has a character called ${quote(name)} already. Rename one.`
        : undefined,
    );
    const campaign = { characters: reading.rows, spells: [], backfires: [], requests: [] };
    return {
      contents: { kind: 'campaign', campaign, notes: reading.review.notes },
      list: { reading, shown: { kind: 'characters', first: reading.rows.slice(0, PREVIEWED_ROWS) } },
    };
  },
};

export async function readFile(game: Game, { seat, upload, bytes: given, commit }: ReadRequest): Promise<FileRead> {
  const { order } = game.pendingImport(seat, upload);
  const stored = given ?? game.keptFile(seat, upload);
  const whole = order.kind === 'spells' ? stored : await unzipped(stored, LIMITS.unzippedBytes);
  const bytes = whole.length;
  const { contents, list } = await READERS[order.kind](game, seat, whole, order);
  if (!list) return { contents, bytes };
  const { rows, review } = list.reading;
  const isWanted = commit === 'ifPossible' ? rows.length > 0 : commit === 'ifCertain' && review.isCertain;
  return isWanted ? { contents, bytes } : { preview: { ...review, ...list.shown, rows: rows.length, bytes }, bytes };
}

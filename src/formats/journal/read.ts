import * as z from 'zod/mini';
import { cleanLine } from '../../text/names.js';
import { quote, Refusal } from '../../text/refusal.js';
import { parseJson } from '../json.js';
import { unzipped } from '../zipped.js';
import { ENTRY_KINDS, JOURNAL_FORMAT, JOURNAL_VERSION } from './format.js';

const hex = z.string().check(z.regex(/^[0-9a-f]{64}$/i), z.toLowerCase());
const text = z.optional(z.nullable(z.string()));
const gauge = z.object({ before: z.int(), after: z.int(), max: z.int(), maxBefore: z.optional(z.int()) });
const change = z.object({
  id: z.optional(z.int()),
  character: text,
  player: text,
  reservoir: z.optional(gauge),
  power: z.optional(gauge),
  damage: z.optional(z.object({ before: z.int(), after: z.int(), max: z.optional(z.int()) })),
});
const faces = z.readonly(z.array(z.int()));
const numbered = { number: z.int(), kind: z.enum(ENTRY_KINDS) };

const openEntry = z.object({
  ...numbered,
  hidden: z.optional(z.literal(false)),
  request: z.string().check(z.regex(/^\d+$/)),
  dice: z._default(z.array(z.int()), []),
  undone: z.boolean(),
  at: text,
  player: text,
  spell: text,
  note: text,
  undoes: z.optional(z.int()),
  level: z.optional(z.int()),
  modifier: z.optional(z.int()),
  hlakme: z.optional(z.int()),
  pool: z.optional(z.int()),
  successes: z.optional(z.int()),
  sixes: z.optional(z.int()),
  cast: z.optional(z.boolean()),
  backfire: z.optional(z.boolean()),
  effects: z.optional(z.array(z.object({ name: z.string(), dice: z.int() }))),
  rest: z.optional(z.object({ dice: z.int(), points: z.int() })),
  passes: z.optional(z.int().check(z.positive())),
  narration: text,
  stat: text,
  target: text,
  round: z.optional(z.int().check(z.gte(0))),
  deals: z.optional(z.object({ damage: z.int(), roll: z.optional(z.int()) })),
  contest: z.optional(
    z.object({
      against: z.int(),
      rounds: z.readonly(z.array(z.object({ dice: faces, against: faces }))),
      margin: z.int(),
    }),
  ),
  sum: z.optional(z.object({ notation: z.string(), total: z.int(), dice: z.optional(faces) })),
  mishap: z.optional(
    z.object({ row: z.int(), text: z.string(), rows: z.int(), from: z.int(), to: z.int(), of: z.int() }),
  ),
  damage: z.optional(z.object({ dice: z.array(z.int()), total: z.int() })),
  cost: z.optional(z.int()),
  design: z.optional(
    z.object({
      type: z.optional(z.string()),
      range: z.optional(z.string()),
      duration: z.optional(z.string()),
      special: z.optional(z.string()),
      damage: z.optional(z.int()),
    }),
  ),
  redoes: z.optional(z.int()),
  effect: z.optional(
    z.object({
      action: z.enum(['added', 'removed', 'dismissed']),
      name: text,
      dice: z.optional(z.int()),
      tests: z.optional(z.boolean()),
      casts: z.optional(z.int()),
      lasts: z.optional(z.union([z.int(), z.literal('permanent')])),
    }),
  ),
  stats: z.optional(z.array(z.object({ name: text, before: z.nullable(z.int()), after: z.nullable(z.int()) }))),
  magus: z.optional(z.boolean()),
  retired: z.optional(z.boolean()),
  changes: z.optional(z.array(change)),
});

const anyEntry = z.discriminatedUnion('hidden', [z.object({ ...numbered, hidden: z.literal(true) }), openEntry]);

const head = z.object({
  format: z.literal(JOURNAL_FORMAT),
  version: z.int().check(z.gte(1), z.lte(JOURNAL_VERSION)),
  scenario: z.object({
    name: z.string(),
    commitment: hex,
    secret: z.nullable(hex),
    earlier: z.optional(z.array(z.object({ through: z.int(), commitment: hex, secret: z.nullable(hex) }))),
  }),
  entries: z.array(z.unknown()),
});

export type FileChange = z.infer<typeof change>;
export type VisibleFileEntry = z.infer<typeof openEntry>;
export type FileEntry = z.infer<typeof anyEntry>;
export type JournalFile = Omit<z.infer<typeof head>, 'entries'> & { readonly entries: readonly FileEntry[] };

const GET_ONE = 'Give the .json or .json.gz file that /export attaches, unedited.';
// A list in an entry that is longer than this is refused unread, because each of its bad items would be reported.
const LONGEST_LIST = 100_000;

/**
 * Validates one entry. Entries go one at a time, because a report of every fault in a large file would not fit in
 * memory.
 */
function readEntry(entry: unknown, index: number): FileEntry {
  const long = Object.entries(entry ?? {}).find(([, value]) => Array.isArray(value) && value.length > LONGEST_LIST);
  const result = long ? undefined : anyEntry.safeParse(entry);
  if (result?.data) return result.data;
  const key = long ? quote(cleanLine(long[0])) : result?.error?.issues[0]?.path.join('.');
  throw new Refusal(`Entry #${index + 1} has a missing or malformed ${key || 'body'}. ${GET_ONE}`);
}

export function readJournal(json: string): JournalFile {
  const { data, error } = head.safeParse(parseJson(json, GET_ONE));
  if (data) return { ...data, entries: data.entries.map(readEntry) };
  const [section, key] = error.issues[0]?.path ?? [];
  if (section === 'version' && error.issues[0]?.code === 'too_big') {
    throw new Refusal('A newer Pedhétl wrote that journal. Upgrade this one to check it.');
  }
  if (section === undefined || section === 'format') throw new Refusal(`That is not a Pedhétl journal. ${GET_ONE}`);
  throw new Refusal(`The journal has a missing or malformed ${String(key ?? section)}. ${GET_ONE}`);
}

// This is about the size of a journal of a million entries, and close to JavaScript's longest string.
const MOST_BYTES = 500 * 2 ** 20;

/** Reads a journal's file, which may be gzipped. */
export async function openJournal(bytes: Uint8Array): Promise<JournalFile> {
  if (bytes.length > MOST_BYTES)
    throw new Refusal('That file is over 500 MiB, which is more than can be checked at once.');
  return readJournal(new TextDecoder().decode(await unzipped(bytes, MOST_BYTES)));
}

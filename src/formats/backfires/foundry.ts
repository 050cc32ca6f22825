// Reads a roll table as Foundry VTT exports it, and draws from it as Foundry would.

import * as z from 'zod/mini';
import { LIMITS } from '../../text/limits.js';
import { Refusal } from '../../text/refusal.js';
import type { Grid } from '../imports/types.js';
import { EQUAL_NUMBERS } from './dice.js';
import { requireFewBackfires } from './rows.js';

const words = z.nullish(z.string());
const TABLE = z.object({ formula: words, results: z.array(z.unknown()) });
// Foundry's version 13 parted `text` into `name` and `description`.
const RESULT = z.object({
  text: words,
  name: words,
  description: words,
  collection: words,
  documentCollection: words,
  documentUuid: words,
  weight: z.nullish(z.number().check(z.nonnegative())),
  range: z.optional(z.tuple([z.int(), z.int()]).check(z.refine(([from, to]) => from <= to))),
});

const GET_ONE = 'In Foundry, right-click the roll table and choose Export Data.';
/**
 * Matches the inside of square brackets, which may hold two more levels of them, as `[[/r (2d6[fire])[half]]]` does.
 */
const BRACKETED = '(?:[^[\\]]|\\[(?:[^[\\]]|\\[[^[\\]]*\\])*\\])*';
const LABEL = '(?:\\{([^{}]*)\\})?';
const INLINE_ROLL = new RegExp(`\\[\\[(?:/\\w+ ?)?(${BRACKETED})\\]\\]${LABEL}`, 'g');
const LINK = new RegExp(`(?:@|&amp;|&)(\\w+)\\[(${BRACKETED})\\]${LABEL}`, 'g');
const TABLE_LINK_ALONE =
  /^(<[^<>]*>|\s)*@(RollTable\[|\w+\[[^\]]*(RollTable|tables)\.)[^\]]*\](\{[^{}]*\})?(<[^<>]*>|[\s.])*$/;

/** Returns a formula without its damage types, options or comment. */
function bareFormula(formula: string): string {
  return formula
    .replace(/\[[^[\]]*\]| *#.*|\b(type|formula|ability)[:=]/g, '')
    .replace(/\|/g, ' ')
    .trim();
}

/** A link with no label shows the name of its target, which the export holds only if the link goes by name. */
function wordsOfLink(kind: string, target: string): string {
  const last = /^(UUID|Compendium)$/.test(kind) ? (target.split('.').at(-1) ?? '') : bareFormula(target);
  return /^(?=.*[\dA-Z].*[\dA-Z])\w{16}$/.test(last) ? '(a link)' : last;
}

function withoutLinks(html: string): string {
  if (html.length > LIMITS.cell) return html;
  return html
    .replace(INLINE_ROLL, (_, formula: string, label?: string) => label ?? bareFormula(formula))
    .replace(LINK, (_, kind: string, target: string, label?: string) => label ?? wordsOfLink(kind, target));
}

function readResult(item: unknown, index: number): z.infer<typeof RESULT> {
  const { data, error } = RESULT.safeParse(item);
  if (data) return data;
  throw new Refusal(`Result ${index + 1} has a malformed ${String(error.issues[0]?.path[0] ?? 'body')}. ${GET_ONE}`);
}

function pointsAtTable({
  collection,
  documentCollection,
  documentUuid,
  description,
  text,
}: z.infer<typeof RESULT>): boolean {
  const target = documentUuid ?? documentCollection ?? collection ?? '';
  return (
    /RollTable|tables/i.test(target) || TABLE_LINK_ALONE.test((description || text || '').slice(0, LIMITS.backfire))
  );
}

/**
 * Converts Foundry's formula to our notation. Its `x` makes dice explode rather than multiply, and its d66 is one die
 * of 66 sides.
 */
function notationOf(formula: string): string {
  const bare = bareFormula(formula).replace(/x/gi, '!');
  return /^1?d666?$/i.test(bare) ? EQUAL_NUMBERS : bare;
}

/** Returns the table and the dice that Foundry rolls on it, or undefined if the JSON is no Foundry table. */
export function foundryTable(json: unknown): { grid: Grid; dice?: string } | undefined {
  const { data } = TABLE.safeParse(json);
  if (!data?.results.every((item) => typeof item === 'object')) return undefined;
  requireFewBackfires(data.results.length);
  const results = data.results.map(readResult);
  const formula = data.formula?.trim();
  // Without a formula, Foundry sets the ranges afresh from the weights.
  const isRolled = formula && results.every(({ range }) => range);
  const rows = results.map(({ name, description, text, range, weight }, index) => {
    const [title, body] = [name ?? '', description || text || ''].map(withoutLinks);
    const numbers = isRolled ? (range?.join(' to ') ?? '') : String(weight ?? 1);
    return { number: index + 1, cells: [numbers, title === body ? '' : (title ?? ''), body ?? ''] };
  });
  const pointer = results.findIndex(pointsAtTable) + 1;
  const doubts = pointer
    ? [`Row ${pointer} only points at another table. It shows that table’s name, and draws nothing from it.`]
    : [];
  const grid = { headings: [isRolled ? 'roll' : 'weight', 'name', 'result'], rows, doubts };
  return { grid, dice: isRolled ? notationOf(formula) : undefined };
}

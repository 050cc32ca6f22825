// A roll table as Foundry VTT exports it.

import * as z from 'zod/mini';
import { LIMITS } from '../../text/limits.js';
import { Refusal } from '../../text/refusal.js';
import { joined } from '../../text/words.js';
import type { Answers } from '../grid/answers.js';
import { withoutHtml } from '../html.js';
import { parseJson } from '../json.js';
import { checkedRows, diceIn, type Rows, requireFewBackfires } from './rolls.js';

const words = z.optional(z.nullable(z.string()));
const table = z.object({ formula: words, results: z.array(z.unknown()) });
// Its version 13 parted `text` into `name` and `description`.
const result = z.object({
  text: words,
  name: words,
  description: words,
  weight: z.optional(z.nullable(z.int().check(z.positive()))),
  range: z.optional(z.tuple([z.int(), z.int()]).check(z.refine(([from, to]) => from <= to))),
});

const GET_ONE = 'In Foundry, right-click the roll table and choose Export Data.';

/** Its links and inline rolls, as the words that they show. */
function shown(html: string): string {
  return withoutHtml(html.slice(0, LIMITS.cell))
    .replace(/(?:@\w+\[[^[\]]*\]|\[\[[^[\]]*\]\])\{([^{}]*)\}/g, '$1')
    .replace(/\[\[(?:\/\w+ )?([^[\]]*)\]\]/g, '$1')
    .trim();
}

export function readFoundry(json: string, answers: Answers): Rows {
  const { data } = table.safeParse(parseJson(json, GET_ONE));
  if (!data) throw new Refusal(`That JSON is not a Foundry roll table. ${GET_ONE} A campaign goes to /table import.`);
  requireFewBackfires(data.results.length);
  const rows = data.results.map((each, index) => {
    const { data: row, error } = result.safeParse(each);
    if (!row)
      throw new Refusal(
        `Result ${index + 1} has a malformed ${String(error.issues[0]?.path[0] ?? 'body')}. ${GET_ONE}`,
      );
    const text = joined(': ', ...new Set([row.name, row.description || row.text].map((part) => shown(part ?? ''))));
    return {
      number: index + 1,
      text,
      chances: row.weight ?? 1,
      range: row.range && { from: row.range[0], to: row.range[1] },
    };
  });
  const ranged = rows.every(({ range }) => range) ? rows : rows.map((row) => ({ ...row, range: undefined }));
  return { ...checkedRows(ranged, new Map(), answers), dice: diceIn(data.formula ?? '') };
}

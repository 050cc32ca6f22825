// Reads a JSON list of objects as a table whose headings are their keys.

import { LIMITS } from '../../text/limits.js';
import type { Grid } from './types.js';

type JsonObject = Readonly<Record<string, unknown>>;

const DEEPEST_VALUE = 5;
/** Some collections mark up their text with tags such as {@damage 1d10|source}. */
const TAG = /\{@\w+ ([^{}|]*)[^{}]*\}/g;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A list becomes paragraphs, or words between commas. An object stands for its name or its value, if it has one. */
function textOfValue(value: unknown, depth: number = 0): string {
  if (typeof value !== 'object' || value === null) return String(value ?? '').replace(TAG, '$1');
  const isRange = Array.isArray(value) && value.length === 2 && value.every(Number.isInteger);
  if (isRange) return value.join(' to ');
  if (depth > DEEPEST_VALUE) return '…';
  const chief = isObject(value) ? (value.value ?? (depth === 0 ? value.name : undefined)) : undefined;
  const parts = (chief === undefined ? Object.values(value) : [chief]).map((part) => textOfValue(part, depth + 1));
  return parts.filter(Boolean).join(parts.some((part) => /[.!?]$/.test(part)) ? '\n' : ', ');
}

/** Returns an item's cells by their keys. Foundry keeps most of an item's fields in an inner object. */
function fieldsOf(item: unknown): JsonObject {
  if (!isObject(item)) return { text: item };
  const { system, ...outer } = item;
  return isObject(system) ? { ...outer, ...system, name: outer.name } : item;
}

function gridOf(items: readonly unknown[], title: readonly string[]): Grid {
  const kept = items.slice(0, LIMITS.rows + 2);
  if (kept.every(Array.isArray)) {
    return {
      title,
      rows: kept.map((cells, index) => ({ number: index + 1, cells: cells.map((cell) => textOfValue(cell)) })),
    };
  }
  const objects = kept.map(fieldsOf);
  const headings = [...new Set(objects.flatMap(Object.keys))].slice(0, LIMITS.columns + 1);
  const rows = objects.map((object, index) => ({
    number: index + 1,
    cells: headings.map((key) => (Object.hasOwn(object, key) ? textOfValue(object[key]) : '')),
  }));
  return { headings, rows, title };
}

/** Finds a list that is the whole file, lists under its keys, or objects that are keyed by their names. */
export function listsInJson(json: unknown): Grid[] {
  if (Array.isArray(json)) return [gridOf(json, [])];
  const entries = isObject(json) ? Object.entries(json) : [];
  const lists = entries.flatMap(([key, value]) =>
    Array.isArray(value) && value.length > 0 ? { key, items: value } : [],
  );
  if (lists.length === 0) {
    const named = entries.flatMap(([name, value]) => (isObject(value) ? { name, ...value } : []));
    const isKeyedByRoll = entries.length > 0 && entries.every(([key]) => /^\d/.test(key));
    if (named.length > 0) return [gridOf(named, [])];
    return isKeyedByRoll
      ? [
          gridOf(
            entries.map(([roll, text]) => ({ roll, text })),
            [],
          ),
        ]
      : [];
  }
  // A list of rows may have its headings in a list of their own.
  const grid = lists.find(({ items }) => items.every(Array.isArray));
  const labels = lists.find(({ key }) => /label|head|col/i.test(key) && key !== grid?.key);
  if (grid && labels) return [{ ...gridOf([labels.items, ...grid.items], []), hasMarkedHeading: true }];
  const doubts = entries.length > lists.length ? ['The rest of the file, outside its list, is left out.'] : [];
  // A key such as `formula` may name a backfire table's dice.
  const beside = entries.flatMap(([, value]) => (typeof value === 'string' ? `# ${value}` : []));
  return lists.map(({ key, items }) => ({ ...gridOf(items, [`# ${key}`, ...beside]), doubts }));
}

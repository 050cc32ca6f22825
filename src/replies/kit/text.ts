import type { Gauge } from '../../formats/journal/format.js';
import type { Caster, Change, Person } from '../../game/types.js';
import { figure, joined } from '../../text/words.js';

export const COLORS = {
  cast: 0x009e73,
  failed: 0x8a8f98,
  castWithBackfire: 0xe69f00,
  failedWithBackfire: 0xd7263d,
  table: 0x5865f2,
  book: 0x9b6dd7,
} as const;

/**
 * Users' text, for wherever Markdown is rendered. discord.js's escapeMarkdown misses quotes, small print,
 * mentions and lone marks that pair up with our own.
 */
export function escaped(text: string): string {
  return text
    .replace(/[\\*_~`|[\]<]|:(?=\/\/)|@(?=everyone|here)|&(?=#?\w+;)|^[#>+-]/gm, '\\$&')
    .replace(/^(\d+)([.)] )/gm, '$1\\$2');
}

/** Cuts to `length`, never inside an emoji's two halves or after an escaping backslash. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/(\\+|[\ud800-\udbff])$/, '')}…`;
}

export function bold(text: string): string {
  return `**${escaped(text)}**`;
}

export function blockquote(text: string): string {
  return escaped(text).replace(/^/gm, '> ');
}

export function mention({ kind, id }: Person): string {
  return kind === 'role' ? `<@&${id}>` : `<@${id}>`;
}

/** No roll is certain, so only the impossible prints as 0%, and nothing as 100%. */
export function percent(chance: number, decimals: 0 | 1): string {
  if (chance === 0) return '0%';
  const step = 10 ** -decimals;
  // The nudge rounds an exact half upward even when float error left it a hair short.
  const shown = (chance * 100 + 1e-9).toFixed(decimals);
  if (Number(shown) === 0) return `<${step.toFixed(decimals)}%`;
  return Number(shown) === 100 ? `>${(100 - step).toFixed(decimals)}%` : `${shown}%`;
}

const MOST_PIPS = 10;

/** A pip a die. Larger stores are scaled, and look full or empty only when they are. */
export function pips(left: number, max: number): string {
  const width = Math.min(max, MOST_PIPS);
  const rounded = Math.min(width - 1, Math.max(1, Math.round((left / max) * width)));
  const filled = left === 0 ? 0 : left === max ? width : rounded;
  return '●'.repeat(filled) + '○'.repeat(width - filled);
}

export function movement({ before, after, max }: Gauge): string {
  return `${before} → ${after} of ${figure(max)}`;
}

export function playerName(player: string | null): string {
  return player ?? 'a player who left';
}

/** "**Arumél** (Sam)". The same words cover a deleted character and one kept secret. */
export function casterName({ character, player }: Caster): string {
  if (player === null) return 'A player who left';
  if (character === null) return `An unnamed caster (${escaped(player)})`;
  return character === player ? bold(character) : `${bold(character)} (${escaped(player)})`;
}

export function movements({ reservoir, power }: Change): string {
  return joined(', ', reservoir && `reservoir ${movement(reservoir)}`, power && `power ${movement(power)}`);
}

export const sentence = escaped;

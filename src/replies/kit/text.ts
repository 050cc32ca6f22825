import { type Effect, isCondition, type Pool } from '../../engine/dice/pool.js';
import type { Gauge } from '../../formats/journal/format.js';
import type { Caster } from '../../game/characters/types.js';
import type { Change } from '../../game/journal/types.js';
import type { NamedPerson, Person } from '../../game/tables/types.js';
import type { Slice } from '../../text/slices.js';
import { asTyped, figure, joined, signed } from '../../text/words.js';
import { markUserText, RIGHT_TO_LEFT } from './marks.js';

export const COLORS = {
  cast: 0x009e73,
  failed: 0x8a8f98,
  castWithBackfire: 0xf0433a,
  failedWithBackfire: 0xb3132b,
  table: 0x5865f2,
  book: 0x9b6dd7,
} as const;

const DISCORD_TAG = /(<(?:@[!&]?|#|a?:\w{2,32}:)\d{1,20}>)/;

/** discord.js's escapeMarkdown misses quotes, small print, mentions and lone marks that pair up with our own. */
function inert(text: string): string {
  return text
    .replace(/[\\*_~`|[\]<]|:(?=\/\/)|@(?=everyone|here)|&(?=#?\w+;)|^[#>+-]/gm, '\\$&')
    .replace(/^(\d+)([.)] )/gm, '$1\\$2');
}

/** Users' text, for wherever Markdown is rendered. */
export function escaped(text: string): string {
  return markUserText(inert(text));
}

/** As `escaped`, but mentions, channel links and custom emoji show as Discord shows them. They never ping. */
export function prose(text: string): string {
  return markUserText(
    text
      .split(DISCORD_TAG)
      .map((part, index) => (index % 2 ? part : inert(part)))
      .join(''),
  );
}

/** What stands in quotation marks, and any run of right-to-left words, which can only be a user's. */
const USERS_WORDS = new RegExp(`(?<=“)[^”]+|${RIGHT_TO_LEFT.source}+( ${RIGHT_TO_LEFT.source}+)*`, 'gu');

/** A sentence of our own that may quote a user. */
export function sentence(text: string): string {
  return inert(text).replace(USERS_WORDS, markUserText);
}

/** The start of a longer text, on one line. */
export function gist(text: string, length: number): string {
  const line = text.replace(/\s+/g, ' ');
  return line.length <= length ? line : clip(line, length).replace(/(<[^\s>]*|(?<=\S{20}.*)\s\S{0,15})…$/, '…');
}

type Typed = string | number | boolean | Person | null | undefined;

/** A command as it is typed, ready to paste. */
export function pasteable(command: string, options: Readonly<Record<string, Typed>> = {}): string {
  const texts = Object.values(options).filter((value) => typeof value === 'string');
  // A backtick would end the code, and a line break cannot be typed into an option.
  const asCode = !texts.some((text) => text.includes('`'));
  const written = Object.entries(options).map(([name, value]): [string, Exclude<Typed, Person>] => {
    if (typeof value === 'string') return [name, (asCode ? markUserText : escaped)(value.replace(/\n+/g, ' '))];
    return [name, value && typeof value === 'object' ? mention(value) : value];
  });
  const line = joined(' ', `/${command}`, asTyped(Object.fromEntries(written)));
  return asCode ? `\`${line}\`` : line;
}

/** Where a text may be cut, at or just before `at`: never inside an emoji's two halves or after an escaping backslash. */
function safeCut(text: string, at: number): number {
  let backslashes = 0;
  while (text[at - 1 - backslashes] === '\\') backslashes++;
  return backslashes % 2 === 1 || /[\ud800-\udbff]/.test(text[at - 1] ?? '') ? at - 1 : at;
}

export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, safeCut(text, Math.max(0, length - 1)))}…`;
}

/** Breaks a text into parts that fit: at a line's end if one is near, or else a word's. `first` is the first one's room. */
export function split(text: string, length: number, first: number = length): string[] {
  const parts: string[] = [];
  for (let rest = text.trim(), room = first; rest; room = length) {
    const natural = [rest.lastIndexOf('\n', room), rest.lastIndexOf(' ', room)].find((at) => at > room * 0.8);
    const cut = rest.length <= room ? rest.length : (natural ?? safeCut(rest, room));
    parts.push(rest.slice(0, cut));
    rest = rest.slice(cut).trim();
  }
  return parts;
}

/** The first of them that fit, a line each, and at least one. */
export function firstLines(lines: readonly string[], room: number): string[] {
  let length = -1;
  return lines.filter((line, index) => {
    length += line.length + 1;
    return index === 0 || length <= room;
  });
}

export function bold(text: string): string {
  return `**${escaped(text)}**`;
}

export function blockquote(text: string): string {
  return prose(text).replace(/^/gm, '> ');
}

export function mention({ kind, id }: Person): string {
  return kind === 'role' ? `<@&${id}>` : `<@${id}>`;
}

export function nameAndMention(person: NamedPerson): string {
  return person.name ? `${escaped(person.name)} (${mention(person)})` : mention(person);
}

export const PEOPLE_NAMED = 10;

export function gmNames(gms: readonly NamedPerson[]): string {
  const more = gms.length > PEOPLE_NAMED && 'and the others in `/gm list`';
  return joined(', ', ...gms.slice(0, PEOPLE_NAMED).map(nameAndMention), more);
}

export function channelLink(channel: string): string {
  return `<#${channel}>`;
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
  const one = (name: string, gauge?: Gauge): string =>
    gauge && gauge.before !== gauge.after ? `${name} ${movement(gauge)}` : '';
  return joined(', ', one('reservoir', reservoir), one('power', power));
}

/** Without those that moved nothing, as the undo of a cast with no sixes does. */
export function moved(changes: Slice<Change>): Slice<Change> {
  const items = changes.items.filter((change) => movements(change) !== '');
  return { ...changes, items, total: changes.total - (changes.items.length - items.length) };
}

/** "Barren land −1", or a condition's name alone. */
export function effectAndDice(effect: Effect): string {
  return joined(' ', escaped(effect.name), !isCondition(effect) && signed(effect.dice));
}

/** What a modifier is made of: "Barren land −1 · this cast +1". A cast without dice has only its conditions. */
export function modifierParts({
  effects,
  own = 0,
  modifier = 0,
  isCapped,
}: Pick<Pool, 'effects'> & Partial<Pool>): string {
  return joined(
    ' · ',
    ...effects.map(effectAndDice),
    own !== 0 && `this cast ${signed(own)}`,
    isCapped && `held to ${signed(modifier)} in all`,
  );
}

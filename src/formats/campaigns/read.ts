import * as z from 'zod/mini';
import { castingStat, statNamed } from '../../engine/dice/stats.js';
import { FACTOR_NAMES } from '../../engine/points/factors.js';
import { DAY } from '../../engine/points/measures.js';
import { readSpell, type Spell } from '../../engine/points/spell.js';
import { MAGIC_CHOICES } from '../../engine/rules.js';
import { type Bounds, LIMITS, requireWithin } from '../../text/limits.js';
import { cleanLine, cleanLines, fold, noLongerThan, requireVisibleName } from '../../text/names.js';
import { quote, Refusal, withRefusalPrefix } from '../../text/refusal.js';
import { count, formatNumber } from '../../text/words.js';
import { backfireText, requireDrawable } from '../backfires/rows.js';
import type { CampaignRequest } from './format.js';
import {
  CAMPAIGN_VERSION,
  type Campaign,
  type CampaignCharacter,
  type CampaignEffect,
  type CampaignStat,
  FIRST_SCENARIO,
  whyTooLarge,
} from './format.js';

const flag = z.nullish(z.boolean());
const whole = z.nullish(z.int());
const words = z.nullish(z.string());
// Lists are validated an item at a time, because a report of every fault in a large file would not fit in memory.
const list = z.nullish(z.array(z.unknown()));
const spellRef = z.union([z.int(), z.string()]);

const BODY = z.object({
  version: z.literal(CAMPAIGN_VERSION),
  scenario: words,
  plain: flag,
  magic: z.nullish(z.enum(MAGIC_CHOICES)),
  learning: flag,
  round: whole,
  spells: list,
  characters: list,
  effects: list,
  backfires: list,
  requests: list,
});
const SPELL = z.object({
  id: whole,
  name: z.string(),
  level: whole,
  type: words,
  range: words,
  duration: words,
  special: words,
  damage: whole,
  hidden: flag,
  description: words,
});
const EFFECT = z.object({
  name: z.string(),
  dice: whole,
  tests: flag,
  casts: whole,
  secretUses: whole,
  lasts: z.nullish(z.union([z.int(), z.literal('permanent')])),
});
const IN_FORCE = z.object({
  spell: spellRef,
  left: z.union([z.int(), z.literal('permanent')]),
  secret: flag,
  target: words,
  targetLabel: words,
});
const REQUEST = z.object({ character: words, spell: z.nullish(spellRef), newSpell: z.nullish(z.unknown()) });
const STAT = z.object({ name: z.string(), dice: z.int(), secret: flag });
const BACKFIRE = z.object({ text: z.string(), chances: whole });
const CHARACTER = z.object({
  name: z.string(),
  npc: flag,
  secretName: flag,
  secretTotals: flag,
  absent: flag,
  retired: flag,
  retiredByGm: flag,
  pedhetl: whole,
  hlakme: whole,
  will: whole,
  magus: flag,
  drain: whole,
  spent: whole,
  health: whole,
  damage: whole,
  stats: list,
  knows: list,
  lists: list,
  effects: list,
  inForce: list,
});

const SECONDS = { min: 1, max: LIMITS.years * 365 * DAY };

function shaped<T>(schema: z.ZodMiniType<T>, value: unknown): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new Refusal(`It has a missing or malformed ${String(result.error.issues[0]?.path[0] ?? 'body')}.`);
}

function each<T>(
  items: readonly unknown[] | null | undefined,
  noun: string,
  most: number,
  read: (item: unknown, index: number) => T,
): T[] {
  if (!items) return [];
  if (items.length > most)
    throw new Refusal(`It has ${count(items.length, noun)}, and the most is ${formatNumber(most)}.`);
  return items.map((item, index) => withRefusalPrefix(`In ${noun} ${index + 1}`, () => read(item, index)));
}

function bounded(name: string, value: number | null | undefined, bounds: Bounds): number | undefined {
  return value === null || value === undefined ? undefined : requireWithin(name, value, bounds);
}

function textWithin(name: string, typed: string, limit: number, clean: (typed: string) => string = cleanLine): string {
  return noLongerThan(name, typed.length > LIMITS.cell ? typed : clean(typed), limit);
}

function nameIn(typed: string): string {
  return requireVisibleName(textWithin('The name', typed, LIMITS.name));
}

function distinct<T extends { readonly name: string }>(noun: string, items: T[]): T[] {
  const keys = new Set<string>();
  const repeat = items.find(({ name }) => keys.size === keys.add(fold(name)).size);
  if (repeat) throw new Refusal(`Two ${noun}s are called ${quote(repeat.name)}.`);
  return items;
}

function readEffects(items: readonly unknown[] | null | undefined): CampaignEffect[] {
  const effects = each(items, 'effect', LIMITS.effects, (item) => {
    const { name, dice, tests, casts, secretUses, lasts } = shaped(EFFECT, item);
    return {
      name: nameIn(name),
      dice: requireWithin('dice', dice ?? 0, LIMITS.modifier),
      tests: tests === true,
      casts: bounded('casts', casts, LIMITS.casts),
      secretUses: bounded('secretUses', secretUses, { ...LIMITS.casts, min: 0 }),
      lasts: lasts === 'permanent' ? lasts : bounded('lasts', lasts, SECONDS),
    };
  });
  return distinct('effect', effects);
}

/** Maps each spell's id, and its name's key, to its position in the file. */
type Places = Map<number | string, number>;

function spellFrom(given: z.infer<typeof SPELL>): Spell {
  const [type, range, duration, special] = FACTOR_NAMES.map((name) =>
    given[name] ? textWithin(name, given[name], LIMITS.factor) : undefined,
  );
  return readSpell({
    name: nameIn(given.name),
    description: textWithin('The description', given.description ?? '', LIMITS.description, cleanLines),
    level: bounded('level', given.level, LIMITS.level),
    type,
    range,
    duration,
    special,
    damage: given.damage ?? undefined,
    hidden: given.hidden === true,
  });
}

function readBook(items: readonly unknown[] | null | undefined): { spells: Spell[]; places: Places } {
  const places: Places = new Map();
  const spells = each(items, 'spell', LIMITS.spells, (item, index) => {
    const given = shaped(SPELL, item);
    const spell = spellFrom(given);
    if (places.has(given.id ?? '')) throw new Refusal(`Its id, ${given.id}, is another spell’s.`);
    places.set(given.id ?? spell.key, index + 1).set(spell.key, index + 1);
    return spell;
  });
  return { spells: distinct('spell', spells), places };
}

function placeOf(spell: unknown, places: Places): number | undefined {
  if (typeof spell === 'string') return places.get(fold(nameIn(spell)));
  return typeof spell === 'number' ? places.get(spell) : undefined;
}

function notInBook(): never {
  throw new Refusal('It is not the id or the name of any of the file’s spells.');
}

function readStat(item: unknown): CampaignStat {
  const { name, dice, secret } = shaped(STAT, item);
  const stat = statNamed(nameIn(name));
  if (castingStat(stat)) throw new Refusal(`${stat.name} has a key of its own, ${stat.key}.`);
  return { name: stat.name, dice: requireWithin('dice', dice, LIMITS.dice), secret: secret === true };
}

function readCharacter(item: unknown, places: Places): CampaignCharacter {
  const given = shaped(CHARACTER, item);
  const lessons = (items: readonly unknown[] | null | undefined): number[] =>
    each(items, 'lesson', LIMITS.spells, (spell) => placeOf(spell, places) ?? notInBook());
  return {
    name: nameIn(given.name),
    npc: given.npc === true,
    secretName: given.secretName ?? undefined,
    secretTotals: given.secretTotals === true,
    absent: given.absent === true,
    retired: given.retired === true,
    retiredByGm: given.retiredByGm === true,
    pedhetl: bounded('pedhetl', given.pedhetl, LIMITS.pedhetl),
    hlakme: bounded('hlakme', given.hlakme, LIMITS.hlakme),
    will: bounded('will', given.will, LIMITS.will),
    magus: given.magus ?? undefined,
    drain: bounded('drain', given.drain, { ...LIMITS.pedhetl, min: 0 }),
    spent: bounded('spent', given.spent, { ...LIMITS.will, min: 0 }),
    health: bounded('health', given.health, LIMITS.health),
    damage: bounded('damage', given.damage, { min: 0, max: Number.MAX_SAFE_INTEGER }),
    stats: distinct('stat', each(given.stats, 'stat', LIMITS.namedStats, readStat)),
    knows: lessons(given.knows),
    lists: lessons(given.lists),
    effects: readEffects(given.effects),
    // The limit is doubled, because public and secret spells in force are counted separately.
    inForce: each(given.inForce, 'lasting spell', LIMITS.spellsInForce * 2, (lasting) => {
      const { spell, left, secret, target, targetLabel } = shaped(IN_FORCE, lasting);
      const named = typeof spell === 'string' ? nameIn(spell) : undefined;
      return {
        spell: placeOf(spell, places) ?? named ?? notInBook(),
        left: left === 'permanent' ? left : requireWithin('left', left, SECONDS),
        secret: secret === true,
        target: target ? nameIn(target) : undefined,
        targetLabel: targetLabel ? nameIn(targetLabel) : undefined,
      };
    }),
  };
}

function readRequest(item: unknown, places: Places, characters: readonly CampaignCharacter[]): CampaignRequest {
  const given = shaped(REQUEST, item);
  const key = given.character ? fold(nameIn(given.character)) : undefined;
  const character = characters.find(({ name }) => fold(name) === key)?.name;
  if (!character && (key !== undefined || !given.newSpell))
    throw new Refusal('It names none of the file’s characters.');
  if (given.newSpell) return { character, spell: spellFrom(shaped(SPELL, given.newSpell)) };
  return { character, spell: placeOf(given.spell, places) ?? notInBook() };
}

function requireKnownTargets(characters: readonly CampaignCharacter[]): void {
  const keys = new Set(characters.map(({ name }) => fold(name)));
  for (const { name, inForce = [] } of characters) {
    const unknown = inForce.find(({ target }) => target !== undefined && !keys.has(fold(target)))?.target;
    if (unknown)
      throw new Refusal(
        `A spell of ${quote(name)} has the target ${quote(unknown)}, which is none of the file’s characters. Other words go in targetLabel.`,
      );
  }
}

function readBody(json: unknown): Campaign {
  const body = shaped(BODY, json);
  const { spells, places } = readBook(body.spells);
  const characters = each(body.characters, 'character', LIMITS.charactersATable, (item) => readCharacter(item, places));
  requireKnownTargets(characters);
  const backfires = each(body.backfires, 'backfire', LIMITS.backfires, (item) => {
    const { text, chances } = shaped(BACKFIRE, item);
    return {
      text: backfireText(text),
      chances: requireWithin('chances', chances ?? 1, { min: 1, max: LIMITS.chances }),
    };
  });
  requireDrawable(backfires);
  const scenario = withRefusalPrefix('In its scenario', () => nameIn(body.scenario ?? FIRST_SCENARIO));
  const setting = {
    scenario,
    plain: body.plain ?? undefined,
    magic: body.magic ?? undefined,
    learning: body.learning ?? undefined,
    round: body.round ? requireWithin('round', body.round, LIMITS.round) : undefined,
    effects: readEffects(body.effects),
  };
  const requests = each(body.requests, 'request', LIMITS.requests, (item) => readRequest(item, places, characters));
  const campaign = { setting, spells, characters: distinct('character', characters), backfires, requests };
  const tooLarge = whyTooLarge(campaign);
  if (tooLarge) throw new Refusal(tooLarge);
  return campaign;
}

export function readCampaign(json: { readonly version?: unknown }): Campaign {
  if (typeof json.version === 'number' && json.version > CAMPAIGN_VERSION) {
    throw new Refusal('A newer Pedhétl wrote that campaign. Ask whoever hosts this bot to upgrade it.');
  }
  try {
    return readBody(json);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(
      `Nothing was imported from that campaign. ${error.message} Correct the file, or export it again.`,
    );
  }
}

// A campaign, as docs/campaigns.md describes its file. Its keys are released, and stay as they are.

import { totalOf } from '../../engine/dice/roll.js';
import type { NamedStat } from '../../engine/dice/stats.js';
import type { Spell } from '../../engine/points/spell.js';
import type { Lasts } from '../../engine/time.js';
import { LIMITS } from '../../text/limits.js';
import { formatNumber } from '../../text/words.js';
import type { Backfire } from '../backfires/rows.js';

export const CAMPAIGN_FORMAT = 'pedhetl-campaign';
export const CAMPAIGN_VERSION = 1;

export function isCampaign(json: unknown): json is { readonly version?: unknown } {
  return typeof json === 'object' && json !== null && 'format' in json && json.format === CAMPAIGN_FORMAT;
}

export interface CampaignEffect {
  readonly name: string;
  readonly dice: number;
  readonly casts?: number;
  /** How many of its casts were used where the table could not tell. */
  readonly secretUses?: number;
  readonly lasts?: Lasts;
}

export interface CampaignInForce {
  /** Its place in the book, from 1, or the name of one that has left the book. */
  readonly spell: number | string;
  readonly left: number;
  readonly secret?: boolean;
}

export interface CampaignStat extends NamedStat {
  /** A player's that was only ever rolled in secret. An NPC's are secret until it rolls them in public. */
  readonly secret?: boolean;
}

export interface CampaignCharacter {
  readonly name: string;
  readonly npc?: boolean;
  /** Unless it says, an NPC's name is secret and a player's character's is not. */
  readonly secretName?: boolean;
  /** An NPC that has cast in secret, whose totals would give that away. */
  readonly secretTotals?: boolean;
  readonly retired?: boolean;
  readonly pedhetl?: number;
  readonly hlakme?: number;
  readonly will?: number;
  readonly magus?: boolean;
  readonly stats?: readonly CampaignStat[];
  readonly drain?: number;
  readonly spent?: number;
  /** Places in the book: what a GM has taught it, and what its player only listed. */
  readonly knows?: readonly number[];
  readonly lists?: readonly number[];
  readonly effects?: readonly CampaignEffect[];
  readonly inForce?: readonly CampaignInForce[];
}

/** What a campaign has, and a spreadsheet of characters lacks. */
export interface CampaignSetting {
  readonly scenario: string;
  readonly plain?: boolean;
  /** Those on everyone. */
  readonly effects: readonly CampaignEffect[];
}

/** A request that waits for a GM. */
export interface CampaignRequest {
  /** The name of the character that is to learn the spell. A request to add a spell may have none. */
  readonly character?: string;
  /** The spell's place in the book, from 1, or the whole of a spell that is to be added. */
  readonly spell: number | Spell;
}

export interface Campaign {
  readonly setting?: CampaignSetting;
  readonly spells: readonly Spell[];
  readonly characters: readonly CampaignCharacter[];
  readonly backfires: readonly Backfire[];
  readonly requests: readonly CampaignRequest[];
}

/** Why no table could take it, if so. One stored before a limit was set may be past it. */
export function whyTooLarge({ setting, characters }: Campaign): string | undefined {
  const effects = totalOf([setting, ...characters].map((bearer) => bearer?.effects?.length ?? 0));
  if (characters.length > LIMITS.charactersATable) {
    return `It has ${formatNumber(characters.length)} characters, and a table holds ${formatNumber(LIMITS.charactersATable)}.`;
  }
  if (effects <= LIMITS.effectsATable) return undefined;
  return `It has ${formatNumber(effects)} effects, and a table holds ${formatNumber(LIMITS.effectsATable)}.`;
}

/** For a campaign that names none. */
export const FIRST_SCENARIO = 'Scenario 1';

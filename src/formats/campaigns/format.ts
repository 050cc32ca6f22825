// Defines the campaign file that docs/files.md describes. Its keys are released, and must not change.

import { totalOf } from '../../engine/dice/roll.js';
import type { NamedStat } from '../../engine/dice/stats.js';
import type { Spell } from '../../engine/points/spell.js';
import type { Magic } from '../../engine/rules.js';
import type { Lasts } from '../../engine/time.js';
import { LIMITS } from '../../text/limits.js';
import { Refusal } from '../../text/refusal.js';
import { formatNumber } from '../../text/words.js';
import type { Backfire } from '../backfires/rows.js';

export const CAMPAIGN_FORMAT = 'pedhetl-campaign';
export const CAMPAIGN_VERSION = 1;

export function isCampaign(json: unknown): json is { readonly version?: unknown } {
  return typeof json === 'object' && json !== null && 'format' in json && json.format === CAMPAIGN_FORMAT;
}

/** Refuses a campaign file that was given where a list of spells or backfires belongs. */
export function refuseIfCampaign(json: unknown): void {
  if (!isCampaign(json)) return;
  throw new Refusal('That is a whole campaign.', {
    typed: 'Give it to /table import.',
    tapped: 'Import it as a campaign.',
    place: 'panelImport',
  });
}

export interface CampaignEffect {
  readonly name: string;
  readonly dice: number;
  readonly tests?: boolean;
  readonly casts?: number;
  /** The number of the effect's casts that were used up in secret. */
  readonly secretUses?: number;
  readonly lasts?: Lasts;
}

export interface CampaignInForce {
  /** The spell's position in the file's list of spells, from 1, or the name of a spell that has left the book. */
  readonly spell: number | string;
  readonly left: Lasts;
  readonly secret?: boolean;
  /** The name of the character in the file that the spell is on, or else any other words for its target. */
  readonly target?: string;
  readonly targetLabel?: string;
}

export interface CampaignStat extends NamedStat {
  /**
   * True for a player's stat that has only been rolled in secret. An NPC's stats are secret until it rolls them in
   * public.
   */
  readonly secret?: boolean;
}

export interface CampaignCharacter {
  readonly name: string;
  readonly npc?: boolean;
  /**
   * True if the table has not been told the name. It defaults to true for an NPC, and to false for a player's
   * character.
   */
  readonly secretName?: boolean;
  /** True for an NPC that has cast in secret, whose reservoir and power must stay off the board. */
  readonly secretTotals?: boolean;
  /** True for an NPC that the table knows, and that has not yet acted in this scenario. */
  readonly absent?: boolean;
  readonly retired?: boolean;
  /** True if only a GM may bring the retired character back. */
  readonly retiredByGm?: boolean;
  readonly pedhetl?: number;
  readonly hlakme?: number;
  readonly will?: number;
  readonly magus?: boolean;
  readonly stats?: readonly CampaignStat[];
  readonly drain?: number;
  readonly spent?: number;
  readonly health?: number;
  readonly damage?: number;
  /**
   * `knows` lists the spells that a GM taught the character, and `lists` those that its player only listed, by position
   * in the file.
   */
  readonly knows?: readonly number[];
  readonly lists?: readonly number[];
  readonly effects?: readonly CampaignEffect[];
  readonly inForce?: readonly CampaignInForce[];
}

/** The parts of a whole campaign that a spreadsheet of characters does not have. */
export interface CampaignSetting {
  readonly scenario: string;
  readonly plain?: boolean;
  /** The effects that are on everyone. */
  readonly effects: readonly CampaignEffect[];
  readonly magic?: Magic;
  readonly learning?: boolean;
  /** The round that a fight has reached, if one is on. */
  readonly round?: number;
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

/** Returns the reason why a campaign is too large to import, if it is. A table that predates a limit may be past it. */
export function whyTooLarge({ setting, characters }: Campaign): string | undefined {
  const effects = totalOf([setting, ...characters].map((bearer) => bearer?.effects?.length ?? 0));
  if (characters.length > LIMITS.charactersATable) {
    return `It has ${formatNumber(characters.length)} characters, and a table holds ${formatNumber(LIMITS.charactersATable)}.`;
  }
  if (effects <= LIMITS.effectsATable) return undefined;
  return `It has ${formatNumber(effects)} effects, and a table holds ${formatNumber(LIMITS.effectsATable)}.`;
}

/** The scenario's name for a campaign that gives none. */
export const FIRST_SCENARIO = 'Scenario 1';

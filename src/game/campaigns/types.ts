import type { Campaign } from '../../formats/campaigns/format.js';
import type { BackfireTableSummary } from '../backfires/types.js';
import type { CharacterView } from '../characters/types.js';
import type { ScenarioSummary, TableRules } from '../tables/types.js';

export interface ClaimableCharacter extends CharacterView {
  readonly id: number;
}

export interface ClaimList {
  readonly characters: readonly ClaimableCharacter[];
  /** The scenario that the imported campaign opened. */
  readonly scenario?: ScenarioSummary;
}

export interface ExportedCampaign extends Required<Campaign> {
  /** The characters whose names had to be changed in the file. */
  readonly renamed: readonly { readonly was: string; readonly now: string }[];
}

export interface CampaignImportSummary {
  readonly characters: number;
  readonly npcs: number;
  /** The number of players' characters that cannot be claimed, because they are secret or retired. */
  readonly unnamed: number;
  readonly spells: number;
  readonly replaced: number;
  readonly requests: number;
  readonly backfires?: BackfireTableSummary;
  readonly paused?: string;
  /** The asker's name, if the import made them GM. */
  readonly newGm?: string;
  readonly claims: ClaimList;
  readonly rules: TableRules;
}

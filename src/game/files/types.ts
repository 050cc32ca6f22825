import type { Campaign } from '../../formats/campaign/format.js';
import type { Answers, Questions } from '../../formats/grid/answers.js';

/** What a file is to be read as, and what its sender has said of it. */
export interface ImportOrder extends Answers {
  readonly kind: 'spells' | 'backfires';
  readonly replace?: boolean;
  readonly hidden?: boolean;
}

/** A file that waits for its sender's word. It is stored as JSON, so its keys stay as they are. */
export interface Waiting {
  readonly order: ImportOrder;
  readonly questions?: Questions;
}

export interface CampaignOut extends Required<Campaign> {
  /** How many characters have another name in the file. */
  readonly renamed: number;
}

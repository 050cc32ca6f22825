import sample from '../../data/sample-campaign.json' with { type: 'json' };
import { SAMPLE_CAMPAIGN } from '../replies/campaigns/controls.js';
import type { LocalGame, OpenForm } from './local-game.js';

/** Starts a table with nothing in it: the GM gets the first help page, and then the choice of rules. */
export async function playEmpty(game: LocalGame): Promise<OpenForm | undefined> {
  await game.type('/help');
  return game.type('/table rules');
}

/** Sets up the sample game: the GM imports it, and a player claims the first character and opens their sheet. */
export async function playSample(game: LocalGame): Promise<OpenForm | undefined> {
  await game.type('as GM');
  await game.tap({ id: SAMPLE_CAMPAIGN.id({}) });
  await game.type('as Sam');
  await game.type(`pick ${sample.characters[0]?.name}`);
  return game.type('/cast');
}

// A campaign's way out, and what can be pressed and picked on its way in.

import type { Game } from '../../src/game/game.js';
import type { Context } from '../../src/slash/command.js';
import type { Later } from '../../src/slash/job-runner.js';

export async function sendCampaign({ seat, jobs, request }: Context, game: Game): Promise<Later> {
  game.permit(seat, 'exportCampaign');
  await jobs.countHeavyRequest(seat);
  return jobs.later(seat, { private: true }, () =>
    jobs.run('exportCampaign', seat, request.sizeLimit ?? Number.POSITIVE_INFINITY),
  );
}

// What each of the bot's worker threads runs.

import { Piscina } from 'piscina';
import { type Game, openGame } from '../game/game.js';
import { type Order, runJob } from '../slash/jobs.js';
import { JOB_SECONDS, type Outcome, tooMuchWork } from '../slash/worker-pool.js';
import { openReader } from '../store/database.js';
import { storeOn } from '../store/store.js';
import { Refusal } from '../text/refusal.js';

let reader: Game | undefined;

function game(): Game {
  reader ??= openGame(storeOn(openReader(String(Piscina.workerData))));
  return reader;
}

export default async function work(order: Order): Promise<Outcome<unknown>> {
  const deadline = performance.now() + JOB_SECONDS * 1000;
  const checkTime = (): void => {
    if (performance.now() > deadline) throw tooMuchWork();
  };
  try {
    return { result: await runJob({ game, checkTime }, order) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}

// This file is the package's library export, so everything listed here is public interface.

export { LIMITS } from '../text/limits.js';
export { Refusal } from '../text/refusal.js';
export { type Check, judge, poolOf, remaining, type Verdict } from './dice/casting.js';
export { type ContestOdds, contestOdds } from './dice/contest.js';
export { type Attempt, chanceToCast, forecast, type Odds, type Outlook, odds } from './dice/odds.js';
export { commitmentTo, rollDice } from './dice/roll.js';
export { closestWithin } from './points/budget.js';
export { type Design, type DesignText, readDesign, writeDesign } from './points/design.js';
export { FACTORS, type FactorName, type Row } from './points/factors.js';
export { type Price, price } from './points/price.js';
export type { Term } from './points/terms.js';

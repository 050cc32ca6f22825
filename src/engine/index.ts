// The package's library export. Whatever is listed here is public interface.
export { closestWithin } from './budget.js';
export { type Check, judge, poolOf, remaining, type Verdict } from './casting.js';
export { type Design, type DesignText, readDesign, writeDesign } from './design.js';
export { commitmentTo, rollDice } from './dice.js';
export { FACTORS, type FactorName, type Row } from './factors.js';
export { LIMITS } from './limits.js';
export { type Attempt, chanceToCast, forecast, type Odds, type Outlook, odds } from './odds.js';
export { type Price, price } from './pricing.js';
export { Refusal } from './refusal.js';
export type { Term } from './terms.js';

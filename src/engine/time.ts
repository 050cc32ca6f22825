// Game time, in whole seconds.

import { count } from '../text/words.js';

const DAY = 86_400;
const LONG_UNITS = { year: 365 * DAY, month: 30 * DAY, week: 7 * DAY };
const UNITS = { day: DAY, hour: 3600, minute: 60, second: 1 };

/** "4 minutes 50 seconds". Weeks, months and years are used only where one of them says it all. */
export function timeInWords(seconds: number): string {
  const whole = Object.entries(LONG_UNITS).find(([, size]) => seconds % size === 0);
  let rest = seconds;
  return (whole ? [whole] : Object.entries(UNITS))
    .flatMap(([unit, size]) => {
      const amount = Math.floor(rest / size);
      rest %= size;
      return amount > 0 ? count(amount, unit) : [];
    })
    .join(' ');
}

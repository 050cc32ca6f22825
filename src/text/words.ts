// The formatter is created on first use, because its locale data takes a few megabytes that an idle bot does not need.
let numbers: Intl.NumberFormat | undefined;

export function formatNumber(value: number): string {
  if (Math.abs(value) < 1000) return String(value);
  numbers ??= new Intl.NumberFormat('en-GB');
  return numbers.format(value);
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

export function count(amount: number, one: string, many: string = `${one}s`): string {
  return `${formatNumber(amount)} ${amount === 1 ? one : many}`;
}

export function diceCount(amount: number): string {
  return count(amount, 'die', 'dice');
}

export function signedDice(amount: number): string {
  return `${signed(amount)} ${Math.abs(amount) === 1 ? 'die' : 'dice'}`;
}

/** Joins items as a sentence would: "a", "a or b", "a, b or c". */
export function listInWords(items: readonly string[], conjunction: 'and' | 'or'): string {
  return new Intl.ListFormat('en-GB', { type: conjunction === 'and' ? 'conjunction' : 'disjunction' }).format(items);
}

/** Writes options as a user would type them, leaving out empty ones, as in "level:5 hlakme:0". */
export function asTyped(options: Readonly<Record<string, string | number | boolean | null | undefined>>): string {
  return Object.entries(options)
    .flatMap(([option, value]) => (value || value === 0 ? `${option}:${value}` : []))
    .join(' ');
}

/** Joins the parts with `separator`, skipping any that are empty, false or missing. */
export function joined(separator: string, ...parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(separator);
}

export function yesOrNo(word: string): boolean | undefined {
  if (/^(true|yes|y|on|1)$/i.test(word)) return true;
  return /^(false|no|n|off|0)$/i.test(word) ? false : undefined;
}

/**
 * Formats a chance. Only an impossible outcome prints as 0%, and nothing prints as 100%, because no roll is certain.
 */
export function percent(chance: number, decimals: 0 | 1): string {
  if (chance === 0) return '0%';
  const step = 10 ** -decimals;
  // The tiny addition rounds an exact half upward even if floating-point error left it slightly short.
  const shown = (chance * 100 + 1e-9).toFixed(decimals);
  if (Number(shown) === 0) return `<${step.toFixed(decimals)}%`;
  return Number(shown) === 100 ? `>${(100 - step).toFixed(decimals)}%` : `${shown}%`;
}

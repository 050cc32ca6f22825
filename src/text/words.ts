export function figure(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function count(amount: number, one: string, many: string = `${one}s`): string {
  return `${figure(amount)} ${amount === 1 ? one : many}`;
}

export function diceCount(amount: number): string {
  return count(amount, 'die', 'dice');
}

/** "a", "a or b", "a, b or c". */
export function series(items: readonly string[], conjunction: 'and' | 'or'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** Options as they are typed, less those that say nothing: "level:5 hlakme:0". */
export function asTyped(options: Readonly<Record<string, string | number | boolean | null | undefined>>): string {
  return Object.entries(options)
    .flatMap(([option, value]) => (value || value === 0 ? `${option}:${value}` : []))
    .join(' ');
}

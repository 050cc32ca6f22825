/** A logger. The bot uses pino, and the page uses the browser's console. */
export type Log = Readonly<Record<'info' | 'warn' | 'error', (facts: object, what: string) => void>>;

/** The bot's is pino, and the page's is the browser's console. */
export type Log = Readonly<Record<'info' | 'warn' | 'error', (facts: object, what: string) => void>>;

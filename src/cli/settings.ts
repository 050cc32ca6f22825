import { config } from 'dotenv';
import * as z from 'zod/mini';
import { Refusal } from '../text/refusal.js';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

const schema = z.object({
  DISCORD_TOKEN: z.optional(z.string()),
  DATABASE_PATH: z._default(z.string(), 'data/pedhetl.sqlite'),
  LOG_LEVEL: z._default(
    z.pipe(z.string().check(z.toLowerCase()), z.enum(LOG_LEVELS, `Set it to one of ${LOG_LEVELS.join(', ')}.`)),
    'info',
  ),
  DISCORD_API_URL: z.optional(
    z.url({ protocol: /^https?$/, error: 'Give a full http or https address, or leave it blank.' }),
  ),
});

export type Settings = z.infer<typeof schema>;

/** From the environment, then from `.env` in the working folder. A blank value is as good as none. */
export function readSettings(): Settings {
  config({ quiet: true });
  const given = Object.keys(schema.shape).map((name) => [name, process.env[name]?.trim() || undefined]);
  const { data, error } = schema.safeParse(Object.fromEntries(given));
  if (data) return data;
  throw new Refusal(error.issues.map(({ path, message }) => `${String(path[0])} is not valid. ${message}`).join('\n'));
}

export function requireToken({ DISCORD_TOKEN }: Settings): string {
  const token = DISCORD_TOKEN?.replace(/^Bot\s+/i, '');
  if (token && /^[\x21-\x7e]+$/.test(token)) return token;
  throw new Refusal(
    `DISCORD_TOKEN ${token ? 'has a space or a stray character in it' : 'is not set'}.\n` +
      'Copy the token from the Bot page at https://discord.com/developers/applications into .env, as DISCORD_TOKEN=…',
  );
}

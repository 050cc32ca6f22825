// Holds the messages that tell a host why Discord rejects the bot's setup.

import { DiscordAPIError } from 'discord.js';
import { Refusal } from '../text/refusal.js';
import { causeOf } from './faults.js';

export const ENDPOINT_IS_SET =
  'The application has an Interactions Endpoint URL, so Discord sends every command there and none to this bot. ' +
  'Clear it on the General Information page at https://discord.com/developers/applications.';

export function rejectedToken(): Refusal {
  return new Refusal(
    'Discord rejected DISCORD_TOKEN: it is wrong, or has been reset or revoked.\n' +
      'Get a new one with Reset Token on the Bot page at https://discord.com/developers/applications, and put it in .env.',
  );
}

export function startFailure(error: unknown): unknown {
  if (!(error instanceof DiscordAPIError)) return error;
  if (error.status === 401) return rejectedToken();
  return new Refusal(
    `Discord refused to start the bot (${causeOf(error)}). Check DISCORD_TOKEN, and DISCORD_API_URL if it is set.`,
  );
}

/**
 * The bot leaves this many of the day's logins unused, because Discord resets the token of a bot that reaches the
 * limit.
 */
export const SPARE_LOGINS = 10;

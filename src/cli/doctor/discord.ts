import type { APIApplication, APIGatewayBotInfo } from 'discord.js';
import { commands } from '../../../commands/index.js';
import { causeOf } from '../../discord/faults.js';
import { discordInspector } from '../../discord/inspect.js';
import { ENDPOINT_IS_SET, SPARE_LOGINS, startFailure } from '../../discord/setup-faults.js';
import { Refusal } from '../../text/refusal.js';
import { count, formatNumber } from '../../text/words.js';
import { requireToken, type Settings } from '../settings.js';
import { type DoctorCheck, type DoctorFinding, faultFinding, noteFinding, okFinding } from './findings.js';

/**
 * Having under this share of the day's logins left is worth a warning, since a steady bot logs in about once a day per
 * shard.
 */
const FEW_LOGINS_LEFT = 0.5;

function explained(error: unknown): never {
  const refusal = startFailure(error);
  if (refusal instanceof Refusal) throw refusal;
  throw new Refusal(
    `Discord cannot be reached (${causeOf(error)}). Check the network, and DISCORD_API_URL if it is set.`,
  );
}

function commandsFinding(differing: readonly string[]): DoctorFinding {
  if (differing.length === 0) return okFinding(`All ${commands.length} are registered.`);
  return faultFinding(
    `Discord’s list differs from this version’s in ${differing.map((name) => `/${name}`).join(' ')}\n` +
      'Start the bot, which registers them. If it is running, restart it, and stop any other program that uses this token.',
  );
}

function loginsFinding({
  shards,
  session_start_limit: { remaining, total, reset_after: ms },
}: APIGatewayBotInfo): DoctorFinding {
  const left = `${formatNumber(remaining)} of the day’s ${formatNumber(total)} are left.`;
  const fix = `Discord renews them in ${count(Math.ceil(ms / 60_000), 'minute')}. Look for whatever keeps restarting the bot.`;
  if (remaining < shards + SPARE_LOGINS) return faultFinding(`${left} ${fix}`);
  return remaining < total * FEW_LOGINS_LEFT ? noteFinding(`${left} ${fix}`) : okFinding(left);
}

function installFindings(application: APIApplication): DoctorFinding[] {
  const { install_params: params, integration_types_config: types, custom_install_url: link } = application;
  const scopes = link
    ? URL.parse(link)?.searchParams.get('scope')?.split(' ')
    : (types?.[0]?.oauth2_install_params ?? params)?.scopes;
  const findings = [
    application.interactions_endpoint_url && faultFinding(ENDPOINT_IS_SET),
    application.bot_require_code_grant &&
      faultFinding('The invite link cannot work while Requires OAuth2 Code Grant is on. Turn it off on the Bot page.'),
    application.bot_public === false &&
      noteFinding(
        'The bot is private, so only its owner can invite it. To let others, turn on Public Bot on the Bot page.',
      ),
    scopes?.some((scope) => scope === 'bot') === false &&
      noteFinding(
        'Its Add App link lacks the bot scope, so boards and posts fail where that is used. Add bot on the Installation page.',
      ),
  ].filter((finding) => finding instanceof Object);
  return findings.length > 0 ? findings : [okFinding('Anyone can invite it, and no Interactions Endpoint URL is set.')];
}

export async function checkDiscord(settings: Settings, check: DoctorCheck): Promise<void> {
  const connect = async () => {
    const discord = discordInspector(requireToken(settings), settings.DISCORD_API_URL);
    return { discord, application: await discord.application().catch(explained) };
  };
  const connecting = connect();
  await check('Token', () => connecting.then(() => [okFinding('Discord accepts it.')]));
  const connected = await connecting.catch(() => undefined);
  if (!connected)
    return check('Discord', () => [noteFinding('The install settings, the commands and the logins were not checked.')]);

  const { discord, application } = connected;
  await check('Install', () => installFindings(application));
  await check('Commands', async () => [
    commandsFinding(await discord.differingCommands(application, commands).catch(explained)),
  ]);
  await check('Logins', async () => [loginsFinding(await discord.gateway().catch(explained))]);
}

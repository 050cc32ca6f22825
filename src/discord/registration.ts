// Builds the command registration that is sent to Discord, and the link that invites the bot.
import {
  type APIApplication,
  type APIApplicationCommandBasicOption,
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
  PermissionsBitField,
  type RESTPutAPIApplicationCommandsJSONBody,
  ApplicationCommandOptionType as Type,
} from 'discord.js';
import type { Command, CommandList } from '../slash/dispatch/command.js';
import type { Option } from '../slash/dispatch/options.js';

// Replies need no permissions. These let the bot edit the board, and post a lost reply as an ordinary message.
const PERMISSIONS = PermissionsBitField.resolve([
  PermissionFlagsBits.ViewChannel,
  PermissionFlagsBits.SendMessages,
  PermissionFlagsBits.SendMessagesInThreads,
  PermissionFlagsBits.EmbedLinks,
  PermissionFlagsBits.AttachFiles,
]);
const PLAIN_TYPES = {
  boolean: Type.Boolean,
  user: Type.User,
  mentionable: Type.Mentionable,
  channel: Type.Channel,
  file: Type.Attachment,
} as const;

function optionJson(name: string, option: Option, completes: boolean): APIApplicationCommandBasicOption {
  const base = { name, description: option.description, required: option.required };

  if (option.type !== 'text' && option.type !== 'integer') return { ...base, type: PLAIN_TYPES[option.type] };
  if (option.type === 'integer') {
    const integer = {
      ...base,
      type: Type.Integer,
      min_value: option.bounds?.min,
      max_value: option.bounds?.max,
    } as const;
    return completes ? { ...integer, autocomplete: true } : integer;
  }
  const text = { ...base, type: Type.String, max_length: option.maxLength } as const;
  return completes
    ? { ...text, autocomplete: true }
    : { ...text, choices: option.choices?.map((value) => ({ name: value, value })) };
}

function commandJson({ name, description, options, completers }: Command) {
  return {
    name,
    description,
    options: Object.entries(options).map(([key, option]) => optionJson(key, option, completers.has(key))),
  };
}

export function registrationOf(commands: CommandList): RESTPutAPIApplicationCommandsJSONBody {
  // Only servers may install the app. If a user installed it, its commands would appear in servers where the bot cannot
  // post.
  const scope = {
    contexts: [InteractionContextType.Guild, InteractionContextType.BotDM],
    integration_types: [ApplicationIntegrationType.GuildInstall],
  };
  return commands.map((command) => {
    if (!('subcommands' in command)) return { ...commandJson(command), ...scope };
    const options = command.subcommands.map((sub) => ({ ...commandJson(sub), type: Type.Subcommand }) as const);
    return { name: command.name, description: command.description, options, ...scope };
  });
}

export function inviteLink({ id }: APIApplication): string {
  return `https://discord.com/oauth2/authorize?client_id=${id}&scope=bot+applications.commands&permissions=${PERMISSIONS}`;
}

// Converts Discord's raw interaction to a request. The raw form has the thread's parent and the member's permissions,
// so no cache is needed.

import { randomInt } from 'node:crypto';
import {
  type APIApplicationCommandInteractionDataOption,
  type APIInteraction,
  type APIInteractionDataResolved,
  type APIModalSubmission,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ChannelType,
  ComponentType,
  InteractionType,
  type ModalSubmitComponent,
  PermissionFlagsBits,
} from 'discord.js';
import type { ChannelOption, Member, Seat } from '../game/tables/types.js';
import type { BotRights, Press, RawValue, RawValues, Request, Upload } from '../slash/dispatch/request.js';
import { downloadAttachment } from './download.js';

type OptionData = APIApplicationCommandInteractionDataOption;

const MODERATES = PermissionFlagsBits.ManageChannels | PermissionFlagsBits.Administrator;
const VIEWS = PermissionFlagsBits.ViewChannel | PermissionFlagsBits.Administrator;
const EMBEDS = PermissionFlagsBits.EmbedLinks | PermissionFlagsBits.Administrator;
const MANAGES_THREADS = PermissionFlagsBits.ManageThreads | PermissionFlagsBits.Administrator;
/**
 * Attachments are capped at this size even where a server allows more, because each is held in memory until it is sent.
 */
const MOST_FILE_BYTES = 10 * 2 ** 20;
const THREADS: readonly ChannelType[] = [
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
];

function grants(permissions: string | undefined, anyOf: bigint): boolean {
  return permissions !== undefined && (BigInt(permissions) & anyOf) !== 0n;
}

/** Returns a thread's parent channel. On any other channel, parent_id is its category, which is ignored. */
function parentOf(channel: { type: ChannelType; parent_id?: string | null }): string | undefined {
  return (THREADS.includes(channel.type) && channel.parent_id) || undefined;
}

function seatOf({ id, channel, member, user, guild_id: server }: APIInteraction): Seat | undefined {
  const who = member?.user ?? user;
  if (!who || !channel) return undefined;
  return {
    request: id,
    salt: String(randomInt(1e11, 1e12)),
    user: who.id,
    name: member?.nick ?? who.global_name ?? who.username,
    // @everyone has the server's id, and is left out of a member's roles.
    roles: member && server ? [...member.roles, server] : [],
    moderator: grants(member?.permissions, MODERATES),
    administrator: grants(member?.permissions, PermissionFlagsBits.Administrator),
    server,
    channel: channel.id,
    parent: parentOf(channel),
    privateThread: channel.type === ChannelType.PrivateThread,
    direct: channel.type === ChannelType.DM,
  };
}

function memberOf(id: string, { users, members, roles }: APIInteractionDataResolved, server?: string): Member {
  if (roles?.[id]) return { kind: 'role', id, name: roles[id].name };
  const [user, member] = [users?.[id], members?.[id]];
  return {
    kind: 'user',
    id,
    name: member?.nick ?? user?.global_name ?? user?.username,
    roles: member && server ? [...member.roles, server] : [],
    moderator: grants(member?.permissions, MODERATES),
  };
}

function placeOf(id: string, { channels }: APIInteractionDataResolved, server?: string): ChannelOption | undefined {
  const channel = channels?.[id];
  if (!channel || channel.type === ChannelType.GuildCategory) return undefined;
  return {
    kind: 'channel',
    channel: id,
    parent: parentOf(channel),
    server: 'guild_id' in channel ? String(channel.guild_id) : server,
    privateThread: channel.type === ChannelType.PrivateThread,
    moderator: grants(channel.permissions, MODERATES),
    isVisible: grants(channel.permissions, VIEWS),
    managesThreads: grants(channel.permissions, MANAGES_THREADS),
  };
}

function uploadOf(id: string, { attachments }: APIInteractionDataResolved): Upload | undefined {
  const file = attachments?.[id];
  return file && { kind: 'file', name: file.filename, size: file.size, open: () => downloadAttachment(file.url) };
}

function rawValue(
  option: OptionData,
  resolved: APIInteractionDataResolved = {},
  server?: string,
): RawValue | undefined {
  switch (option.type) {
    case ApplicationCommandOptionType.User:
    case ApplicationCommandOptionType.Mentionable:
      return memberOf(option.value, resolved, server);
    case ApplicationCommandOptionType.Channel:
      return placeOf(option.value, resolved, server) ?? option.value;
    case ApplicationCommandOptionType.Attachment:
      return uploadOf(option.value, resolved);
    default:
      return 'value' in option ? option.value : undefined;
  }
}

function inputValue(
  input: ModalSubmitComponent,
  resolved: APIInteractionDataResolved = {},
  server?: string,
): RawValue | undefined {
  if (!('values' in input)) return input.value ?? undefined;
  const [picked] = input.values;
  if (picked === undefined) return undefined;
  switch (input.type) {
    case ComponentType.UserSelect:
    case ComponentType.MentionableSelect:
      return memberOf(picked, resolved, server);
    case ComponentType.ChannelSelect:
      return placeOf(picked, resolved, server) ?? picked;
    case ComponentType.FileUpload:
      return uploadOf(picked, resolved);
    default:
      return picked;
  }
}

function fieldsOf({ components, resolved }: APIModalSubmission, server?: string): RawValues {
  const inputs = components.flatMap((part) => (part.type === ComponentType.Label ? part.component : []));
  return Object.fromEntries(inputs.map((input) => [input.custom_id, inputValue(input, resolved, server)]));
}

/** The top bits of a Discord id are its time in milliseconds. */
function tapOf({ id, message }: APIInteraction): Pick<Press, 'message' | 'at'> {
  return { message: message?.id, at: Number(BigInt(id) >> 22n) };
}

export function botRightsOf({ app_permissions: granted, guild_id: server }: APIInteraction): BotRights {
  return {
    mayView: !server || grants(granted, VIEWS),
    // When Discord lists no permissions at all, the bot assumes that embeds work, and finds out by trying.
    mayEmbed: !server || granted === '0' || grants(granted, EMBEDS),
  };
}

export function requestOf(
  interaction: APIInteraction,
  rolesOf: (server: string) => Promise<readonly string[] | undefined>,
): Request | undefined {
  const seat = seatOf(interaction);
  if (!seat || interaction.type === InteractionType.Ping) return undefined;
  const { server } = seat;
  const common = {
    seat,
    rights: botRightsOf(interaction),
    sizeLimit: Math.min(interaction.attachment_size_limit, MOST_FILE_BYTES),
    serverRoles: server ? () => rolesOf(server) : undefined,
  };
  if (interaction.type === InteractionType.MessageComponent) {
    const { data } = interaction;
    return {
      kind: 'press',
      ...common,
      ...tapOf(interaction),
      id: data.custom_id,
      values: {},
      choice: 'values' in data ? data.values[0] : undefined,
    };
  }
  if (interaction.type === InteractionType.ModalSubmit) {
    return {
      kind: 'press',
      ...common,
      ...tapOf(interaction),
      id: interaction.data.custom_id,
      values: fieldsOf(interaction.data, server),
    };
  }

  const { data } = interaction;
  if (data.type !== ApplicationCommandType.ChatInput) return undefined;
  const outer: readonly OptionData[] = data.options ?? [];
  const subcommand = outer.find((option) => option.type === ApplicationCommandOptionType.Subcommand);
  const name = subcommand ? `${data.name} ${subcommand.name}` : data.name;
  const options = subcommand ? (subcommand.options ?? []) : outer;
  const values = Object.fromEntries(options.map((option) => [option.name, rawValue(option, data.resolved, server)]));
  if (interaction.type === InteractionType.ApplicationCommand) return { kind: 'command', ...common, name, values };
  const focused = options.find((option) => 'focused' in option && option.focused)?.name ?? '';
  return { kind: 'complete', seat, name, values, focused };
}

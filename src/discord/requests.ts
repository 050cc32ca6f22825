// Discord's raw interaction → a request. The raw one has the thread's parent and the member's permissions with no cache.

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
  PermissionFlagsBits,
} from 'discord.js';
import type { Seat } from '../game/types.js';
import type { RawValue, RawValues, Request } from '../slash/request.js';
import { download } from './download.js';

type OptionData = APIApplicationCommandInteractionDataOption;

const MODERATES = PermissionFlagsBits.ManageChannels | PermissionFlagsBits.Administrator;

function seatOf({ id, channel, member, user, guild_id: guild }: APIInteraction): Seat | undefined {
  const who = member?.user ?? user;
  if (!who || !channel) return undefined;
  const isThread =
    channel.type === ChannelType.PublicThread ||
    channel.type === ChannelType.PrivateThread ||
    channel.type === ChannelType.AnnouncementThread;
  return {
    request: id,
    user: who.id,
    name: member?.nick ?? who.global_name ?? who.username,
    // @everyone has the server's id, and is left out of a member's roles.
    roles: member && guild ? [...member.roles, guild] : [],
    moderator: member !== undefined && (BigInt(member.permissions) & MODERATES) !== 0n,
    channel: channel.id,
    // On any other channel, parent_id is the category.
    parent: (isThread && channel.parent_id) || undefined,
    privateThread: channel.type === ChannelType.PrivateThread,
    direct: channel.type === ChannelType.DM,
  };
}

function rawValue(option: OptionData, resolved: APIInteractionDataResolved = {}): RawValue | undefined {
  switch (option.type) {
    case ApplicationCommandOptionType.User:
    case ApplicationCommandOptionType.Mentionable:
      return { kind: resolved.roles?.[option.value] ? 'role' : 'user', id: option.value };
    case ApplicationCommandOptionType.Attachment: {
      const attachment = resolved.attachments?.[option.value];
      return attachment && { kind: 'file', size: attachment.size, open: () => download(attachment.url) };
    }
    default:
      return 'value' in option ? option.value : undefined;
  }
}

function fieldsOf({ components }: APIModalSubmission): RawValues {
  const inputs = components.flatMap((part) => {
    if (part.type === ComponentType.ActionRow) return part.components;
    return part.type === ComponentType.Label ? [part.component] : [];
  });
  return Object.fromEntries(
    inputs.map((input) => [input.custom_id, 'value' in input ? (input.value ?? undefined) : undefined]),
  );
}

export function requestOf(interaction: APIInteraction): Request | undefined {
  const seat = seatOf(interaction);
  if (!seat || interaction.type === InteractionType.Ping) return undefined;
  if (interaction.type === InteractionType.MessageComponent) {
    return { kind: 'press', seat, id: interaction.data.custom_id, values: {} };
  }
  if (interaction.type === InteractionType.ModalSubmit) {
    return { kind: 'press', seat, id: interaction.data.custom_id, values: fieldsOf(interaction.data) };
  }

  const { data } = interaction;
  if (data.type !== ApplicationCommandType.ChatInput) return undefined;
  const outer: readonly OptionData[] = data.options ?? [];
  const subcommand = outer.find((option) => option.type === ApplicationCommandOptionType.Subcommand);
  const name = subcommand ? `${data.name} ${subcommand.name}` : data.name;
  const options = subcommand ? (subcommand.options ?? []) : outer;
  const values = Object.fromEntries(options.map((option) => [option.name, rawValue(option, data.resolved)]));
  if (interaction.type === InteractionType.ApplicationCommand) return { kind: 'command', seat, name, values };
  const focused = options.find((option) => 'focused' in option && option.focused)?.name ?? '';
  return { kind: 'complete', seat, name, values, focused };
}

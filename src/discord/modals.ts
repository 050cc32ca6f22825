// Converts a form to the modal that Discord takes.

import {
  type APIComponentInLabel,
  type APIModalInteractionResponseCallbackData,
  ChannelType,
  ComponentType,
  TextInputStyle,
} from 'discord.js';
import type { Form, FormField } from '../replies/kit/forms.js';

/** Discord has no input for numbers, so they are typed in a text input of this length. */
const NUMBER_LENGTH = 10;
/** These are all the kinds of channel that a command can be typed in or under, which leaves out categories. */
const CHANNEL_TYPES = [
  ChannelType.GuildText,
  ChannelType.GuildVoice,
  ChannelType.GuildAnnouncement,
  ChannelType.AnnouncementThread,
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.GuildStageVoice,
  ChannelType.GuildForum,
];

function inputOf(field: FormField): APIComponentInLabel {
  const { name, value, required = false } = field;
  const input = { custom_id: name, required };
  const pickOne = { ...input, min_values: required ? 1 : 0, max_values: 1 };
  // Discord refuses a whole form if one field starts with more than it can hold.
  const upTo = (length: number): { max_length: number; value?: string } => ({
    max_length: length,
    value: value !== undefined && value.length <= length ? value : undefined,
  });
  switch (field.kind) {
    case 'text': {
      const { paragraph, placeholder, maxLength } = field;
      const style = paragraph ? TextInputStyle.Paragraph : TextInputStyle.Short;
      return { ...input, type: ComponentType.TextInput, style, placeholder, ...upTo(maxLength) };
    }
    case 'number':
      return { ...input, type: ComponentType.TextInput, style: TextInputStyle.Short, ...upTo(NUMBER_LENGTH) };
    case 'checkbox':
      return { type: ComponentType.Checkbox, custom_id: name, default: value === 'true' };
    case 'radio':
    case 'menu': {
      const options = field.options.map((option) => ({ ...option, default: option.value === value }));
      return field.kind === 'radio'
        ? { ...input, type: ComponentType.RadioGroup, options }
        : { ...pickOne, type: ComponentType.StringSelect, options };
    }
    case 'user':
      return { ...pickOne, type: ComponentType.UserSelect };
    case 'mentionable':
      return { ...pickOne, type: ComponentType.MentionableSelect };
    case 'channel':
      return { ...pickOne, type: ComponentType.ChannelSelect, channel_types: CHANNEL_TYPES };
    case 'file':
      return { ...pickOne, type: ComponentType.FileUpload };
  }
}

export function modalOf({ id, title, fields }: Form): APIModalInteractionResponseCallbackData {
  return {
    custom_id: id,
    title,
    components: fields.map((field) => ({
      type: ComponentType.Label,
      label: field.label,
      description: field.hint,
      component: inputOf(field),
    })),
  };
}

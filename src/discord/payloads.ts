// Converts a reply to the JSON and files that Discord takes.

import {
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  type APIInteractionResponseCallbackData,
  ButtonStyle,
  ComponentType,
  type RawFile,
} from 'discord.js';
import { clip } from '../replies/kit/fitting.js';
import { withoutUserText, withUserText } from '../replies/kit/marks.js';
import { splitButtons } from '../replies/kit/pages.js';
import type { Button, Menu, Message } from '../replies/kit/reply.js';
import { joined } from '../text/words.js';
import { embedJson } from './embeds.js';

export interface MessagePayload {
  readonly body: APIInteractionResponseCallbackData;
  readonly files?: RawFile[];
}

/** The parts to leave out of a message that Discord has refused: users' words, or files. */
export interface PartsToOmit {
  readonly words?: boolean;
  readonly files?: boolean;
}

type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

const BUTTONS_A_ROW = 5;
const TEXT_LENGTH = 2000;
const STYLES = { primary: ButtonStyle.Primary, plain: ButtonStyle.Secondary, danger: ButtonStyle.Danger } as const;
const NO_WORDS = '-# Names and notes are left out: this server’s filter blocked them.';
const NO_FILES = 'Discord would not take the file here. Try again in another channel, or ask whoever hosts the bot.';

function menuRow({ id, placeholder, options }: Menu, words: (text: string) => string): Row {
  const shown = options.map((option) => ({
    ...option,
    label: words(option.label),
    description: option.description && words(option.description),
  }));
  return {
    type: ComponentType.ActionRow,
    components: [{ type: ComponentType.StringSelect, custom_id: id, placeholder: words(placeholder), options: shown }],
  };
}

function buttonRows(buttons: readonly Button[], words: (text: string) => string): Row[] {
  return Array.from({ length: Math.ceil(buttons.length / BUTTONS_A_ROW) }, (_, row) => ({
    type: ComponentType.ActionRow,
    components: buttons.slice(row * BUTTONS_A_ROW, (row + 1) * BUTTONS_A_ROW).map(({ id, label, style, disabled }) => ({
      type: ComponentType.Button,
      custom_id: id,
      label: words(label),
      style: STYLES[style],
      disabled,
    })),
  }));
}

/** Builds a message's payload. Empty parts are sent too, so that an update clears what the old message had. */
export function payloadOf(message: Message, without: PartsToOmit = {}): MessagePayload {
  const { text = '', embed, menus = [], buttons = [], files = [], picture } = message;
  const words = without.words ? withoutUserText : withUserText;
  const drawn = picture?.png && !without.files ? [{ name: picture.name, data: picture.png, alt: picture.alt }] : [];
  const attached: { name: string; data: Uint8Array; alt?: string }[] = without.files ? [] : [...drawn, ...files];
  const notices = joined('\n', without.files && files.length > 0 && NO_FILES, without.words && NO_WORDS);
  const menuRows = (below: boolean): Row[] =>
    menus.filter(({ isBelow = false }) => isBelow === below).map((menu) => menuRow(menu, words));
  const { actions, turners } = splitButtons(buttons);
  const space = TEXT_LENGTH - (notices ? notices.length + 1 : 0);
  return {
    body: {
      content: joined('\n', clip(words(text), space), notices),
      embeds: embed ? [embedJson(embed, words, drawn[0]?.name)] : [],
      components: [...menuRows(false), ...buttonRows(actions, words), ...buttonRows(turners, words), ...menuRows(true)],
      allowed_mentions: { parse: [], users: message.pings && [...message.pings] },
      attachments: attached.map(({ name, alt }, index) => ({ id: String(index), filename: name, description: alt })),
    },
    // A file that came from a job's process is a plain Uint8Array, and discord.js needs a Buffer.
    files:
      attached.length > 0
        ? attached.map(({ name, data }) => ({ name, data: Buffer.from(data.buffer, data.byteOffset, data.length) }))
        : undefined,
  };
}

// A reply → the JSON and files that Discord takes.
import { gzipSync } from 'node:zlib';
import {
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIEmbed,
  type APIInteractionResponseCallbackData,
  type APIModalInteractionResponseCallbackData,
  ButtonStyle,
  ComponentType,
  type RawFile,
  TextInputStyle,
} from 'discord.js';
import type { Button, Embed, Form, Message } from '../replies/kit/reply.js';

export interface Payload {
  readonly body: APIInteractionResponseCallbackData;
  readonly files: RawFile[];
}

const BUTTONS_A_ROW = 5;
const STYLES = { primary: ButtonStyle.Primary, plain: ButtonStyle.Secondary, danger: ButtonStyle.Danger } as const;

function embedJson({ author, title, description, color, fields = [], footer }: Embed, image?: string): APIEmbed {
  return {
    title,
    description,
    color,
    fields: [...fields],
    author: author ? { name: author } : undefined,
    footer: footer ? { text: footer } : undefined,
    image: image ? { url: `attachment://${image}` } : undefined,
  };
}

function rowsOf(buttons: readonly Button[]): APIActionRowComponent<APIButtonComponent>[] {
  return Array.from({ length: Math.ceil(buttons.length / BUTTONS_A_ROW) }, (_, row) => ({
    type: ComponentType.ActionRow,
    components: buttons
      .slice(row * BUTTONS_A_ROW, (row + 1) * BUTTONS_A_ROW)
      .map(({ id, label, style }) => ({ type: ComponentType.Button, custom_id: id, label, style: STYLES[style] })),
  }));
}

/** Every part is always sent, so that an update clears what the old message had. */
export function payloadOf(message: Message, png: Buffer | undefined, sizeLimit: number): Payload {
  const { text = '', embed, buttons = [], files = [], picture } = message;
  const drawn = picture && png ? [{ name: picture.name, data: png, alt: picture.alt }] : [];
  const written = files.map(({ name, text }) => {
    const data = Buffer.from(text);
    // A journal too long for Discord is still worth having zipped.
    return data.length > sizeLimit ? { name: `${name}.gz`, data: gzipSync(data) } : { name, data };
  });
  const attached: { name: string; data: Buffer; alt?: string }[] = [...drawn, ...written];
  return {
    body: {
      content: text,
      embeds: embed ? [embedJson(embed, drawn[0]?.name)] : [],
      components: rowsOf(buttons),
      allowed_mentions: { parse: [] },
      ...(attached.length > 0 && {
        attachments: attached.map(({ name, alt }, index) => ({ id: String(index), filename: name, description: alt })),
      }),
    },
    files: attached,
  };
}

export function modalOf({ id, title, fields }: Form): APIModalInteractionResponseCallbackData {
  return {
    custom_id: id,
    title,
    components: fields.map(({ name, label, placeholder, required, maxLength, paragraph }) => ({
      type: ComponentType.Label,
      label,
      component: {
        type: ComponentType.TextInput,
        custom_id: name,
        style: paragraph ? TextInputStyle.Paragraph : TextInputStyle.Short,
        placeholder,
        required,
        max_length: maxLength,
      },
    })),
  };
}

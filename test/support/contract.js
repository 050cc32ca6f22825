// What Discord would refuse. Lengths are counted in UTF-16 units, the strictest reading of its limits.
import { readFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020.js';

const openApi = process.env.DISCORD_OPENAPI;
const ajv = new Ajv({ strict: false, validateFormats: false });
if (openApi) ajv.addSchema({ components: JSON.parse(readFileSync(openApi, 'utf8')).components }, 'discord');

function schemaFaults(name, body) {
  if (!openApi) return [];
  const validate = ajv.getSchema(`discord#/components/schemas/${name}`);
  if (!validate) return [`Discord's schema has no ${name}`];
  return validate(body) ? [] : [`${name}: ${ajv.errorsText(validate.errors).slice(0, 400)}`];
}

function sized(what, value, min, max) {
  const length = value?.length ?? 0;
  if (typeof value === 'string' && !value.isWellFormed()) return [`${what} has half a character`];
  if (typeof value === 'string' && min > 0 && value.trim() === '') return [`${what} is blank`];
  return length >= min && length <= max ? [] : [`${what} has length ${length}, outside ${min}–${max}`];
}

function embedTexts({ title, description, author, footer, fields = [] }) {
  return [title, description, author?.name, footer?.text, ...fields.flatMap(({ name, value }) => [name, value])];
}

function embedFaults(embed, files) {
  const image = embed.image?.url.replace('attachment://', '');
  return [
    ...sized('embed', embedTexts(embed).join(''), 1, 6000),
    ...sized('title', embed.title, 0, 256),
    ...sized('description', embed.description, 0, 4096),
    ...(embed.author ? sized('author', embed.author.name, 1, 256) : []),
    ...(embed.footer ? sized('footer', embed.footer.text, 1, 2048) : []),
    ...sized('fields', embed.fields, 0, 25),
    ...(embed.fields ?? []).flatMap((field) => [
      ...sized('field name', field.name, 1, 256),
      ...sized('field', field.value, 1, 1024),
    ]),
    ...(image && !files.some(({ name }) => name === image) ? [`${image} is not attached`] : []),
  ];
}

function menuFaults({ placeholder, options }) {
  return [
    ...sized('placeholder', placeholder, 0, 150),
    ...sized('options', options, 1, 25),
    ...(new Set(options.map(({ value }) => value)).size < options.length ? ['an option repeats'] : []),
    ...options.flatMap(({ label, value, description }) => [
      ...sized('option', label, 1, 100),
      ...sized('option value', value, 1, 100),
      ...sized('option description', description, 0, 100),
    ]),
  ];
}

export function messageFaults(message, files = [], sizeLimit = 10 * 2 ** 20) {
  const { content, embeds = [], components = [], attachments = [] } = message;
  const buttons = components.flatMap((row) => row.components);
  return [
    ...(content || embeds.length || files.length ? [] : ['the message is empty']),
    ...sized('content', content, 0, 2000),
    ...sized('embeds', embeds, 0, 10),
    ...sized('all embeds', embeds.flatMap(embedTexts).join(''), 0, 6000),
    ...embeds.flatMap((embed) => embedFaults(embed, files)),
    ...sized('rows', components, 0, 5),
    ...components.flatMap((row) => sized('row', row.components, 1, 5)),
    ...buttons.flatMap((button) => [
      ...sized('custom_id', button.custom_id, 1, 100),
      ...(button.type === 3 ? menuFaults(button) : sized('label', button.label, 1, 80)),
    ]),
    ...components.flatMap((row) =>
      row.components.some(({ type }) => type === 3) ? sized('menu row', row.components, 1, 1) : [],
    ),
    ...([content, ...embeds.flatMap(embedTexts)].some((text) => /(?![\n\t])\p{Cc}/u.test(text ?? ''))
      ? ['a mark was left in']
      : []),
    ...(new Set(buttons.map((button) => button.custom_id)).size < buttons.length ? ['a custom_id repeats'] : []),
    ...attachments.flatMap(({ description }) => sized('alt text', description, 0, 1024)),
    ...files.flatMap(({ name, data }) => sized(name, data, 0, sizeLimit)),
    ...sized('nonce', message.nonce, 0, 25),
    // Discord allows any ping; this bot's only ones are a call's, to the users that it lists.
    ...(message.allowed_mentions?.users && !buttons.some(({ label }) => label === 'Answer')
      ? ['only a call pings']
      : []),
    ...sized('pings', message.allowed_mentions?.users, 0, 100),
    ...(message.allowed_mentions?.parse?.length === 0 ? [] : ['the message could ping']),
  ];
}

function inputFaults({ type, options, required = true, min_values: least, ...input }) {
  return [
    ...([3, 4, 5, 6, 7, 8, 19, 21, 22, 23].includes(type) ? [] : [`a form has no input of type ${type}`]),
    ...('disabled' in input ? ['an input is disabled'] : []),
    ...(required && least === 0 ? ['a required input may be empty'] : []),
    ...(options ? menuFaults({ options }) : []),
    ...(type === 21 ? sized('radio group', options, 2, 10) : []),
  ];
}

function modalFaults({ custom_id: id, title, components }) {
  return [
    ...sized('custom_id', id, 1, 100),
    ...sized('title', title, 1, 45),
    ...sized('inputs', components, 1, 5),
    ...(JSON.stringify([title, components]).includes('\\u0002') ? ['a mark was left in'] : []),
    ...components.flatMap(({ label, description, component }) => [
      ...inputFaults(component),
      ...sized('label', label, 1, 45),
      ...sized('description', description, 0, 100),
      ...sized('value', component.value, 0, component.max_length ?? 4000),
      ...sized('placeholder', component.placeholder, 0, 100),
    ]),
  ];
}

function choiceFaults(choices = []) {
  return [
    ...sized('choices', choices, 0, 25),
    ...choices.flatMap(({ name, value }) => [
      ...sized('choice', name, 1, 100),
      ...sized('value', String(value), 1, 100),
    ]),
  ];
}

/** The callback types that each type of interaction takes. */
const ANSWERS = { 2: [4, 5, 9], 3: [4, 5, 6, 7, 9], 4: [8], 5: [4, 5, 6, 7] };

export function callbackFaults(interaction, body, files) {
  const { type, data = {} } = body;
  if (!ANSWERS[interaction.type].includes(type))
    return [`callback ${type} cannot answer interaction ${interaction.type}`];
  if (type === 8)
    return [...schemaFaults('ApplicationCommandAutocompleteCallbackRequest', body), ...choiceFaults(data.choices)];
  if (type === 9) return [...schemaFaults('ModalInteractionCallbackRequest', body), ...modalFaults(data)];
  const schema = type < 6 ? 'CreateMessageInteractionCallbackRequest' : 'UpdateMessageInteractionCallbackRequest';
  if (type === 5 || type === 6)
    return [...schemaFaults(schema, body), ...((data.flags ?? 0) & ~64 ? ['a defer takes only flag 64'] : [])];
  return [...schemaFaults(schema, body), ...messageFaults(data, files, interaction.attachment_size_limit)];
}

export function postFaults(schema, body, files) {
  return [...schemaFaults(schema, body), ...messageFaults(body, files)];
}

function commandFaults({ name, description, options = [], choices, autocomplete }) {
  const firstOptional = options.findIndex((option) => !option.required);
  return [
    ...(/^[-_'\p{Ll}\p{Lo}\p{N}]{1,32}$/u.test(name) ? [] : [`${name} is not a valid name`]),
    ...sized(`description of ${name}`, description, 1, 100),
    ...sized(`options of ${name}`, options, 0, 25),
    ...(new Set(options.map((option) => option.name)).size < options.length ? [`${name} repeats an option`] : []),
    ...(firstOptional >= 0 && options.slice(firstOptional).some((o) => o.required)
      ? [`${name}: required after optional`]
      : []),
    ...(autocomplete && choices ? [`${name} has both autocomplete and choices`] : []),
    ...choiceFaults(choices),
    ...options.flatMap(commandFaults),
  ];
}

function commandText({ name, description = '', value = '', options = [], choices = [] }) {
  return [name, description, value, ...[...options, ...choices].map(commandText)].join('');
}

export function registrationFaults(commands, enabledTypes) {
  return commands.flatMap((command) => [
    ...schemaFaults('ApplicationCommandUpdateRequest', command),
    ...commandFaults(command),
    ...sized(command.name, commandText(command), 1, 8000),
    ...(command.integration_types?.some((type) => !enabledTypes.includes(type))
      ? ['an install type is not enabled']
      : []),
  ]);
}

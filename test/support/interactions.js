// People and channels, and the interactions that Discord sends when they use the bot.
const MANAGE_CHANNELS = '16';
const ADMINISTRATOR = '8';
export const VIEW_CHANNEL = 1024;
export const EMBED_LINKS = 16_384;
const SEND_MESSAGES = 2048;
export const MAY_POST = VIEW_CHANNEL + SEND_MESSAGES + EMBED_LINKS;
let lastId = 1453000000000000000n;

let lastMessage = lastId;

export function snowflake() {
  lastId += 4096n;
  lastMessage = lastId;
  return String(lastId);
}

/** A message's id falls between two interactions', so that when the bot posts cannot change the next one's dice. */
export const newMessageId = () => String(++lastMessage);

/** An id holds the time, so this is how time passes between interactions. */
export function idsLater(ms) {
  lastId += BigInt(ms) << 22n;
}

export function person(name, { moderator = false, administrator = false, roles = [] } = {}) {
  return { id: snowflake(), name, moderator, administrator, roles };
}

export const role = () => ({ id: snowflake(), isRole: true, name: 'Keepers' });

const CATEGORY = snowflake();
export const channel = (extra = {}) => ({
  id: snowflake(),
  type: 0,
  guild: '800000000000000000',
  parent_id: CATEGORY,
  ...extra,
});
export const thread = (parent, type = 11) => channel({ type, guild: parent.guild, parent_id: parent.id });
export const directMessage = () => ({ id: snowflake(), type: 1 });

export function interaction(who, { guild, ...where }, type, data, onMessage) {
  const id = snowflake();
  const user = { id: who.id, username: `user${who.id}`, global_name: who.name, discriminator: '0', avatar: null };
  const member = {
    user,
    roles: who.roles,
    permissions: who.administrator ? ADMINISTRATOR : who.moderator ? MANAGE_CHANNELS : '0',
    joined_at: '2026-01-01T00:00:00Z',
  };
  const message = {
    id: onMessage ?? snowflake(),
    channel_id: where.id,
    author: user,
    content: '',
    timestamp: '2026-01-01T00:00:00Z',
  };
  return {
    id,
    token: `token-${id}`,
    application_id: '900000000000000001',
    type,
    data,
    version: 1,
    channel: where,
    channel_id: where.id,
    ...(guild ? { guild_id: guild, member } : { user }),
    ...(type === 3 && { message }),
    app_permissions: String(MAY_POST),
    locale: 'en-GB',
    entitlements: [],
    authorizing_integration_owners: {},
    attachment_size_limit: 10 * 2 ** 20,
  };
}

/** Adds a person, a role, a channel or a file to what Discord sends as `resolved`, and returns its id. */
function resolveInto(resolved, kind, value) {
  const resolve = (list, body) => Object.assign(resolved, { [list]: { ...resolved[list], [value.id]: body } });
  const moderates = value.moderator ? Number(MANAGE_CHANNELS) : 0;
  if (kind === 'file') resolve('attachments', value);
  else if (kind === 'channel') {
    // A private thread's are its parent's, whether or not the user has been let in.
    const permissions = String(moderates + (value.isUnseen ? 0 : VIEW_CHANNEL) + (value.managesThreads ? 2 ** 34 : 0));
    resolve('channels', {
      id: value.id,
      type: value.type,
      parent_id: value.parent_id,
      guild_id: value.guild,
      permissions,
    });
  } else if (value.isRole) resolve('roles', value);
  else {
    resolve('users', { id: value.id, username: `user${value.id}`, global_name: value.name });
    resolve('members', { roles: value.roles, permissions: String(moderates) });
  }
  return value.id;
}

function optionData(declared, name, value, resolved) {
  const { type } = declared.options?.find((option) => option.name === name) ?? {};
  if (!type) throw new Error(`/${declared.name} has no option ${name}`);
  if (typeof value !== 'object') return { name, type, value };
  return { name, type, value: resolveInto(resolved, { 7: 'channel', 11: 'file' }[type], value) };
}

/** Only what the bot registered can be typed. */
export function commandData(commands, path, values, focused) {
  const [name, subName] = path.split(' ');
  const command = commands.find((each) => each.name === name);
  const declared = subName ? command?.options.find((each) => each.name === subName) : command;
  if (!declared) throw new Error(`/${path} is not registered`);
  const resolved = {};
  const options = Object.entries(values).map(([key, value]) => ({
    ...optionData(declared, key, value, resolved),
    ...(key === focused && { focused: true }),
  }));
  return { id: '1', type: 1, name, resolved, options: subName ? [{ name: subName, type: 1, options }] : options };
}

/** What one input of a form sends. As in Discord's client, only an option that is offered can be picked. */
function inputData({ type, value: filled, options, default: isTicked }, given, resolved) {
  if (type === 4) return { value: String(given ?? filled ?? '') };
  if (type === 23) return { value: given ?? isTicked };
  if (!options) return { values: given ? [resolveInto(resolved, { 8: 'channel', 19: 'file' }[type], given)] : [] };
  const picked = options.find((option) => (given === undefined ? option.default : option.label === given));
  if (given !== undefined && !picked) throw new Error(`The form has no option ${given}`);
  return type === 21 ? { value: picked?.value ?? null } : { values: picked ? [picked.value] : [] };
}

export function formData(modal, values) {
  const resolved = {};
  const components = modal.components.map(({ component: input }) => ({
    type: 18,
    component: { type: input.type, custom_id: input.custom_id, ...inputData(input, values[input.custom_id], resolved) },
  }));
  return { custom_id: modal.custom_id, components, resolved };
}

// A stand-in for Discord on 127.0.0.1: REST and gateway, refusing what Discord would. It keeps no three-second
// deadline, which would make every test one of speed: a test that needs a late reply injects 10062.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { callbackFaults, postFaults, registrationFaults } from './contract.js';
import { Gateway } from './gateway.js';
import { EMBED_LINKS, MAY_POST, newMessageId, VIEW_CHANNEL } from './interactions.js';

const refuse = (status, code, message) => ({ status, body: { code, message } });

async function readBody(request) {
  const bytes = await buffer(request);
  const type = request.headers['content-type'] ?? '';
  if (!type.startsWith('multipart/')) return { body: bytes.length > 0 ? JSON.parse(bytes) : undefined, files: [] };
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  const uploads = [...form].filter(([key]) => key.startsWith('files['));
  const files = await Promise.all(
    uploads.map(async ([, file]) => ({ name: file.name, data: Buffer.from(await file.arrayBuffer()) })),
  );
  return { body: JSON.parse(form.get('payload_json')), files };
}

export class LoopbackDiscord {
  token = 'loopback.token.s3cr3t';
  application = '900000000000000001';
  commands = [];
  /** Everything that broke Discord's contract. A test ends with this empty. */
  violations = [];
  /** Ordinary messages that the bot posted to a channel. */
  posts = [];
  /** Edits of ordinary messages, such as a board. */
  edits = [];
  /** Edits, through an interaction's token, of a reply that was already whole. */
  privateEdits = [];
  /** Each user that was pinged, by a new message whose text mentions them and allows it. An edit pings nobody. */
  pinged = [];
  /** The ids of each server's roles, where a test gives them. */
  roles = new Map();
  /** The bot's permissions in each channel where a test sets them. They bind ordinary messages, and not replies. */
  permissions = new Map();
  /** The ids of archived threads. */
  archived = new Set();
  /** Every edit or post that was refused for one of those. */
  refusals = [];
  loginsLeft = 1000;
  /** The ids of the servers that the bot is in, and those of them that its list leaves out. */
  servers = [];
  unlisted = [];
  /** More of the application, such as its Interactions Endpoint URL. */
  settings = {};
  exchanges = new Map();
  downloads = new Map();
  faults = [];

  static async start({ shards = 1 } = {}) {
    const discord = new LoopbackDiscord();
    discord.shards = shards;
    discord.server = createServer((request, response) =>
      discord.serve(request, response).catch(() => response.destroy()),
    );
    discord.gateway = new Gateway(discord);
    await discord.listen(0);
    return discord;
  }

  async listen(port) {
    await once(this.server.listen(port, '127.0.0.1'), 'listening');
    this.port = this.server.address().port;
    this.url = `http://127.0.0.1:${this.port}`;
    this.gatewayUrl = `ws://127.0.0.1:${this.port}`;
  }

  async stop() {
    this.gateway.drop();
    this.server.closeAllConnections();
    await new Promise((resolve) => this.server.close(resolve));
  }

  /**
   * The next `times` requests to a matching path get `status`, or wait `delayMs`, or are never answered if it `hangs`.
   * With `landed`, Discord acts first and fails after; with `when`, it fails only what that picks out.
   */
  fail(path, fault) {
    this.faults.push({ path, times: 1, ...fault });
    return this.faults.at(-1);
  }

  /** Sends an interaction. `answered` resolves with the exchange once a whole reply is in. */
  interact(interaction) {
    const exchange = { interaction, attempts: 0, followUps: [] };
    exchange.answered = new Promise((resolve) => {
      exchange.finish = () => resolve(Object.assign(exchange, { isFinished: true }));
    });
    this.exchanges.set(interaction.token, exchange);
    const granted = this.permissions.get(interaction.channel.id);
    this.gateway.dispatch(granted === undefined ? interaction : { ...interaction, app_permissions: String(granted) });
    return exchange;
  }

  async serve(request, response) {
    const path = decodeURIComponent(request.url.replace(/^\/api\/v10|\?.*$/g, ''));
    if (this.downloads.has(path)) return this.downloads.get(path)(response);
    const sent = await readBody(request);
    const fault = this.faults.find((each) => each.path.test(path) && (each.when?.(sent) ?? true) && each.times-- > 0);
    if (fault?.delayMs) await new Promise((resolve) => setTimeout(resolve, fault.delayMs));
    if (fault?.hangs) {
      if (fault.landed) this.route(request, path, sent);
      return;
    }
    const real = !fault?.status || fault.landed ? this.route(request, path, sent) : undefined;
    const { status, body } = fault?.status ? refuse(fault.status, fault.code ?? 0, 'Injected fault') : real;
    response.writeHead(status, {
      ...(body && { 'content-type': 'application/json' }),
      ...(status === 429 && { 'retry-after': '0.2' }),
    });
    response.end(body && JSON.stringify(body));
  }

  route({ method, headers, url }, path, sent) {
    const [, kind, id, token] = path.split('/');
    if (kind === 'interactions')
      return this.callback(this.exchanges.get(token), sent, url.includes('with_response=true'));
    if (kind === 'webhooks') return this.webhook(this.exchanges.get(token), method, sent, path.split('/')[5]);
    if (headers.authorization !== `Bot ${this.token}`) return refuse(401, 0, '401: Unauthorized');

    if (path === '/applications/@me')
      return {
        status: 200,
        body: { id: this.application, integration_types_config: { 0: {}, 1: {} }, ...this.settings },
      };
    if (path === '/gateway/bot') {
      const limit = { total: 1000, remaining: this.loginsLeft, reset_after: 1000, max_concurrency: 16 };
      return { status: 200, body: { url: this.gatewayUrl, shards: this.shards, session_start_limit: limit } };
    }
    if (method === 'PUT' && path === `/applications/${this.application}/commands`) {
      return this.checked(registrationFaults(sent.body, [0, 1]), () => {
        this.commands = sent.body;
      });
    }
    if (path === `/applications/${this.application}/commands`) return { status: 200, body: this.commands };
    if (path === '/users/@me/guilds') return this.serverList(new URL(url, this.url).searchParams);
    if (path === `/guilds/${id}`)
      return this.servers.includes(id) ? { status: 200, body: { id } } : refuse(404, 10004, 'Unknown Guild');
    if (kind === 'channels') return this.channelMessage(method, id, path.split('/')[4], sent);
    if (path === `/guilds/${id}/roles` && this.roles.has(id)) {
      return { status: 200, body: this.roles.get(id).map((role) => ({ id: role })) };
    }
    return refuse(404, 0, '404: Not Found');
  }

  serverList(query) {
    const ids = this.servers.filter(
      (id) => BigInt(id) > BigInt(query.get('after') ?? 0) && !this.unlisted.includes(id),
    );
    const page = ids
      .toSorted((a, b) => Number(BigInt(a) - BigInt(b)))
      .slice(0, Math.min(200, query.get('limit') ?? 200));
    return { status: 200, body: page.map((id) => ({ id })) };
  }

  channelMessage(method, channel, id, { body, files }) {
    const granted = this.permissions.get(channel) ?? MAY_POST;
    const refusal =
      (!(granted & VIEW_CHANNEL) && refuse(403, 50001, 'Missing Access')) ||
      (method === 'PATCH' && this.archived.has(channel) && refuse(400, 50083, 'Thread is archived'));
    if (refusal) {
      this.refusals.push({ channel, code: refusal.body.code });
      return refusal;
    }
    if (method === 'POST') {
      if (body.embeds.length > 0 && !(granted & EMBED_LINKS)) return refuse(403, 50013, 'Missing Permissions');
      const earlier = body.enforce_nonce && this.posts.find(({ nonce }) => nonce === body.nonce);
      const post = earlier || { ...body, channel, id: newMessageId() };
      const result = this.checked(postFaults('MessageCreateRequest', body, files), () => {
        this.archived.delete(channel);
        if (earlier) return;
        this.posts.push(post);
        this.ping(body);
      });
      return result.status === 200 ? { status: 200, body: { id: post.id } } : result;
    }
    const edit = { ...body, embeds: granted & EMBED_LINKS ? body.embeds : [], channel, id, at: performance.now() };
    const result = this.checked(postFaults('MessageEditRequestPartial', body, files), () => this.edits.push(edit));
    return result.status === 200 ? { status: 200, body: { id, embeds: edit.embeds } } : result;
  }

  ping({ content = '', allowed_mentions: allowed }) {
    this.pinged.push(...(allowed?.users ?? []).filter((user) => content.includes(`<@${user}>`)));
  }

  checked(faults, accept, status = 200) {
    this.violations.push(...faults);
    if (faults.length > 0) return refuse(400, 50035, `Invalid Form Body: ${faults.join('; ')}`);
    accept();
    return { status, body: status === 200 ? {} : undefined };
  }

  callback(exchange, { body, files }, withResponse) {
    if (exchange) exchange.attempts++;
    if (exchange?.type) return refuse(400, 40060, 'Interaction has already been acknowledged.');
    if (!exchange) return refuse(404, 10062, 'Unknown interaction');
    const accept = () => {
      Object.assign(exchange, { type: body.type, message: { ...body.data, files } });
      if (body.type === 4 && !(body.data.flags & 64)) this.archived.delete(exchange.interaction.channel.id);
      if (body.type === 4) this.ping(body.data);
      if (body.type !== 5 && body.type !== 6) exchange.finish();
    };
    const result = this.checked(callbackFaults(exchange.interaction, body, files), accept, 204);
    if (!withResponse || result.status !== 204) return result;
    // Any id of the message's own would do.
    return { status: 200, body: { resource: { type: body.type, message: { id: exchange.interaction.id } } } };
  }

  webhook(exchange, method, { body, files }, messageId) {
    if (!exchange?.type) return refuse(404, 10015, 'Unknown Webhook');
    if (method === 'GET') return { status: 200, body: { id: exchange.interaction.id } };
    if (method === 'POST') {
      // An interaction's follow-up is always answered with its message.
      const id = newMessageId();
      const result = this.checked(postFaults('IncomingWebhookRequestPartial', body, files), () =>
        exchange.followUps.push({ ...body, files, id }),
      );
      if (result.status !== 200) return result;
      this.ping(body);
      return { status: 200, body: { id } };
    }
    return this.checked(postFaults('IncomingWebhookUpdateRequestPartial', body, files), () => {
      const original = exchange.type > 5 ? exchange.interaction.message?.id : exchange.interaction.id;
      const id = messageId === '@original' ? original : messageId;
      if (exchange.isFinished) return this.privateEdits.push({ ...body, id });
      // A reply's privacy is fixed when it is deferred.
      exchange.message = { ...body, files, flags: exchange.message.flags };
      return exchange.finish();
    });
  }
}

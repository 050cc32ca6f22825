// The loopback Discord's gateway: hello, identify, heartbeat and resume, on any number of shards.
import { WebSocketServer } from 'ws';

export class Gateway {
  sessions = new Map();
  identifies = 0;
  resumes = 0;
  /** How many coming handshakes to answer with 502. */
  refusals = 0;
  /** When each handshake began. */
  dials = [];
  handshakeMs = 0;
  /** Closes each connection with this code as soon as it has logged in or tried to resume. */
  flapping = undefined;

  constructor(discord) {
    this.discord = discord;
    const verifyClient = (_, done) => {
      this.dials.push(performance.now());
      setTimeout(() => (this.refusals-- > 0 ? done(false, 502) : done(true)), this.handshakeMs);
    };
    this.server = new WebSocketServer({ server: discord.server, verifyClient });
    this.server.on('connection', (socket) => {
      socket.on('error', () => {});
      socket.on('message', (text) => this.receive(socket, JSON.parse(text)));
      socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: 41_250 } }));
    });
  }

  receive(socket, { op, d }) {
    if (op === 1) return socket.send(JSON.stringify({ op: 11 }));
    if (op !== 2 && op !== 6) return;
    if (d.token !== this.discord.token) return socket.close(4004, 'Authentication failed');
    if (this.flapping) return socket.close(this.flapping);
    if (op === 6) return this.resume(socket, d);
    if (d.intents !== 0) return socket.close(4014, 'Disallowed intents');

    const id = `session-${++this.identifies}`;
    const session = { shard: d.shard[0], sequence: 0, backlog: [] };
    this.sessions.set(id, session);
    this.attach(id, socket);
    this.emit(session, 'READY', {
      v: 10,
      user: { id: this.discord.application, username: 'Pedhétl', discriminator: '0', bot: true },
      guilds: [],
      session_id: id,
      resume_gateway_url: this.discord.gatewayUrl,
      shard: d.shard,
      application: { id: this.discord.application, flags: 0 },
    });
  }

  attach(id, socket) {
    this.sessions.get(id).socket = socket;
    socket.on('close', (code) => code === 1000 && this.sessions.delete(id));
  }

  resume(socket, { session_id: id, seq }) {
    const session = this.sessions.get(id);
    if (!session) return socket.send(JSON.stringify({ op: 9, d: false }));
    this.resumes++;
    this.attach(id, socket);
    for (const missed of session.backlog.splice(0)) if (missed.s > seq) socket.send(JSON.stringify(missed));
    this.emit(session, 'RESUMED', {});
  }

  emit(session, t, d) {
    const packet = { op: 0, t, s: ++session.sequence, d };
    if (session.socket.readyState === session.socket.OPEN) session.socket.send(JSON.stringify(packet));
    else session.backlog.push(packet);
  }

  /** Every session of the guild's shard hears it, as two processes with one token would. */
  dispatch(interaction) {
    const shard = Number((BigInt(interaction.guild_id ?? 0) >> 22n) % BigInt(this.discord.shards));
    for (const session of this.sessions.values()) {
      if (session.shard === shard) this.emit(session, 'INTERACTION_CREATE', interaction);
    }
  }

  /** Closes every connection with a code, or with none as a network fault would. */
  drop(code) {
    for (const socket of this.server.clients) code ? socket.close(code) : socket.terminate();
  }
}

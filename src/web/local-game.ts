// This file holds one game and its chat in memory. It takes a request and posts the reply where Discord would.

import { commands } from '../../commands/index.js';
import { type Game, openGame } from '../game/game.js';
import type { Seat } from '../game/tables/types.js';
import type { RandomSource } from '../local/chance.js';
import { FIRST_CHANNEL, nameOf, seatFor } from '../local/seats.js';
import type { RequestAndReply } from '../local/session.js';
import { LocalSession, seatAt } from '../local/session.js';
import { type Suggestions, suggest } from '../local/suggest.js';
import type { Form } from '../replies/kit/forms.js';
import { refusalReply } from '../replies/kit/refusals.js';
import { type Attachment, type Message, message, withFollowUps } from '../replies/kit/reply.js';
import { createDispatcher } from '../slash/dispatch/dispatch.js';
import type { RawValues } from '../slash/dispatch/request.js';
import { localJobs } from '../slash/jobs/job-runner.js';
import { sentAt } from '../slash/live-messages/live-messages.js';
import type { EditOutcome } from '../slash/live-messages/open-views.js';
import { storeOn } from '../store/store.js';
import { Refusal, unlessRefused } from '../text/refusal.js';
import { campaignFiles } from './campaign-files.js';
import { drawChart } from './chart.js';
import {
  type Chat,
  contentOf,
  nextId,
  type Post,
  visiblePosts,
  withChannel,
  withoutSeatedPlayer,
  withPlayer,
  withPost,
  withPostEdited,
  withSitting,
} from './chat.js';
import { uploadOfFile } from './files.js';
import type { FormEntries } from './form-values.js';
import { formValues } from './form-values.js';
import { LivePosts } from './live-posts.js';
import { controlsOn, postWith } from './post-controls.js';
import type { PageDatabase } from './sqlite.js';
import type { SavedGame } from './storage.js';

/** A press of a button or a choice from a menu, with the post that it came from. */
export interface PageTap {
  readonly post?: number;
  readonly id: string;
  readonly choice?: string;
  /** This is the time of the tap or key press. A typed `press` line has none. */
  readonly at?: number;
}

export interface OpenForm {
  readonly form: Form;
  readonly post?: number;
  /** This is set if the form has been submitted and refused, and so stays open. */
  readonly refusal?: Message;
}

/** The command or post that a reply answers. */
type Origin = Pick<Post, 'command' | 'refusedLine'> & { readonly post?: number };

export class LocalGame {
  private readonly game: Game;
  private readonly session: LocalSession;
  private readonly live: LivePosts;
  /** This is true if the current request has erased the seated player. */
  private hasForgotten: boolean = false;

  constructor(
    private readonly db: PageDatabase,
    public chat: Chat,
    chance: RandomSource,
  ) {
    const game = openGame(storeOn(db), chance.newSecret);
    this.game = game;
    const dispatcher = createDispatcher(commands, game, console, {
      jobs: localJobs({ game: () => game, drawChart }),
      pageUrl: location.href,
    });
    this.session = new LocalSession(dispatcher, chance.nextRequest);
    this.live = new LivePosts(game, (id, content) => this.edit(id, content));
    game.afterCommit((event) => {
      this.hasForgotten ||= event.kind === 'forgotten';
    });
  }

  /** Finds each seat's latest sheet and panel in a chat that has just been loaded, to go on redrawing them. */
  async resumeViews(): Promise<void> {
    for (const { id, asker, channel, message } of this.chat.posts.toSorted((a, b) => a.turn - b.turn))
      if (message.private && message.live) await this.live.track({ seat: seatFor(asker, '', channel) }, message, id);
  }

  async seatTheGm(): Promise<void> {
    await this.session.seatTheGm();
  }

  close(): void {
    this.db.close();
  }

  toSave(): SavedGame {
    return { database: this.db.bytes(), chat: this.chat };
  }

  visiblePosts(): Post[] {
    return visiblePosts(this.chat, this.game.isGm(this.seat()));
  }

  /** Lists the channels that this seat can see. */
  openChannels(): string[] {
    return this.chat.channels.filter((channel) => this.mayEnter(channel));
  }

  /** Moves the seat out of a GM's screen that it may not be in, as when the device has passed to a player there. */
  leaveClosedChannel(): void {
    if (!this.mayEnter(this.chat.sitting.channel)) this.sit({ channel: this.openChannels()[0] ?? FIRST_CHANNEL });
  }

  suggest(line: string, file?: File): Promise<Suggestions> {
    const [{ players }, channels] = [this.chat, this.openChannels()];
    const own = { user: players, mentionable: players, channel: channels.map((name) => `#${name}`) };
    return suggest(this.session.dispatcher, { seat: this.seat(), upload: () => uploadOfFile(file) }, line, own);
  }

  async type(typed: string, file?: File): Promise<OpenForm | undefined> {
    const posts = this.visiblePosts();
    const outcome = await this.session.type(this.chat.sitting, typed, {
      controls: controlsOn(posts),
      upload: () => uploadOfFile(file),
      messageWith: (control) => postWith(control, posts)?.id.toString(),
    });
    if (outcome.kind === 'unread')
      this.post(refusalReply(outcome.refusal.message), { refusedLine: typed }, nextId(this.chat));
    if (outcome.kind === 'moved') {
      const { channel } = outcome.to;
      if (channel === undefined || this.mayEnter(channel)) this.sit(outcome.to);
      else this.post(refusalReply('Only a GM may enter that channel. Choose another.'), {}, nextId(this.chat));
    }
    return outcome.kind === 'answered' ? this.show(outcome, typed) : undefined;
  }

  async tap({ post, id, choice, at }: PageTap): Promise<OpenForm | undefined> {
    if (this.isGone(post)) return undefined;
    return this.show(await this.session.press(this.chat.sitting, { id, choice, at, message: post?.toString() }));
  }

  /** Submits a form. If its values are refused, it is returned with the refusal, and nothing is posted. */
  async submit({ form, post }: OpenForm, entries: FormEntries): Promise<OpenForm | undefined> {
    if (this.isGone(post)) return undefined;
    const values = unlessRefused(
      () => formValues(form, entries, this.seat()),
      (refusal) => refusal,
    );
    if (values instanceof Refusal) return { form, post, refusal: refusalReply(values.message) };
    const answered = await this.session.press(this.chat.sitting, { id: form.id, values, message: post?.toString() });
    const { reply } = answered;
    return reply.kind === 'message' && reply.wrongFields ? { form, post, refusal: reply } : this.show(answered);
  }

  sit(change: Partial<Chat['sitting']>): void {
    this.chat = withSitting(this.chat, { ...this.chat.sitting, ...change });
  }

  campaignFiles(): Promise<Attachment[]> {
    return campaignFiles(this.game, this.session.dispatcher, this.chat);
  }

  /** A post is gone if another tab has started over, and its controls may mean something else in the new game. */
  private isGone(post: number | undefined): boolean {
    return post !== undefined && !this.chat.posts.some(({ id }) => id === post);
  }

  /** As in Discord, only a GM may be in a GM's screen or its threads. */
  private mayEnter(channel: string): boolean {
    const seat = this.seat(channel);
    return !this.game.inPrivateArea(seat) || this.game.isGm(seat);
  }

  private seat(channel: string = this.chat.sitting.channel): Seat {
    return seatAt({ ...this.chat.sitting, channel });
  }

  /** Posts a reply where Discord would. `typed` is the line that asked for it, if one did. */
  private async show({ request, reply, elsewhere }: RequestAndReply, typed?: string): Promise<OpenForm | undefined> {
    const turn = nextId(this.chat);
    const origin: Origin =
      request.kind === 'press'
        ? { post: request.message === undefined ? undefined : Number(request.message) }
        : { command: request.name, refusedLine: typed };
    for (const { place, message } of elsewhere) {
      for (const part of withFollowUps(message))
        await this.live.track(sentAt(place, request), part, this.post(part, {}, turn, nameOf(place.channel)));
    }
    if (reply.kind === 'form') return { form: reply, post: origin.post };
    if (reply.kind !== 'message') return undefined;

    this.live.aboutToSend(request, reply);
    if (!reply.refused) this.meet(request.values);
    for (const [index, message] of withFollowUps(reply).entries())
      await this.live.track(request, message, this.post(message, index === 0 ? origin : {}, turn));
    await this.game.scrubbed();
    await this.game.eraseWhatIsOwed();
    if (this.hasForgotten) this.clearChat();
    await this.live.editStale();
    return undefined;
  }

  private clearChat(): void {
    this.hasForgotten = false;
    this.chat = withoutSeatedPlayer(this.chat);
    const text =
      'That player is forgotten: erased from every table here. The chat is cleared too, since it held their names.';
    this.post(message({ text }), {}, nextId(this.chat));
  }

  private async edit(id: number, content: Message): Promise<EditOutcome> {
    if (this.isGone(id)) return { kind: 'gone' };
    this.chat = withPostEdited(this.chat, id, content);
    return { kind: 'done' };
  }

  /** Adds a message to the chat, or replaces the post that it came from. Returns the post's id. */
  private post(message: Message, origin: Origin, turn: number, channel: string = this.chat.sitting.channel): number {
    if (message.replaces && origin.post !== undefined) {
      this.chat = withPostEdited(this.chat, origin.post, message, turn);
      return origin.post;
    }
    const id = nextId(this.chat);
    this.chat = withPost(this.chat, {
      id,
      turn,
      channel,
      asker: this.chat.sitting.player,
      isScreened: this.game.inPrivateArea(this.seat(channel)),
      command: origin.command,
      refusedLine: message.refused ? origin.refusedLine : undefined,
      ...contentOf(message),
    });
    return id;
  }

  /** Adds the players and channels that a command names to the page's lists, so that they can be chosen with a tap. */
  private meet(values: RawValues): void {
    for (const value of Object.values(values)) {
      if (typeof value !== 'object') continue;
      if (value.kind === 'user' && value.name) this.chat = withPlayer(this.chat, value.name);
      if (value.kind === 'channel') this.chat = withChannel(this.chat, nameOf(value.channel) ?? FIRST_CHANNEL);
    }
  }
}

// This file holds one game and its chat in memory, and plays the page's taps, forms and typed lines on them.

import { commands } from '../../commands/index.js';
import { type Game, openGame } from '../game/game.js';
import type { Seat } from '../game/tables/types.js';
import type { RandomSource } from '../local/chance.js';
import { FIRST_CHANNEL, nameOf } from '../local/seats.js';
import { LocalSession, type RequestAndReply, type Sitting, seatAt } from '../local/session.js';
import { type Suggestions, suggest } from '../local/suggest.js';
import type { Form } from '../replies/kit/forms.js';
import { refusalReply } from '../replies/kit/refusals.js';
import { type Attachment, type Message, message } from '../replies/kit/reply.js';
import { GM_PANEL } from '../replies/panel/controls.js';
import { createDispatcher } from '../slash/dispatch/dispatch.js';
import type { RawValues } from '../slash/dispatch/request.js';
import { localJobs } from '../slash/jobs/job-runner.js';
import { storeOn } from '../store/store.js';
import { Refusal, unlessRefused } from '../text/refusal.js';
import { drawChart } from './chart.js';
import {
  type Chat,
  type Post,
  visiblePosts,
  withChannel,
  withChannelRemoved,
  withPlayer,
  withPlayerForgotten,
  withSeatRemoved,
  withSitting,
} from './chat.js';
import { dockedPosts, UNASKED } from './dock.js';
import { uploadOfFile } from './files.js';
import { type FormEntries, formValues } from './form-values.js';
import { type Keepsake, keepsakeFiles } from './keepsakes.js';
import { controlsOn, postWith } from './post-controls.js';
import { Poster } from './posting.js';
import type { PageDatabase } from './sqlite.js';
import type { SavedGame } from './storage.js';
import { UsableButtons } from './usable-buttons.js';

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

/** This is the game as the seated player sees it. */
export interface SeatView extends Pick<Chat, 'players' | 'channels' | 'sitting' | 'posts'> {
  readonly dock?: Post;
  /** The game is new until anything has been played or a seat has been added. */
  readonly isNew: boolean;
  readonly hasPanel: boolean;
}

export class LocalGame {
  private readonly game: Game;
  private readonly session: LocalSession;
  private readonly poster: Poster;
  private readonly usable: UsableButtons;
  /** This is true if the current request has erased the seated player. */
  private hasForgotten: boolean = false;

  constructor(
    private readonly db: PageDatabase,
    chat: Chat,
    chance: RandomSource,
  ) {
    const game = openGame(storeOn(db), chance.newSecret);
    this.game = game;
    const dispatcher = createDispatcher(commands, game, console, {
      jobs: localJobs({ game: () => game, drawChart }),
      pageUrl: location.href,
    });
    this.session = new LocalSession(dispatcher, chance.nextRequest);
    this.poster = new Poster(game, dispatcher, chat);
    this.usable = new UsableButtons(dispatcher);
    game.afterCommit((event) => {
      this.hasForgotten ||= event.kind === 'forgotten';
    });
  }

  get chat(): Chat {
    return this.poster.chat;
  }

  private set chat(chat: Chat) {
    this.poster.chat = chat;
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

  /** Call this before showing the game. It moves a player out of a GM's screen, and brings the dock up to date. */
  async settle(): Promise<void> {
    if (!this.mayEnter(this.chat.sitting.channel)) this.sit({ channel: this.openChannels()[0] ?? FIRST_CHANNEL });
    await this.poster.refreshDock();
  }

  view(): SeatView {
    const { posts, players, sitting } = this.chat;
    const [seat, isGm] = [this.seat(), this.game.isGm(this.seat())];
    const inChat = visiblePosts(this.chat, isGm).filter(({ docked }) => !docked);
    return {
      players,
      sitting,
      channels: this.openChannels(),
      posts: this.usable.on(inChat, seat, isGm),
      dock: dockedPosts(this.chat)[0],
      isNew: players.length === 1 && posts.every(({ turn }) => turn === UNASKED),
      hasPanel: this.session.dispatcher.isUsable(seat, GM_PANEL.id({})),
    };
  }

  suggest(line: string, file?: File): Promise<Suggestions> {
    const [{ players }, channels] = [this.chat, this.openChannels()];
    const own = { user: players, mentionable: players, channel: channels.map((name) => `#${name}`) };
    return suggest(this.session.dispatcher, { seat: this.seat(), upload: () => uploadOfFile(file) }, line, own);
  }

  async type(typed: string, file?: File): Promise<OpenForm | undefined> {
    const posts = visiblePosts(this.chat, this.game.isGm(this.seat()));
    const outcome = await this.session.type(this.chat.sitting, typed, {
      controls: controlsOn(posts),
      upload: () => uploadOfFile(file),
      messageWith: (control) => postWith(control, posts)?.id.toString(),
    });
    if (outcome.kind === 'unread') this.poster.post(refusalReply(outcome.refusal.message), { refusedLine: typed });
    if (outcome.kind === 'moved') {
      const { channel } = outcome.to;
      if (channel === undefined || this.mayEnter(channel)) this.sit(outcome.to);
      else this.poster.post(refusalReply('Only a GM may enter that channel. Choose another.'));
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

  sit(change: Partial<Sitting>): void {
    this.chat = withSitting(this.chat, { ...this.chat.sitting, ...change });
  }

  removeSeat(): undefined {
    this.chat = withSeatRemoved(this.chat);
  }

  removeChannel(): undefined {
    this.chat = withChannelRemoved(this.chat);
  }

  keepsakes(kind: Keepsake): Promise<Attachment[]> {
    return keepsakeFiles(kind, this.game, this.session.dispatcher, this.chat);
  }

  /** A post is gone if another tab has started over, and its controls may mean something else in the new game. */
  private isGone(post: number | undefined): boolean {
    return post !== undefined && !this.poster.has(post);
  }

  private openChannels(): string[] {
    return this.chat.channels.filter((channel) => this.mayEnter(channel));
  }

  /** As in Discord, only a GM may be in a GM's screen or its threads. */
  private mayEnter(channel: string): boolean {
    const seat = this.seat(channel);
    return !this.game.inPrivateArea(seat) || this.game.isGm(seat);
  }

  private seat(channel: string = this.chat.sitting.channel): Seat {
    return seatAt({ ...this.chat.sitting, channel });
  }

  /** Posts a reply, or returns it if it is a form. `typed` is the line that asked for it, if one did. */
  private async show(answered: RequestAndReply, typed?: string): Promise<OpenForm | undefined> {
    const { request, reply } = answered;
    const post = request.kind === 'press' && request.message !== undefined ? Number(request.message) : undefined;
    if (reply.kind !== 'message') return reply.kind === 'form' ? { form: reply, post } : undefined;
    if (!reply.refused) this.meet(request.values);
    await this.poster.postReply(
      answered,
      reply,
      request.kind === 'press' ? { post } : { command: request.name, refusedLine: typed },
    );
    await this.game.scrubbed();
    await this.game.eraseWhatIsOwed();
    if (this.hasForgotten) this.clearChat();
    await this.poster.editStale();
    return undefined;
  }

  private clearChat(): void {
    this.hasForgotten = false;
    this.chat = withPlayerForgotten(this.chat);
    const text =
      'That player is forgotten: erased from every table here. The chat is cleared too, since it held their names.';
    this.poster.post(message({ text }));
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

import type { Magic, Rules } from '../../engine/rules.js';

/** Says who sent a request, and from where. */
export interface Seat {
  /** The interaction's id. It stops the request from acting twice, and seeds its dice. */
  readonly request: string;
  /** Twelve random digits, which a secret roll adds to an interaction id that other players can see. */
  readonly salt?: string;
  readonly user: string;
  readonly name: string;
  readonly roles: readonly string[];
  readonly moderator: boolean;
  /** True for a server's administrator, who moderates every channel, even a deleted one. */
  readonly administrator?: boolean;
  readonly server?: string;
  readonly channel: string;
  /** The channel that holds this one. Only a thread has one. */
  readonly parent?: string;
  readonly privateThread: boolean;
  readonly direct: boolean;
}

export interface Person {
  readonly kind: 'user' | 'role';
  readonly id: string;
}

/** A user or a role with the name that was last seen, since a phone may show a mention as a bare id. */
export interface NamedPerson extends Person {
  readonly name?: string | null;
}

/** A user or a role that a command's option names, with what Discord says of them. */
export interface Member extends Person, Partial<Pick<Seat, 'name' | 'roles' | 'moderator'>> {}

/** A channel that a command's option names, with the asker's permissions there. */
export interface ChannelOption extends Pick<Seat, 'server' | 'channel' | 'parent' | 'privateThread' | 'moderator'> {
  readonly kind: 'channel';
  readonly isVisible: boolean;
  /** True if the asker has Manage Threads, which lets them see every private thread. */
  readonly managesThreads?: boolean;
}

/** A channel or a thread to post in. */
export type Destination = Pick<Seat, 'channel' | 'parent'>;

export interface ChannelJoined {
  readonly channel: string;
  readonly home: string;
  readonly secret: boolean;
  /** True if the channel already played at that table, and only its secrecy changed. */
  readonly wasThere: boolean;
  readonly setAside: boolean;
  readonly scenario: string | null;
}

export interface ChannelLeft {
  readonly channel: string;
  readonly home: string;
  /** True if the channel got back the game that it had before joining. */
  readonly restored: boolean;
}

export interface ChannelToDrop {
  readonly channel: string;
  readonly secret: boolean;
  /** The asker's channel, if that will take over as the table's first channel. */
  readonly newHome?: string;
}

export interface TableView {
  readonly channels: readonly { readonly id: string; readonly secret: boolean }[];
  /** The channel through which the asker reaches the table. */
  readonly here: string;
  /** The channel in which the table began. */
  readonly home: string;
  readonly gms: readonly NamedPerson[];
  readonly scenario: string | null;
  readonly hasSetAside: boolean;
  readonly mayJoin: boolean;
  readonly mayLeave: boolean;
  readonly mayDrop: boolean;
  /** True if the asker is at a GM's screen, and may make it an ordinary channel. */
  readonly mayEndScreen: boolean;
  /** True if the asker is in a thread, and may give it a game of its own. */
  readonly maySeparate: boolean;
}

export interface GmList {
  readonly gms: readonly NamedPerson[];
  readonly mayChange: boolean;
}

export interface ScenarioSummary {
  readonly id: number;
  readonly name: string;
  readonly state: 'running' | 'paused' | 'ended';
  readonly commitment: string;
  readonly secret: string | null;
  /** The check code is a new one, since the host has restored a backup. */
  readonly isRestored?: boolean;
}

/** An event that listeners are told of once a move is on disk. */
export type CommitEvent =
  | { readonly kind: 'messagesStale'; readonly table: number; readonly canWait: boolean }
  /** `line` is to be appended to the record that a restore replays. */
  | { readonly kind: 'forgotten' | 'ended'; readonly line: string }
  | { readonly kind: 'moved'; readonly table: number }
  | { readonly kind: 'erased' };

/**
 * Added whenever someone is asked for stats that they gave at another table. It names no channel, since they might not
 * be able to see it.
 */
export const PLAYS_ELSEWHERE =
  'You have a character in another channel, but each channel is its own game. If it is all one campaign, a GM can join this channel to it with /table join.';

/** The id of a database row that a button refers to, with the name of its SQL table. */
export interface RowId {
  readonly kind:
    | 'entries'
    | 'characters'
    | 'scenarios'
    | 'spells'
    | 'proposals'
    | 'drafts'
    | 'calls'
    | 'uploads'
    | 'backfire_tables';
  readonly id: number;
}

export interface RulesChoice {
  readonly magic?: Magic;
  readonly learning?: boolean;
}

export interface TableRules extends Rules {
  readonly hasChosenMagic: boolean;
  readonly mayChange: boolean;
}

/** Who is asking, and where. */
export interface Seat {
  /** The interaction id: it acts once, and it seeds the dice. */
  readonly request: string;
  /** Twelve random digits, which a secret roll adds to an interaction id that other players can see. */
  readonly salt?: string;
  readonly user: string;
  readonly name: string;
  readonly roles: readonly string[];
  readonly moderator: boolean;
  /** A moderator of every channel, even one that is gone. */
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

/** With the name that was last seen, since a phone may show a mention as a bare id. */
export interface NamedPerson extends Person {
  readonly name?: string | null;
}

/** Someone named in an option, with what Discord says of them. */
export interface Member extends Person, Partial<Pick<Seat, 'name' | 'roles' | 'moderator'>> {}

/** A channel named in an option, with the asker's standing there. */
export interface Place extends Pick<Seat, 'server' | 'channel' | 'parent' | 'privateThread' | 'moderator'> {
  readonly kind: 'channel';
  readonly isVisible: boolean;
  /** That shows every private thread. */
  readonly managesThreads?: boolean;
}

/** A channel or a thread to post in. */
export type Destination = Pick<Seat, 'channel' | 'parent'>;

export interface ChannelJoined {
  readonly channel: string;
  readonly home: string;
  readonly secret: boolean;
  /** It played there already, and only its secrecy changed. */
  readonly wasThere: boolean;
  readonly setAside: boolean;
  readonly scenario: string | null;
}

export interface ChannelLeft {
  readonly channel: string;
  readonly home: string;
  /** The game that it had before is back. */
  readonly restored: boolean;
}

export interface ChannelToDrop {
  readonly channel: string;
  readonly secret: boolean;
  /** The asker's channel, when that takes over as the table's first. */
  readonly newHome?: string;
}

export interface TableView {
  readonly channels: readonly { readonly id: string; readonly secret: boolean }[];
  readonly gms: readonly NamedPerson[];
  readonly scenario: string | null;
  readonly hasSetAside: boolean;
  readonly mayDrop: boolean;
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

/** What follows a move, once it is on disk. */
export type CommitEvent =
  | { readonly kind: 'messagesStale'; readonly table: number; readonly canWait: boolean }
  /** `line` is for the record that a restore replays. */
  | { readonly kind: 'forgotten' | 'ended'; readonly line: string }
  | { readonly kind: 'moved'; readonly table: number }
  | { readonly kind: 'erased' };

/** Said wherever someone is asked for stats that they have given elsewhere. It names no channel, which they might not see. */
export const PLAYS_ELSEWHERE =
  'You have a character elsewhere on this server, but each channel is its own game. If it is all one campaign, a GM can join this channel to it with /table join.';

/** A row that a button names, by its table in the store. */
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

// Decides who may do what. Any action that is not listed here is open to everyone at the table.

import type { Advice } from '../../text/refusal.js';
import { Refusal, see } from '../../text/refusal.js';
import { joined } from '../../text/words.js';
import type { Table } from './table.js';
import type { NamedPerson, Person, Seat } from './types.js';

/** An owner is whoever the character, request or reply in question belongs to. */
type Who = 'gm' | 'gmOrModerator' | 'ownerOrGm' | 'owner';

export const ACTIONS = {
  usePanel: { who: 'gm', phrase: 'use the GM panel' },
  rest: { who: 'gm', phrase: 'call a rest' },
  adjust: { who: 'gm', phrase: 'adjust a character’s totals' },
  undo: { who: 'gm', phrase: 'undo' },
  passTime: { who: 'gm', phrase: 'pass time' },
  setEffects: { who: 'gm', phrase: 'add or remove an effect' },
  narrate: { who: 'gm', phrase: 'narrate a backfire' },
  call: { who: 'gm', phrase: 'make a call, roll the rest or close it' },
  startScenario: { who: 'gm', phrase: 'start a scenario' },
  renameScenario: { who: 'gm', phrase: 'rename a scenario' },
  endScenario: { who: 'gm', phrase: 'end a scenario' },
  joinTable: { who: 'gm', phrase: 'join a channel to a table' },
  leaveTable: { who: 'gm', phrase: 'take a channel out of a table' },
  setStyle: { who: 'gm', phrase: 'change the table’s style' },
  setRules: { who: 'gm', phrase: 'change the table’s rules' },
  giveCharacter: { who: 'gm', phrase: 'give a character to someone' },
  changeFixedStat: { who: 'gm', phrase: 'change a stat that is fixed' },
  overruleRetirement: { who: 'gm', phrase: 'bring back or delete a character that a GM retired' },
  deleteDrained: { who: 'gm', phrase: 'delete a drained character' },
  writeBook: { who: 'gm', phrase: 'add, teach or cast a spell without asking' },
  replaceSpell: { who: 'gm', phrase: 'replace a spell' },
  editSpell: { who: 'gm', phrase: 'edit a spell' },
  hideSpell: { who: 'gm', phrase: 'hide a spell' },
  removeSpell: { who: 'gm', phrase: 'remove a spell' },
  importSpells: { who: 'gm', phrase: 'import spells' },
  keepBackfires: { who: 'gm', phrase: 'see or change the backfire table' },
  exportCampaign: { who: 'gm', phrase: 'export the campaign' },
  importCampaign: { who: 'gm', phrase: 'import a campaign' },
  settleRequest: { who: 'gm', phrase: 'approve or decline a request' },

  changeGms: { who: 'gmOrModerator', phrase: 'change the list of GMs' },
  separateThread: { who: 'gmOrModerator', phrase: 'separate a thread once spells have been cast in it' },

  cast: { who: 'ownerOrGm', phrase: 'cast or roll for another player' },
  seeCharacter: { who: 'ownerOrGm', phrase: 'see another player’s sheet or odds' },
  rollDamage: { who: 'ownerOrGm', phrase: 'roll another caster’s damage' },
  dealDamage: { who: 'ownerOrGm', phrase: 'deal the damage of another player’s roll' },
  answerContest: { who: 'ownerOrGm', phrase: 'answer a contest for another player’s character' },
  dismiss: { who: 'ownerOrGm', phrase: 'dismiss another caster’s spell' },
  showToTable: { who: 'ownerOrGm', phrase: 'show the table another player’s cast from a screen' },
  createCharacter: { who: 'ownerOrGm', phrase: 'make a character for another player' },
  editCharacter: { who: 'ownerOrGm', phrase: 'edit another player’s character' },
  retireCharacter: { who: 'ownerOrGm', phrase: 'retire another player’s character' },
  deleteCharacter: { who: 'ownerOrGm', phrase: 'delete another player’s character' },
  teach: { who: 'ownerOrGm', phrase: 'teach another player’s character' },
  unlearn: { who: 'ownerOrGm', phrase: 'take a spell from another player’s character' },
  reviewRequest: { who: 'ownerOrGm', phrase: 'bring up another player’s request' },

  useCharacter: {
    who: 'owner',
    phrase: 'choose or ask for that character',
    instead: see('sheet', '/character list shows yours.'),
  },
  castAgain: { who: 'owner', phrase: 'cast that again', instead: see('sheet', 'Type /cast for your own.') },
  rollAgain: { who: 'owner', phrase: 'roll that again', instead: see('sheet', 'Type /roll for your own.') },
  castFromOdds: { who: 'owner', phrase: 'make that cast', instead: see('sheet', 'Type /odds or /cast for your own.') },
  withdraw: {
    who: 'owner',
    phrase: 'withdraw that request',
    instead: { typed: 'A GM can decline it.', tapped: 'A GM can decline it.' },
  },
  forget: { who: 'owner', phrase: 'erase them', instead: { typed: 'To erase yourself, use /forget.' } },
} as const satisfies Record<string, { who: Who; phrase: string; instead?: Advice }>;

export type Action = keyof typeof ACTIONS;

/** A refusal of something that only a GM may do. It carries the GMs, so that its reply can mention them. */
export class GmOnly extends Refusal {
  constructor(
    message: string,
    readonly gms: readonly NamedPerson[],
    advice?: Advice,
  ) {
    super(message, advice);
  }
}

type Credentials = Pick<Seat, 'user' | 'roles' | 'moderator'>;

export function isSeatedAs({ user, roles }: Credentials, gm: Person): boolean {
  return gm.kind === 'user' ? gm.id === user : roles.includes(gm.id);
}

/** True if `who`, by default the asker, is a GM here. While no GM is listed, moderators count as GMs. */
export function isGm({ seat, gms }: Table, who: Credentials = seat): boolean {
  if (seat.direct) return who.user === seat.user;
  return gms.length === 0 ? who.moderator : gms.some((gm) => isSeatedAs(who, gm));
}

export function isSeatOpen({ seat, gms }: Table): boolean {
  return gms.length === 0 && !seat.direct;
}

/** True if the asker may manage this table's GMs. Moderating a channel that has only joined the table is not enough. */
export function isModerator({ seat, gms, channel, home }: Table): boolean {
  return seat.administrator === true || (seat.moderator && (gms.length === 0 || channel === home));
}

export function may(table: Table, action: Action, owner?: string | null): boolean {
  const { who } = ACTIONS[action];
  if ((who === 'owner' || who === 'ownerOrGm') && owner === table.seat.user) return true;
  return who !== 'owner' && (isGm(table) || (who === 'gmOrModerator' && isModerator(table)));
}

export function hasOnlyRoles(gms: readonly Person[]): boolean {
  return gms.length > 0 && gms.every(({ kind }) => kind === 'role');
}

const NO_GM: Advice = {
  typed: 'Nobody is GM here yet. Anyone who is not drained can become GM, with the button or /gm add.',
  tapped: 'Nobody is GM here yet. Anyone who is not drained can become GM.',
};

const DELETED_ROLE: Advice = {
  typed: 'If the GMs’ role was deleted, a moderator can remove it from /gm list.',
  tapped: 'If the GMs’ role was deleted, a moderator can remove it.',
  place: 'gms',
};

/** Returns the advice on how to become a GM, for someone who asked to and was refused. */
function wayIn({ channel, home }: Table): Advice {
  const who =
    channel === home ? 'a GM or a moderator' : 'a GM, an administrator, or a moderator in the table’s first channel';
  return {
    typed: `To become one, ask ${who} to name you with /gm add.`,
    tapped: `To become one, ask ${who} to add you.`,
  };
}

/** Refuses unless the asker may perform `action`. `more` is an extra sentence for the refusal. */
export function permit(table: Table, action: Action, owner?: string | null, more?: string): void {
  if (may(table, action, owner)) return;
  const rule = ACTIONS[action];
  if (rule.who === 'owner')
    throw new Refusal(`That is someone else’s, and only they may ${rule.phrase}.`, rule.instead);
  const { gms } = table;
  const cause = joined(' ', `Only a GM may ${rule.phrase}.`, more);
  const advice = gms.length === 0 ? NO_GM : action === 'changeGms' ? wayIn(table) : undefined;
  throw new GmOnly(cause, gms, advice ?? (hasOnlyRoles(gms) ? DELETED_ROLE : undefined));
}

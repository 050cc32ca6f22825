import type {
  CharacterCreated,
  CharacterDeleted,
  CharacterEdited,
  CharacterGiven,
  CharacterInUse,
  CharacterNews,
  CharacterOptions,
  EditResult,
  OwnCharacter,
  StatName,
} from '../../game/characters/types.js';
import { STAT_NAMES } from '../../game/characters/types.js';
import type { ForChannel, Result } from '../../game/types.js';
import { count, joined, listInWords } from '../../text/words.js';
import { toAsker, toAudience, toChannel } from '../kit/audience.js';
import { COLORS } from '../kit/colors.js';
import { clip } from '../kit/fitting.js';
import { ifTyped } from '../kit/marks.js';
import { bold, escaped, pasteableCommand } from '../kit/markup.js';
import { listPage } from '../kit/pages.js';
import { casterName, playerName } from '../kit/people.js';
import { CANCEL } from '../kit/refusals.js';
import type { ForTable, MessageBody } from '../kit/reply.js';
import { followedBy, type Message, privately, replacingMessage, TABLE_NEWS } from '../kit/reply.js';
import { CHARACTERS, CONFIRM_CHARACTER_RENAME } from './controls.js';
import { statChange, statChanges, statsOf, totalsOf } from './stats.js';

/**
 * Decides whether news from a private area is also posted at the table. It is posted only if the table may know all of
 * it.
 */
function forTable({ view, staysInPrivateArea }: CharacterNews): ForTable | undefined {
  return view.character === null || staysInPrivateArea ? undefined : TABLE_NEWS;
}

/**
 * Builds the reply to a change in a character. The `advice` names the character, so it is private if that name is
 * secret.
 */
function newsReply<News extends CharacterNews>(
  result: Result<News>,
  text: (news: News) => string,
  advice: (news: News, address: CharacterOptions) => string | undefined,
): Message {
  const { forChannel, forAsker } = result;
  const adviceIn = (news: News): string | undefined => news.address && advice(news, news.address);
  const reply = toAudience(result, (news) => ({
    text: joined('\n', text(news), adviceIn(news)),
    news: true,
    forTable: forTable(news),
  }));
  const isLeftOut = forChannel && !adviceIn(forChannel) && adviceIn(forAsker);
  return isLeftOut
    ? followedBy(
        reply,
        toAsker(forAsker, (news) => ({ text: adviceIn(news) })),
      )
    : reply;
}

function howToSwitch({ inUse }: CharacterCreated, { character, player }: CharacterOptions): string | undefined {
  // A character that is in use at once is its player's only one, so there is nothing to switch.
  if (inUse.isNew || inUse.name === null) return undefined;
  const whose = player ? 'their' : 'your';
  return `${bold(inUse.name)} is still ${whose} character in use.${ifTyped(` To switch: ${pasteableCommand('character use', { character })}`)}`;
}

export function createdReply(result: Result<CharacterCreated>): Message {
  return newsReply(result, ({ view }) => `Created ${casterName(view)}: ${statsOf(view)}.`, howToSwitch);
}

/** Tells the user how to put back an edit that fell on their current character because they named no other. */
export function undoEditHint(
  changed: string,
  options: CharacterOptions & Partial<Record<StatName | 'health' | 'magus' | 'name', string | number | null>>,
): string {
  return `That changed ${bold(changed)}, the one in use. To put it back: ${pasteableCommand('character edit', { ...options })}`;
}

function whatWasEdited({ view, was = view, namedStats = [], isForOtherRule }: CharacterEdited): string {
  const others = namedStats.map(statChange);
  const renamed = was.character !== null && was.character !== view.character && `renamed from ${bold(was.character)}`;
  return `${casterName(view)}: ${joined(', ', renamed, statChanges(was, view), ...others, isForOtherRule && 'saved for a rule that this table does not play') || statsOf(view)}.`;
}

function howToPutBack(
  { view, was = view, wasUnasked }: CharacterEdited,
  address: CharacterOptions,
): string | undefined {
  if (!wasUnasked || was.character === null) return undefined;
  const former = {
    name: was.character === address.character ? undefined : was.character,
    ...Object.fromEntries(STAT_NAMES.map((stat) => [stat, was[stat] === view[stat] ? undefined : was[stat]])),
    health: was.health === view.health ? undefined : (was.health ?? 0),
    magus: was.magus === view.magus ? undefined : String(was.magus),
  };
  const canGoBack = Object.values(former).some((value) => value !== undefined && value !== null);
  return canGoBack
    ? undoEditHint(was.character, { ...address, ...former })
    : `That changed ${bold(was.character)}, the one in use.`;
}

export function editedReply(result: Result<CharacterEdited>): Message {
  return newsReply(result, whatWasEdited, howToPutBack);
}

function renameQuestion({ was, name, draft }: NonNullable<EditResult['question']>): Message {
  return privately({
    text:
      `Rename ${bold(was)} to ${bold(name)} for the whole table? They know this character, so they would see the ` +
      'new name on the board and on all its past casts. It keeps its old name until you press Rename.',
    buttons: [CONFIRM_CHARACTER_RENAME.button('Rename', { draft }, 'danger'), CANCEL.button('Cancel', {})],
  });
}

/**
 * Builds the reply to an edit. Any question comes first, because a public first reply would show everyone the name that
 * was typed.
 */
export function editResultReply({ edited, question }: EditResult): Message {
  const messages = [question && renameQuestion(question), edited && editedReply(edited)];
  return messages.filter((each) => each !== undefined).reduce(followedBy);
}

export function confirmedRenameReply(result: Result<CharacterEdited>): Message {
  const reply = editedReply(result);
  return reply.private
    ? replacingMessage(reply)
    : followedBy(replacingMessage({ text: 'Renamed.', private: true }), reply);
}

export function deletedReply(result: Result<CharacterDeleted>): Message {
  return newsReply(
    result,
    ({ view, lessons }) =>
      joined(
        ' ',
        `Deleted: ${casterName(view)}, ${statsOf(view)}. Its journal entries stay, without its name.`,
        lessons > 0 && `${count(lessons, 'request')} to learn a spell went with it.`,
      ),
    ({ view: { pedhetl, hlakme, will, magus, health } }, { character: name, player }) => {
      const stats = { pedhetl, hlakme, will, magus: magus === (will !== null) ? undefined : String(magus), health };
      return `To make it again: ${pasteableCommand('character create', { name, ...stats, player })}`;
    },
  );
}

export function retiredReply(result: Result<CharacterNews>): Message {
  return newsReply(
    result,
    ({ view }) => `${casterName(view)} is retired: out of the party and its rests, and still in its history.`,
    (_, { character, player }) =>
      `${player ? 'Only a GM' : 'You'} can bring it back.${ifTyped(` Type ${pasteableCommand('character use', { character })}`)}`,
  );
}

export function givenReply(result: Result<CharacterGiven>): Message {
  return newsReply(
    result,
    ({ view, from }) =>
      `${bold(view.character ?? '')} passes from ${escaped(from)} to ${bold(playerName(view.player))}, with its drain and what it has learned.`,
    (_, { character }) =>
      `To cast with it, they choose it on their sheet.${ifTyped(` Or they type ${pasteableCommand('character use', { character })}`)}`,
  );
}

export function returnedReply(result: Result<CharacterNews>): Message {
  return newsReply(
    result,
    ({ view }) => `${casterName(view)} is back in play.`,
    () => undefined,
  );
}

export function inUseReply({ view, returned }: CharacterInUse): Message {
  const inUse = view && privately({ text: `You now cast as ${bold(view.character ?? '')}: ${statsOf(view)}.` });
  const news = returned && (returned.forChannel || !view) ? returnedReply(returned) : undefined;
  return [inUse, news].filter((each) => each !== undefined).reduce(followedBy);
}

export function joinedPartyReply(result: Result<CharacterNews>): Message {
  return newsReply(
    result,
    ({ view }) => `${casterName(view)} joins the party.`,
    () => undefined,
  );
}

export function charactersReply(characters: readonly OwnCharacter[], offset: number): Message {
  const { text, place, buttons } = listPage(
    characters,
    offset,
    (label, to) => CHARACTERS.button(label, { offset: to }),
    (each) =>
      joined(
        '\n',
        joined(' · ', bold(each.character ?? ''), each.inUse && 'in use', each.retired && 'retired'),
        statsOf(each),
        ...totalsOf(each),
      ),
  );
  const description = text || 'None yet. Type `/cast` to make one.';
  return privately({ embed: { title: 'Your characters', color: COLORS.table, description, footer: place }, buttons });
}

function introduction(names: readonly string[]): MessageBody {
  const text = `🎭 ${listInWords(names.map(bold), 'and')} ${names.length === 1 ? 'enters' : 'enter'} the story.`;
  return { text: clip(text, 1900), forTable: TABLE_NEWS, news: true };
}

export function introducedReply(result: Result<CharacterNews>): Message {
  return toAudience(result, ({ view }) => introduction([view.character ?? '']));
}

export function npcsIntroducedReply(met: ForChannel<{ names: string[] }>): Message {
  return toChannel(met, ({ names }) => introduction(names));
}

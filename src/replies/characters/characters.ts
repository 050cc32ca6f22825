import type {
  Address,
  CharacterNews,
  CharacterView,
  Created,
  Edited,
  Given,
  OwnCharacter,
  StatName,
} from '../../game/characters/types.js';
import { count, joined } from '../../text/words.js';
import { listPage } from '../kit/pages.js';
import { type Message, message, privately } from '../kit/reply.js';
import { bold, COLORS, casterName, escaped, pasteable, playerName } from '../kit/text.js';
import { CHARACTERS } from './controls.js';
import { gauges, STAT_NAMES, statChanges, statsOf } from './stats.js';

/** `aside` names a character, so it goes to the asker alone where the reply may not. */
function told(
  news: CharacterNews,
  text: string,
  aside?: string,
  mayName: boolean = news.view.character !== null,
): Message {
  return message({
    text: joined('\n', text, mayName && aside),
    private: news.private,
    news: !news.private,
    followUp: aside && !mayName ? privately({ text: aside }) : undefined,
  });
}

export function createdReply(news: Created): Message {
  const { view, address, inUse } = news;
  const whose = address.player ? 'their' : 'your';
  const switching = inUse.isNew
    ? `It is ${whose} character in use. With several, \`/character use\` switches.`
    : `${bold(inUse.name)} is still ${whose} character in use. To switch: ${pasteable('character use', { character: address.character })}`;
  return told(news, `Created ${casterName(view)}: ${statsOf(view)}.`, switching, inUse.isNamed);
}

/** For a slip: a character was changed only for being the one in use. */
export function putBack(
  changed: string,
  options: Address & Partial<Record<StatName | 'magus' | 'name', string | number | null>>,
): string {
  return `That changed ${bold(changed)}, the one in use. To put it back: ${pasteable('character edit', { ...options })}`;
}

export function editedReply(news: Edited): Message {
  const { view, was = view, address, unasked } = news;
  const renamed = was.character !== null && was.character !== view.character && `renamed from ${bold(was.character)}`;
  const former = {
    name: unasked === address.character ? undefined : unasked,
    ...Object.fromEntries(STAT_NAMES.map((stat) => [stat, was[stat] === view[stat] ? undefined : was[stat]])),
    magus: was.magus === view.magus ? undefined : String(was.magus),
  };
  const canGoBack = Object.values(former).some((value) => value !== undefined && value !== null);
  const aside =
    unasked &&
    (canGoBack ? putBack(unasked, { ...address, ...former }) : `That changed ${bold(unasked)}, the one in use.`);
  return told(news, `${casterName(view)}: ${joined(', ', renamed, statChanges(was, view)) || statsOf(view)}.`, aside);
}

export function deletedReply(news: CharacterNews & { lessons: number }): Message {
  const { view, address, lessons } = news;
  const { pedhetl, hlakme, will } = view;
  const magus = view.magus === (will !== null) ? undefined : String(view.magus);
  const line = pasteable('character create', {
    name: address.character,
    pedhetl,
    hlakme,
    will,
    magus,
    player: address.player,
  });
  const text = joined(
    ' ',
    `Deleted: ${casterName(view)}, ${statsOf(view)}. Its journal entries stay, without its name.`,
    lessons > 0 && `${count(lessons, 'request')} to learn a spell went with it.`,
  );
  return told(news, text, `To make it again: ${line}`);
}

export function retiredReply(news: CharacterNews): Message {
  const { view, address } = news;
  const line = pasteable('character use', { character: address.character });
  const back = `${address.player ? 'Its player brings' : 'Bring'} it back with ${line}`;
  return told(news, `${casterName(view)} is retired: out of the party and its rests, and still in its history.`, back);
}

export function givenReply(news: Given): Message {
  const { view, address, from } = news;
  const handed = `${bold(view.character ?? '')} passes from ${escaped(from)} to ${bold(playerName(view.player))}`;
  const line = pasteable('character use', { character: address.character });
  return told(news, `${handed}, with its drain and what it has learned.`, `To cast with it, they type ${line}`);
}

export function inUseReply({ view, returned }: { view: CharacterView; returned?: CharacterNews }): Message {
  return privately({
    text: `You now cast as ${bold(view.character ?? '')}: ${statsOf(view)}.`,
    followUp:
      returned && !returned.private ? told(returned, `${casterName(returned.view)} is back in play.`) : undefined,
  });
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
        gauges(each),
      ),
  );
  const description = text || 'None yet. Type `/cast` to make one.';
  return privately({ embed: { title: 'Your characters', color: COLORS.table, description, footer: place }, buttons });
}

import type { CharacterNews, CharacterSheet, StatName, Status, StatValues } from '../../game/types.js';
import { figure, joined } from '../../text/words.js';
import { listPage } from '../kit/pages.js';
import { type Message, message, privately } from '../kit/reply.js';
import { bold, COLORS, casterName, escaped, pips } from '../kit/text.js';

export const STAT_LABELS: Readonly<Record<StatName, string>> = { pedhetl: 'Pedhétl', hlakme: 'Hlákme', will: 'Will' };
const STATS: readonly StatName[] = ['pedhetl', 'hlakme', 'will'];
const FIRST_CAST = '`/cast level:5 pedhetl:5 hlakme:4`';

function standing({ magus }: StatValues): string {
  return magus ? 'Magus' : 'not a Magus';
}

export function statsOf(stats: StatValues): string {
  const given = STATS.map((stat) => stats[stat] !== null && `${STAT_LABELS[stat]} ${figure(stats[stat])}`);
  return joined(', ', ...given, (stats.will !== null || stats.magus) && standing(stats)) || 'no stats yet';
}

export function statChanges(was: StatValues, now: StatValues): string {
  const changed = STATS.filter((stat) => was[stat] !== now[stat]);
  return joined(
    ', ',
    ...changed.map((stat) => `${STAT_LABELS[stat]} ${was[stat] ?? 'unset'} → ${now[stat]}`),
    was.magus !== now.magus && (now.magus ? 'now a Magus' : 'no longer a Magus'),
  );
}

function told(news: CharacterNews, text: string): Message {
  return message({ text, private: news.private, news: !news.private });
}

export function createdReply(news: CharacterNews): Message {
  return told(news, `Created ${casterName(news.sheet)}: ${statsOf(news.sheet)}.`);
}

export function editedReply(news: CharacterNews): Message {
  const { sheet, was = sheet } = news;
  const renamed = was.character !== null && was.character !== sheet.character && `renamed from ${bold(was.character)}`;
  return told(news, `${casterName(sheet)}: ${joined(', ', renamed, statChanges(was, sheet)) || statsOf(sheet)}.`);
}

export function deletedReply(news: CharacterNews): Message {
  return told(
    news,
    `Deleted: ${casterName(news.sheet)}, ${statsOf(news.sheet)}. Its journal entries stay, without its name.`,
  );
}

export function inUseReply(sheet: CharacterSheet): Message {
  return privately({ text: `You now cast as ${bold(sheet.character ?? '')}: ${statsOf(sheet)}.` });
}

function gauges({ reservoir, pedhetl, power, will }: CharacterSheet): string {
  const gauge = (left: number | null, max: number | null, unit: string): string | false =>
    left !== null && max !== null && `${pips(left, max)} ${figure(left)} of ${figure(max)} ${unit}`;
  return joined('\n', gauge(reservoir, pedhetl, pedhetl === 1 ? 'die' : 'dice'), gauge(power, will, 'power'));
}

export function charactersReply(sheets: readonly (CharacterSheet & { inUse: boolean })[], offset: number): Message {
  const { text, place, buttons } = listPage(sheets, offset, ['characters'], (sheet) =>
    joined('\n', joined(' · ', bold(sheet.character ?? ''), sheet.inUse && 'in use'), statsOf(sheet), gauges(sheet)),
  );
  const description = text || `None yet. Make one with \`/character create\`, or simply ${FIRST_CAST}`;
  return privately({ embed: { title: 'Your characters', color: COLORS.table, description, footer: place }, buttons });
}

export function statusReply({ scenario, casters }: Status, secret: boolean, offset: number): Message {
  const { text, place, buttons } = listPage(
    casters,
    offset,
    ['status', secret],
    (sheet) => `${casterName(sheet)}\n${gauges(sheet) || statsOf(sheet)}`,
  );
  return message({
    private: secret,
    embed: {
      title: scenario === null ? 'No scenario is running' : escaped(scenario),
      color: COLORS.table,
      description: text || `No casters to show yet. Start with ${FIRST_CAST}`,
      footer: joined(' · ', place, !secret && 'secret:true adds your hidden casters, if any') || undefined,
    },
    buttons,
  });
}

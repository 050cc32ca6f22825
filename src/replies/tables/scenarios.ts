import type { ScenarioSummary } from '../../game/tables/types.js';
import type { ScenarioStarted } from '../../game/time/types.js';
import type { Slice } from '../../text/slices.js';
import { joined } from '../../text/words.js';
import { GM_COPY_HEADING, toAsker } from '../kit/audience.js';
import { COLORS } from '../kit/colors.js';
import { bold, channelLink, escaped, pasteableCommand } from '../kit/markup.js';
import { page } from '../kit/pages.js';
import { CANCEL } from '../kit/refusals.js';
import {
  announcement,
  type Embed,
  followedBy,
  type Message,
  privately,
  replacingMessage,
  TABLE_NEWS,
} from '../kit/reply.js';
import { GM_PANEL } from '../panel/controls.js';
import { timeLeftField } from '../time/time-left.js';
import { END, SCENARIOS } from './controls.js';

const LEFT_BEHIND = 'Left behind in the paused scenario';
const SEPARATIONS = {
  done: 'This thread is now a table of its own.',
  already: '`separate:true` did nothing: this thread is a table of its own already.',
  notAThread: '`separate:true` did nothing: it is for threads and forum posts, and this is neither.',
} as const;

type Footer = Pick<Embed, 'footer' | 'aboutChecking'>;

export function checkCode({ commitment }: ScenarioSummary): Footer {
  const footer = `Its dice are fixed in advance, and anyone can check them afterwards with this code:\n${commitment}`;
  return { footer, aboutChecking: true };
}

/** Adds the scenario's check code to a footer, if this reply is the one that opened the scenario. */
export function withCheckCode(footer: string | undefined, opened?: ScenarioSummary): Footer {
  if (!opened) return { footer };
  const code = checkCode(opened);
  const why = opened.isRestored
    ? 'A backup was restored, so this scenario has a new code.'
    : 'This scenario has just begun.';
  return { ...code, footer: `${footer}\n${why} ${code.footer}` };
}

export function startedReply({ scenario, resumed, paused, leaves, newGm, separation }: ScenarioStarted): Message {
  const description = joined(
    '\n',
    resumed ? 'Drain, points, effects and spells in force are as they were left.' : 'Everyone starts full.',
    separation && SEPARATIONS[separation],
    newGm && `${bold(newGm)} is now the GM.`,
    paused && `${bold(paused)} is paused. Go back with ${pasteableCommand('scenario start', { name: paused })}`,
  );
  const title = `${resumed ? 'Resumed' : 'Started'}: ${escaped(scenario.name)}`;
  const { forChannel, forAsker } = leaves;
  const fields = forChannel && timeLeftField(LEFT_BEHIND, forChannel);
  const news = announcement({
    embed: { title, color: COLORS.table, description, fields, ...checkCode(scenario) },
    forTable: TABLE_NEWS,
  });
  const all = timeLeftField(LEFT_BEHIND, forAsker);
  if (all.length === 0 || (forAsker.total === forChannel?.total && all[0]?.value === fields?.[0]?.value)) return news;
  return followedBy(
    news,
    toAsker(forAsker, () => ({ text: GM_COPY_HEADING, embed: { color: COLORS.table, fields: all } })),
  );
}

export function renamedReply({ was, name }: { was: string; name: string }): Message {
  return announcement({ text: `The scenario ${bold(was)} is now ${bold(name)}.`, forTable: TABLE_NEWS });
}

export function confirmEndReply({ scenario, channel }: { scenario: ScenarioSummary; channel: string }): Message {
  return privately({
    text:
      `End ${bold(scenario.name)} in ${channelLink(channel)}? This is final: it cannot be resumed, and the secret behind its ` +
      'dice is revealed. To pause it instead, start another.',
    buttons: [END.button('End scenario', { scenario: scenario.id }, 'danger'), CANCEL.button('Cancel', {})],
  });
}

/** Builds the message that ends a scenario. It holds the recap, if one could be made, and then the revealed secret. */
export function endedReply(scenario: ScenarioSummary, recap?: Message): Message {
  const story = recap?.embed;
  const embed = {
    title: `Ended: ${escaped(scenario.name)}`,
    color: COLORS.table,
    description: joined(
      '\n',
      story?.description,
      (!story || story.footer) && '`/scenario recap` tells all of its story.',
    ),
    fields: [...(story?.fields ?? []), { name: 'Secret', value: `\`${scenario.secret}\`` }],
    footer: `Anyone can now check its dice: /export it, and run pedhetl verify on the file. Its check code:\n${scenario.commitment}`,
    aboutChecking: true,
  };
  return replacingMessage({
    text: `You ended ${bold(scenario.name)}.`,
    private: true,
    buttons: [GM_PANEL.button('GM panel', {})],
    followUp: announcement({ embed, forTable: TABLE_NEWS }),
  });
}

export function scenariosReply(scenarios: Slice<ScenarioSummary>): Message {
  const { text, place, buttons } = page(
    scenarios,
    (label, to) => SCENARIOS.button(label, { offset: to }),
    ({ name, state, commitment, secret }) =>
      joined('', `${bold(name)} · ${state}\n`, `Check code \`${commitment}\`\n`, secret && `Secret \`${secret}\`\n`),
  );
  const description = text.trim() || 'None yet. The first `/cast` opens one, and `/scenario start` opens one by name.';
  const footer = joined(' · ', place, text && 'The codes let anyone check the dice: /help topic:dice') || undefined;
  return privately({
    embed: { title: 'Scenarios', color: COLORS.table, description, footer, aboutChecking: text !== '' },
    buttons,
  });
}

import { FULL_REST, timeInWords } from '../../engine/time.js';
import type { ScenarioSummary } from '../../game/tables/types.js';
import type { ScenarioEnded, ScenarioStarted, TimePassed } from '../../game/time/types.js';
import type { Slice } from '../../text/slices.js';
import { joined } from '../../text/words.js';
import { GM_COPY_HEADING } from '../kit/audience.js';
import { COLORS } from '../kit/colors.js';
import { ifTyped, notOnPage } from '../kit/marks.js';
import { bold, channelLink, escaped, pasteableCommand } from '../kit/markup.js';
import { page } from '../kit/pages.js';
import { CANCEL } from '../kit/refusals.js';
import type { Field } from '../kit/reply.js';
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
  already: `This thread is a table of its own already${ifTyped(', so `separate:true` did nothing')}.`,
  notAThread: '`separate:true` did nothing: it is for threads and forum posts, and this is neither.',
} as const;

type Footer = Pick<Embed, 'footer' | 'aboutChecking'>;

/** Builds the footer of a message that opens a scenario. */
export function checkCode({ commitment }: ScenarioSummary): Footer {
  return { footer: `Check code ${commitment}`, aboutChecking: true };
}

/**
 * Adds a line with the scenario's check code to a footer, if this reply is the first to show it. Details explain it.
 */
export function withCheckCode(footer: string | undefined, opened?: ScenarioSummary): Footer {
  if (!opened) return { footer };
  return {
    footer: `${footer}\n${joined(' ', opened.isRestored && 'A backup was restored.', checkCode(opened).footer)}`,
  };
}

function betweenScenariosFields(passed: TimePassed | undefined): Field[] {
  if (!passed) return [];
  return [
    ...timeLeftField(`Ended in the ${timeInWords(FULL_REST)} between scenarios`, passed.ended),
    ...timeLeftField('Still in force', passed.left),
  ];
}

/** Builds the private copy of a list of spells and effects, if the GM knows of more than the table was shown. */
function gmCopy(shown: readonly Field[], all: readonly Field[]): Message | undefined {
  if (all.length === 0 || JSON.stringify(shown) === JSON.stringify(all)) return undefined;
  return privately({ text: GM_COPY_HEADING, embed: { color: COLORS.table, fields: all } });
}

export function startedReply({
  scenario,
  resumed,
  paused,
  leaves,
  passed,
  newGm,
  separation,
}: ScenarioStarted): Message {
  const description = joined(
    '\n',
    resumed ? 'Drain, points, effects and spells in force are as they were left.' : 'Everyone starts full.',
    separation && SEPARATIONS[separation],
    newGm && `${bold(newGm)} is now the GM.`,
    paused &&
      `${bold(paused)} is paused.${ifTyped(` Go back with ${pasteableCommand('scenario start', { name: paused })}`)}`,
  );
  const title = `${resumed ? 'Resumed' : 'Started'}: ${escaped(scenario.name)}`;
  const fieldsFor = (reader: 'forChannel' | 'forAsker'): Field[] => {
    const left = leaves[reader];
    return [...betweenScenariosFields(passed?.[reader]), ...(left ? timeLeftField(LEFT_BEHIND, left) : [])];
  };
  const fields = fieldsFor('forChannel');
  const news = announcement({
    embed: { title, color: COLORS.table, description, fields, ...checkCode(scenario) },
    forTable: TABLE_NEWS,
  });
  return followedBy(news, gmCopy(fields, fieldsFor('forAsker')));
}

export function renamedReply({ was, name }: { was: string; name: string }): Message {
  return announcement({ text: `The scenario ${bold(was)} is now ${bold(name)}.`, forTable: TABLE_NEWS });
}

export function confirmEndReply({ scenario, channel }: { scenario: ScenarioSummary; channel: string }): Message {
  return privately({
    text:
      `End ${bold(scenario.name)} in ${channelLink(channel)}? This is final: it cannot be resumed, and the secret behind its ` +
      `dice is revealed.${scenario.state === 'running' ? ' To pause it instead, start another.' : ''}`,
    buttons: [END.button('End scenario', { scenario: scenario.id }, 'danger'), CANCEL.button('Cancel', {})],
  });
}

/** Builds the message that ends a scenario. It holds the recap, if one could be made, and then the revealed secret. */
export function endedReply(scenario: ScenarioEnded, recap?: Message): Message {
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
    footer: `Anyone can now check its dice: /export it${notOnPage(', and run pedhetl verify on the file')}. Its check code:\n${scenario.commitment}`,
    aboutChecking: true,
  };
  const fields = betweenScenariosFields(scenario.passed?.forChannel);
  const lasting =
    fields.length > 0
      ? announcement({ embed: { title: 'For the next scenario', color: COLORS.table, fields }, forTable: TABLE_NEWS })
      : undefined;
  const forGm = gmCopy(fields, betweenScenariosFields(scenario.passed?.forAsker));
  return replacingMessage({
    text: `You ended ${bold(scenario.name)}.`,
    private: true,
    buttons: [GM_PANEL.button('GM panel', {})],
    followUp: [lasting, forGm].reduce(followedBy, announcement({ embed, forTable: TABLE_NEWS })),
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

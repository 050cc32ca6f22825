import type { ScenarioStarted, ScenarioSummary } from '../../game/types.js';
import { joined } from '../../text/words.js';
import { button } from '../kit/control.js';
import { listPage } from '../kit/pages.js';
import { announcement, type Field, inPlace, type Message, privately } from '../kit/reply.js';
import { bold, COLORS, escaped } from '../kit/text.js';

const WHY_COMMITMENT = 'It fixes this scenario’s dice in advance: /help topic:dice';

export function openedField({ name, commitment }: ScenarioSummary): Field {
  return { name: 'Scenario opened', value: `${bold(name)}, with the commitment\n\`${commitment}\`` };
}

function commitmentField({ commitment }: ScenarioSummary): Field {
  return { name: 'Commitment', value: `\`${commitment}\`` };
}

export function startedReply({ scenario, resumed, paused, newGm, separated }: ScenarioStarted): Message {
  const description = joined(
    '\n',
    resumed ? 'Drain and points are as they were left.' : 'Everyone starts full.',
    separated && 'This thread is now a table of its own.',
    newGm && `${bold(newGm)} takes the GM seat.`,
    paused && `${bold(paused)} is paused. Go back with /scenario start name:${escaped(paused)}`,
  );
  const title = `${resumed ? 'Resumed' : 'Started'}: ${escaped(scenario.name)}`;
  return announcement({
    embed: { title, color: COLORS.table, description, fields: [commitmentField(scenario)], footer: WHY_COMMITMENT },
  });
}

export function renamedReply({ was, name }: { was: string; name: string }): Message {
  return announcement({ text: `The scenario ${bold(was)} is now ${bold(name)}.` });
}

export function confirmEndReply({ scenario, channel }: { scenario: ScenarioSummary; channel: string }): Message {
  return privately({
    text:
      `End ${bold(scenario.name)} in <#${channel}>? This is final: it cannot be resumed, and the secret behind its ` +
      'dice is revealed. To pause it instead, start another.',
    buttons: [button('End scenario', ['end', scenario.id], 'danger'), button('Cancel', ['cancel'])],
  });
}

export function endedReply(scenario: ScenarioSummary): Message {
  const embed = {
    title: `Ended: ${escaped(scenario.name)}`,
    color: COLORS.table,
    description: 'Anyone can now check its dice: `/export` the journal, then run `pedhetl verify` on the file.',
    fields: [{ name: 'Secret', value: `\`${scenario.secret}\`` }, commitmentField(scenario)],
  };
  return inPlace({ text: `You ended ${bold(scenario.name)}.`, private: true, followUp: announcement({ embed }) });
}

export function scenariosReply(scenarios: readonly ScenarioSummary[], offset: number): Message {
  const { text, place, buttons } = listPage(scenarios, offset, ['scenarios'], ({ name, state, commitment, secret }) =>
    joined('', `${bold(name)} · ${state}\n`, `Commitment \`${commitment}\`\n`, secret && `Secret \`${secret}\`\n`),
  );
  const description = text.trim() || 'None yet. The first `/cast` opens one, and `/scenario start` opens one by name.';
  return privately({ embed: { title: 'Scenarios', color: COLORS.table, description, footer: place }, buttons });
}

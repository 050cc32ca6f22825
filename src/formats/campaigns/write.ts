import { writeSpell } from '../../engine/points/spell.js';
import { CAMPAIGN_FORMAT, CAMPAIGN_VERSION, type Campaign } from './format.js';

/** Writes a JSON list with one item on each line, so that the file can be read, edited and compared. */
function* listed<T>(
  key: string,
  items: readonly T[],
  json: (item: T, index: number) => object = Object,
): Generator<string> {
  yield `,\n"${key}":[`;
  for (const [index, item] of items.entries()) yield `${index > 0 ? ',' : ''}\n${JSON.stringify(json(item, index))}`;
  yield '\n]';
}

export function* writeCampaign({
  setting,
  spells,
  characters,
  backfires,
  requests,
}: Required<Campaign>): Generator<string> {
  const { effects, ...settings } = setting;
  yield JSON.stringify({ format: CAMPAIGN_FORMAT, version: CAMPAIGN_VERSION, ...settings }).slice(0, -1);
  yield* listed('characters', characters);
  yield* listed('effects', effects);
  yield* listed('spells', spells, (spell, index) => ({
    id: index + 1,
    ...writeSpell({ ...spell, hidden: spell.hidden || undefined }),
  }));
  yield* listed('backfires', backfires);
  yield* listed('requests', requests, ({ character, spell }) =>
    typeof spell === 'number'
      ? { character, spell }
      : { character, newSpell: writeSpell({ ...spell, hidden: undefined }) },
  );
  yield '}\n';
}

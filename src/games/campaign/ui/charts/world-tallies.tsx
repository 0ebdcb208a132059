// What the pilot has done in a world, in figures, for both charts.

import type { VNode } from 'preact';
import { formatCount } from '@/engine/i18n/format-quantities';
import { t } from '@/engine/i18n/messages';
import { FIND_KINDS } from '../../content/finds/ids';
import { hasFeature } from '../../content/rulesets';
import { foundCount } from '../../sim/discovery/queries';
import { feedPerMinute, isFeedingLamp } from '../../sim/lamps/deliveries';
import { worldRecordOf, type CampaignState } from '../../sim/state';
import { lampStateOf } from '../../text/chart';
import { countOutOf } from '../../text/names';

type Tally = readonly [name: string, figure: string];

function worksTally(campaign: CampaignState, world: number): Tally {
  const { line, buildings } = worldRecordOf(campaign, world);
  if (!line) return [t('Built'), formatCount(buildings.filter(({ hull }) => hull > 0).length)];
  if (!isFeedingLamp(campaign, world)) return [t('Line’s till'), formatCount(line.till)];
  return [t('Line to lamp'), t('{rate}/min', { rate: feedPerMinute(campaign, world) })];
}

export function WorldTallies({ campaign, world }: { campaign: CampaignState; world: number }): VNode {
  const tallies: (Tally | false)[] = [
    hasFeature(campaign, 'lamps') && [t('Lamp'), lampStateOf(campaign, world)],
    hasFeature(campaign, 'finds') && [t('Finds'), countOutOf(foundCount(campaign, world), FIND_KINDS.length)],
    worksTally(campaign, world),
  ];
  return (
    <dl>
      {tallies
        .filter((tally) => tally !== false)
        .map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
    </dl>
  );
}

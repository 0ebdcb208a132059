// What the lamps do each tick.

import { seconds, TICKS_PER_SECOND } from '@/engine/sim/ticks';
import { WORLD_NUMBERS, worldAt } from '@/space/content/worlds';
import type { FlightConfig } from '@/space/sim/flight-context';
import { hasFeature } from '../../content/rulesets';
import type { CampaignState, TickContext } from '../state';
import { ensureLamp } from './body';
import { stepPendingJump } from './jumps';
import { REGROWTH_SECONDS, regrowOre, stepBerth, withLawPerk } from './perks';
import { isLawTamed, isStageReady, worksOf } from './queries';

function stepWorks({ campaign, events }: TickContext, world: number): void {
  const works = worksOf(campaign, world);
  if (!works.announced && isStageReady(campaign, world)) {
    works.announced = true;
    events.push({ type: 'lamps', kind: 'ready', world });
  }
  if (campaign.flight.tick % seconds(REGROWTH_SECONDS) !== 0 || worldAt(world).key !== 'dustfall') return;
  if (isLawTamed({ lamps: campaign.lamps, world })) regrowOre(campaign, world);
}

export function stepLamps(context: TickContext): void {
  const { campaign, events } = context;
  if (!hasFeature(campaign, 'lamps')) return;
  ensureLamp(campaign);
  stepBerth(context);
  if (campaign.flight.tick % TICKS_PER_SECOND === 0) for (const world of WORLD_NUMBERS) stepWorks(context, world);
  stepPendingJump(campaign, events);
}

export function withLampsConfig(campaign: CampaignState, config: FlightConfig): FlightConfig {
  return withLawPerk(campaign, config);
}

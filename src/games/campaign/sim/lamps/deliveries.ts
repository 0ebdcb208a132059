// Fills a lamp's yard, from the pilot's hold and by the transport line. Nothing ever leaves a yard but to be built in.

import { minBy } from '@/engine/sim/vector';
import { atLevel } from '@/space/content/outfit';
import { OUTPOST_LEVELS, TRANSPORT_LINE_LEVELS } from '../../content/economy';
import type { Good } from '../../content/goods';
import { goodMinedAt, outpostsIn } from '../economy/construction';
import { worldRecordOf, type Building, type CampaignEvent, type CampaignState, type TransportLine } from '../state';
import { LAMP_ID, lampOreOf, oreWanted, worksOf } from './queries';

export function addToYard(campaign: CampaignState, world: number, good: Good, units: number): void {
  const { yard } = worksOf(campaign, world);
  yard[good] = (yard[good] ?? 0) + units;
  if (yard[good] === 0) delete yard[good];
}

export function minesLampOre({ ruleset }: CampaignState, world: number, outpost: Building): boolean {
  return goodMinedAt({ ruleset, world }, outpost) === lampOreOf(world);
}

/** The standing outposts whose ore a world's lamp takes. */
export function lampOutpostsIn(campaign: CampaignState, world: number): Building[] {
  return outpostsIn(campaign, world).filter((outpost) => minesLampOre(campaign, world, outpost));
}

/** Whether a world's line is hauling to its lamp. It goes back to selling once it has nothing to haul there. */
export function isFeedingLamp(campaign: CampaignState, world: number): boolean {
  const { fed, inTransit } = worksOf(campaign, world);
  if ((!fed && inTransit === 0) || !worldRecordOf(campaign, world).line) return false;
  return inTransit > 0 || (oreWanted(campaign, world) > 0 && lampOutpostsIn(campaign, world).length > 0);
}

/** The ore that a world's outposts mine for its lamp in a minute. It is 0 unless the line hauls it there. */
export function feedPerMinute(campaign: CampaignState, world: number): number {
  if (!isFeedingLamp(campaign, world)) return 0;
  const rates = lampOutpostsIn(campaign, world).map(({ level }) => 60 / atLevel(OUTPOST_LEVELS, level).secondsEach);
  return rates.reduce((sum, rate) => sum + rate, 0);
}

/** Loads at an outpost or unloads at the lamp, and returns the id of the next stop. */
export function nextStopForLamp(
  campaign: CampaignState,
  world: number,
  line: TransportLine,
  events: CampaignEvent[],
): number {
  const works = worksOf(campaign, world);
  const outposts = lampOutpostsIn(campaign, world);
  const outpost = outposts.find(({ id }) => id === line.stop);
  const load = works.fed ? Math.min(atLevel(TRANSPORT_LINE_LEVELS, line.level).load, oreWanted(campaign, world)) : 0;
  if (outpost) {
    const units = Math.max(0, Math.min(outpost.stock, load - works.inTransit));
    outpost.stock -= units;
    works.inTransit += units;
  } else if (line.stop === LAMP_ID && works.inTransit > 0) {
    const [good, units] = [lampOreOf(world), Math.min(works.inTransit, oreWanted(campaign, world))];
    addToYard(campaign, world, good, units);
    works.inTransit = 0;
    if (units > 0) events.push({ type: 'lamps', kind: 'delivered', good, units, by: 'line' });
  }
  const others = outposts.filter((other) => other !== outpost);
  const fullest = minBy(others, ({ stock }) => -stock);
  if (works.inTransit === 0) return (fullest ?? outpost)?.id ?? 0;
  return fullest && works.inTransit < load && fullest.stock >= load / 2 ? fullest.id : LAMP_ID;
}

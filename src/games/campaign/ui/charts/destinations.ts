// The places on the chart that a course can be set for, and which of them a tap means.

import { Circle as GoalIcon, Crosshair } from 'lucide-preact';
import { t } from '@/engine/i18n/messages';
import { distance, ORIGIN, type Circle, type Point } from '@/engine/sim/vector';
import { worldAt } from '@/space/content/worlds';
import { ARRIVAL_METRES } from '../../sim/autopilot';
import { courseInto, currentGuideStep } from '../../sim/guide/guide';
import { circleAround } from '../../sim/guide/guide-step';
import { worldRecordOf, type CampaignState } from '../../sim/state';
import { isCharted } from '../../sim/world/exploration';
import { describeInstruction } from '../../text/guide-steps';
import type { ChartMark } from './mark';
import { pilotMarksOf } from './pilot-marks';
import { siteMarksOf } from './site-marks';

/** Every mark, and the mission card's goal where that is not one of them. */
export function destinationsOf(campaign: CampaignState): ChartMark[] {
  const marks = [...siteMarksOf(campaign), ...pilotMarksOf(campaign)];
  const { place, instruction } = currentGuideStep(campaign);
  if (!place || marks.some((mark) => distance(mark, place) < 1)) return marks;
  const [name, text] = [describeInstruction(instruction), t('The next step on your mission card.')];
  return [...marks, { ...courseInto(place), kind: 'goal', icon: GoalIcon, name, text }];
}

export const isSameMark = (a: ChartMark, b: ChartMark | undefined): boolean => a.name === b?.name && distance(a, b) < 1;

function openSpaceAt(campaign: CampaignState, place: Point): ChartMark | undefined {
  const { world } = campaign;
  if (distance(place, ORIGIN) > worldAt(world).radius) return undefined;
  const name = isCharted(worldRecordOf(campaign), world, place) ? t('Open space') : t('Uncharted space');
  return { ...circleAround(place, ARRIVAL_METRES), kind: 'space', icon: Crosshair, name };
}

/** The mark nearest a tap, within its radius. Where marks crowd, a tap on the one that is chosen takes the next. */
export function markTapped(campaign: CampaignState, tap: Circle, chosen?: ChartMark): ChartMark | undefined {
  // An outpost is drawn over its field.
  const costOf = (mark: ChartMark): number => distance(mark, tap) + (mark.kind === 'field' ? tap.radius / 3 : 0);
  const near = destinationsOf(campaign)
    .filter((mark) => distance(mark, tap) < tap.radius)
    .toSorted((a, b) => costOf(a) - costOf(b));
  const next = near.findIndex((mark) => isSameMark(mark, chosen)) + 1;
  return near[next] ?? near[0] ?? openSpaceAt(campaign, tap);
}

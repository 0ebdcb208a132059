// The chart's marks for what the pilot has lit, built, found and signed.

import * as icons from 'lucide-preact';
import { t } from '@/engine/i18n/messages';
import { distance, ORIGIN } from '@/engine/sim/vector';
import { hasFeature } from '../../content/rulesets';
import { ARRIVAL_METRES } from '../../sim/autopilot';
import { findsIn, type KnownFind } from '../../sim/discovery/queries';
import { goodMinedAt } from '../../sim/economy/construction';
import { transportOf } from '../../sim/economy/transport-line';
import { courseInto } from '../../sim/guide/guide';
import { circleAround } from '../../sim/guide/guide-step';
import { assignmentsOf, assignmentStart, JOB_START_METRES, jobTitleOf } from '../../sim/jobs/assignments';
import { feedPerMinute, isFeedingLamp } from '../../sim/lamps/deliveries';
import { lampBerthOf } from '../../sim/lamps/jumps';
import { isLampLit, lampStage } from '../../sim/lamps/queries';
import { isBesieged, isCurfewDue, isDoused, isSiegeOver } from '../../sim/siege/queries';
import { hoopOf } from '../../sim/siege/siege';
import { worldRecordOf, type Assignment, type Building, type CampaignState } from '../../sim/state';
import { chapterLandmarksOf } from '../../sim/story/chapter-landmarks';
import { DOCKING_ZONE } from '../../sim/world/station';
import { describeLamp } from '../../text/chart';
import { FIND_KIND_NAMES, findName, findTextOf } from '../../text/discovery/names';
import { describeInstruction } from '../../text/guide-steps';
import { lampName } from '../../text/lamps/names';
import { BUILDING_TEXT, goodName } from '../../text/names';
import { CHAPTER_TEXT } from '../../text/story';
import { JOB_TEXT } from '../../text/story/jobs';
import { JOB_ICONS } from '../story/job-icons';
import type { ChartMark } from './mark';

const FIND_ICONS: Readonly<Record<KnownFind['kind'], icons.LucideIcon>> = {
  derelict: icons.Ship,
  outlaw: icons.VenetianMask,
  pilot: icons.LifeBuoy,
  pocket: icons.Gem,
  relic: icons.KeyRound,
  secret: icons.Sparkles,
};

function monumentMarks(campaign: CampaignState): ChartMark[] {
  const text = t('The story has left it here.');
  return chapterLandmarksOf(campaign)
    .filter((landmark) => landmark.labelled && distance(landmark, ORIGIN) > DOCKING_ZONE.radius)
    .map((landmark) => ({
      ...circleAround(landmark, ARRIVAL_METRES),
      kind: 'monument',
      icon: icons.Landmark,
      name: CHAPTER_TEXT[landmark.chapter].landmark(),
      text,
    }));
}

function buildingMark(campaign: CampaignState, building: Building): ChartMark {
  const { kind, hull, level, stock } = building;
  const icon = kind === 'outpost' ? icons.Factory : icons.Shield;
  const mark = { ...circleAround(building, ARRIVAL_METRES), kind: 'built', icon } as const;
  if (hull === 0)
    return { ...mark, name: BUILDING_TEXT[kind].yoursRuined(), text: t('It can be rebuilt.'), state: 'alarm' };
  const name = BUILDING_TEXT[kind].yours();
  if (kind === 'platform') return { ...mark, name, text: t('Level {level}. On guard.', { level }) };
  const good = goodName(goodMinedAt(campaign, building));
  return { ...mark, name, level, text: t('Level {level}. Holds {stock} {good}.', { level, stock, good }) };
}

function transportMarks(campaign: CampaignState): ChartMark[] {
  const [{ line }, transport] = [worldRecordOf(campaign), transportOf(campaign)];
  if (!line || !transport) return [];
  const text = isFeedingLamp(campaign, campaign.world)
    ? t('It hauls ore to the lamp, {rate} a minute.', { rate: feedPerMinute(campaign, campaign.world) })
    : t('It sells at the station. Till: {till, number}.', { till: line.till });
  const name = t('Your transport');
  return [{ ...circleAround(transport, ARRIVAL_METRES), kind: 'transport', icon: icons.Truck, name, text }];
}

function lampMarks(campaign: CampaignState): ChartMark[] {
  const { world } = campaign;
  if (!hasFeature(campaign, 'lamps')) return [];
  const lit = isLampLit(campaign, world) && !isDoused(campaign, world);
  const lamp: ChartMark = {
    ...lampBerthOf(world),
    kind: 'lamp',
    icon: icons.Lighthouse,
    name: lampName(world),
    label: lampName(world),
    text: describeLamp(campaign, world),
    state: isBesieged(campaign, world) ? 'alarm' : lit ? 'lit' : undefined,
    level: lampStage(campaign, world),
  };
  if (!isSiegeOver(campaign) && !isBesieged(campaign, world)) return [lamp];
  const hoop = { ...courseInto(hoopOf(world)), kind: 'battle' } as const;
  if (isSiegeOver(campaign))
    return [
      lamp,
      { ...hoop, icon: icons.Telescope, name: t('The expedition'), text: t('It sets out from this hoop.') },
    ];
  const name = isCurfewDue(campaign) ? t('The Curfew') : t('The siege');
  return [lamp, { ...hoop, icon: icons.Swords, name, text: t('The battle begins from this hoop, when you choose.') }];
}

/** Until a find has been seen, the chart shows only where its rumour points. */
function findMark(find: KnownFind): ChartMark | [] {
  const [kind, rumour] = [FIND_KIND_NAMES[find.kind](), findTextOf(find)?.rumour()];
  if (!find.seen && !find.found) {
    const place = circleAround(find.rumour, find.rumour.radius / 2);
    const name = t('Rumour: {kind}', { kind });
    return find.rumoured ? { ...place, kind: 'rumour', icon: icons.Ear, name, text: rumour } : [];
  }
  const name = findName(find.id);
  const mark = {
    ...circleAround(find.place, find.place.radius / 2),
    kind: 'find',
    icon: FIND_ICONS[find.kind],
    name,
  } as const;
  if (find.found) return { ...mark, text: t('{kind}. Found, and in your journal.', { kind }), state: 'done' };
  return { ...mark, label: name, text: t('{kind}. Seen, and still waiting for you.', { kind }) };
}

function jobMark(campaign: CampaignState, assignment: Assignment): ChartMark {
  const { id, job } = assignment;
  const start = assignmentStart(assignment);
  const place = start ? circleAround(start, JOB_START_METRES / 2) : circleAround(ORIGIN, DOCKING_ZONE.radius - 80);
  const [contract, brief] = [campaign.pilot.contracts.find((one) => one.id === id), JOB_TEXT[job.kind].brief()];
  const name = describeInstruction(jobTitleOf(campaign, assignment));
  const text = contract
    ? t('{brief} A contract, for {pay, number}.', { brief, pay: contract.pay })
    : t('{brief} The story waits for it.', { brief });
  return { ...place, kind: 'job', icon: JOB_ICONS[job.kind], name, label: name, text };
}

export function pilotMarksOf(campaign: CampaignState): ChartMark[] {
  const jobs = assignmentsOf(campaign).filter(({ world }) => world === campaign.world);
  const { buildings } = worldRecordOf(campaign);
  return [
    ...monumentMarks(campaign),
    ...buildings.map((building) => buildingMark(campaign, building)),
    ...transportMarks(campaign),
    ...lampMarks(campaign),
    ...findsIn(campaign).flatMap(findMark),
    ...jobs.map((assignment) => jobMark(campaign, assignment)),
  ];
}

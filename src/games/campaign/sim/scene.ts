// The campaign as the view, the HUD and the bots see it.

import { distance, type Circle, type Point } from '@/engine/sim/vector';
import { shipStatsOf } from '@/space/content/outfit';
import { worldAt } from '@/space/content/worlds';
import type { Landmark, Mission, FlightScene } from '@/space/sim/scene';
import type { Site } from '../content/map-layers';
import { tuningOf } from '../content/rulesets';
import { encounterDisplay } from './discovery/runner';
import type { Display } from './discovery/script';
import { footprintOf } from './economy/construction';
import { settingOf } from './flight-rules';
import { isAtStepPlace, isOnDetour, currentGuideStep } from './guide/guide';
import { circleAround, type GuideStep } from './guide/guide-step';
import { assignmentsOf, assignmentStart, JOB_START_METRES, jobTitleOf } from './jobs/assignments';
import { activeJobDisplay } from './jobs/runner';
import type { Caption } from './messages';
import { battleScene } from './siege/battle-scene';
import { battleDisplay } from './siege/guide';
import { worldRecordOf, isOnLocalJob, type CampaignState } from './state';
import { chapterLandmarksOf } from './story/chapter-landmarks';
import { currentMap } from './world/current-map';
import { unmetGateNeeds } from './world/gates';
import { racingOf } from './world/ring-race';
import { remainingBySite, WAKE_METRES } from './world/rock-streaming';

const MARK_METRES = 46;
const CACHE_RADIUS = 20;

export type CampaignLandmark = Landmark & { caption: Caption };

export interface CampaignScene extends FlightScene {
  landmarks: readonly CampaignLandmark[];
  step: GuideStep;
  /** What a find or a side event is showing. The mission card knows nothing of it. */
  encounter: Display | undefined;
  /** The player has set a course of their own, which takes over the mission card until it ends. */
  detour: boolean;
}

function landmark(kind: Landmark['kind'], { x, y, radius }: Circle, caption: Caption, lit = true): CampaignLandmark {
  return { kind, x, y, radius, caption, lit };
}

/** Where the jobs of this world wait to be begun. */
function jobLandmarks(campaign: CampaignState): CampaignLandmark[] {
  if (isOnLocalJob(campaign)) return [];
  return assignmentsOf(campaign).flatMap((assignment) => {
    const start = assignment.world === campaign.world && assignment.job.kind !== 'race' && assignmentStart(assignment);
    return start ? landmark('job', circleAround(start, JOB_START_METRES / 2), jobTitleOf(campaign, assignment)) : [];
  });
}

/** Every landmark within some distance of the player, and every ruin. */
export function landmarksOf(campaign: CampaignState, metres: number): CampaignLandmark[] {
  const { caches, beacons, buildings } = worldRecordOf(campaign);
  const left = remainingBySite(campaign);
  const near = (place: Point): boolean => distance(place, campaign.flight.player) <= metres;
  const ofSite = (site: Site): CampaignLandmark | [] => {
    if (site.kind === 'beacon') return landmark('beacon', site, null, beacons.includes(site.id));
    if (site.kind === 'gate') {
      const needs = unmetGateNeeds(campaign, site.to);
      return landmark('gate', site, { id: 'gate', world: site.to, needs }, needs.length === 0);
    }
    if (!('good' in site) || caches[site.id] === 0) return [];
    const [{ good }, units = 0] = [site, site.kind === 'field' ? left.get(site.id) : caches[site.id]];
    if (site.kind === 'field') return landmark('field', site, { id: 'field', good, units }, units > 0);
    return landmark('cache', circleAround(site, CACHE_RADIUS), { id: 'cache', good, units }, units === 0);
  };
  const monuments = chapterLandmarksOf(campaign).map((monument) =>
    landmark(monument.kind, monument, monument.labelled ? { id: 'monument', chapter: monument.chapter } : null),
  );
  return [
    ...currentMap(campaign).sites.filter(near).flatMap(ofSite),
    ...[...monuments, ...jobLandmarks(campaign)].filter(near),
    ...buildings.filter(({ hull }) => hull === 0).map((ruin) => landmark('ruin', footprintOf(ruin), 'ruin', false)),
  ];
}

function deedOf({ advice, order }: GuideStep, there: boolean): Mission['nextAction'] {
  if (advice && !(order && there)) return 'aim';
  if (!there || order?.type === 'formation') return 'fly';
  if (!order) return 'aim';
  return order.type === 'dock' ? 'dock' : order.type === 'drones' ? 'mine' : 'order';
}

function missionOf(campaign: CampaignState, step: GuideStep): Pick<CampaignScene, 'mission' | 'detour'> {
  const { course } = campaign.visit;
  const { kind, place, targetId } = step;
  const there = isAtStepPlace(campaign, step);
  const detour = isOnDetour(campaign, step);
  // Once the ship is there, only something to shoot is still worth pointing at.
  const at = detour ? course : there && !targetId ? null : place;
  const target = at ? { x: at.x, y: at.y, radius: MARK_METRES, id: detour ? undefined : targetId } : null;
  const byHand = step.advice && !detour && place && (targetId ? { ...place, id: targetId } : place);
  const marked = target && kind !== 'race' && (detour || !there) && !(kind === 'hunt' && targetId);
  const goals = byHand ? [byHand] : marked ? [target] : [];
  return { mission: { target: byHand || target, goals, nextAction: deedOf(step, there) }, detour };
}

export function campaignScene(campaign: CampaignState): CampaignScene {
  const { flight, world, pilot } = campaign;
  const step = currentGuideStep(campaign);
  const encounter = encounterDisplay(campaign);
  const { mission, detour } = missionOf(campaign, step);
  return {
    flight,
    rules: settingOf(campaign).rules,
    world,
    arenaRadius: worldAt(world).radius,
    hazards: currentMap(campaign).hazards,
    spanMetres: encounter?.spanMetres,
    ...battleScene(campaign),
    marks: (activeJobDisplay(campaign) ?? battleDisplay(campaign) ?? encounter)?.marks ?? [],
    racing: racingOf(campaign),
    landmarks: landmarksOf(campaign, WAKE_METRES),
    radarMetres: shipStatsOf(pilot, tuningOf(campaign)).radarMetres,
    mission,
    detour,
    encounter,
    pointers: encounter?.cue && [encounter.cue],
    score: flight.kit.salvage,
    combo: 1,
    step,
  };
}

// The campaign as the view, the HUD and the bots see it.

import { GOAL_TRACK_NAMES, GOAL_TRACKS } from '../content/goals';
import { GOODS } from '../content/goods';
import { shipStatsOf } from '@/space/content/outfit';
import { worldAt } from '@/space/content/worlds';
import { distance } from '@/engine/sim/vector';
import type { Landmark, Mission, FlightScene } from '@/space/sim/scene';
import { activeJobDisplay } from './jobs/runner';
import { footprintOf } from './economy/construction';
import { jobStartLandmarks } from './jobs/assignments';
import { describeNeeds, unmetGateNeeds } from './world/gates';
import { activeGoalTrack } from './goals';
import { isAtStepPlace, currentGuideStep } from './guide/guide';
import { chapterLandmarksOf } from './story/chapter-landmarks';
import { dockKeyAction } from './orders';
import { racingOf } from './world/ring-race';
import { remainingBySite, WAKE_METRES } from './world/rock-streaming';
import { settingOf } from './flight-rules';
import { worldRecordOf, type CampaignState } from './state';
import type { GuideStep } from './guide/guide-step';
import { storyPosition } from './story/queries';
import { stepKindName } from '../text/step-kinds';
import { CHAPTER_TEXT } from '../text/story';
import { currentMap } from './world/current-map';
import { tuningOf } from '../content/rulesets';

const MARK_METRES = 46;
const CACHE_RADIUS = 20;

export interface CampaignScene extends FlightScene {
  step: GuideStep;
}

/** Every landmark within some distance of the player. */
export function landmarksOf(campaign: CampaignState, metres: number): Landmark[] {
  const { caches, beacons, buildings } = worldRecordOf(campaign);
  const left = remainingBySite(campaign);
  const marks: Landmark[] = [];
  for (const site of currentMap(campaign).sites) {
    if (distance(site, campaign.flight.player) > metres) continue;
    const mark = { x: site.x, y: site.y, radius: site.radius, label: '', note: '', lit: false };
    if (site.kind === 'gate') {
      const lacks = describeNeeds(unmetGateNeeds(campaign, site.to));
      marks.push({
        ...mark,
        kind: 'gate',
        label: worldAt(site.to).name,
        note: lacks.length > 0 ? `Needs ${lacks.join(', ')}` : '',
        lit: lacks.length === 0,
      });
    } else if (site.kind === 'field') {
      const units = left.get(site.id) ?? 0;
      marks.push({
        ...mark,
        kind: 'field',
        label: GOODS[site.good].name,
        note: units > 0 ? `${units} left` : 'Mined out',
        lit: units > 0,
      });
    } else if (site.kind === 'beacon') marks.push({ ...mark, kind: 'beacon', lit: beacons.includes(site.id) });
    else if ('units' in site && caches[site.id] !== 0) {
      const note = caches[site.id] ? `${caches[site.id]} ${GOODS[site.good].name}` : '';
      marks.push({ ...mark, kind: 'cache', radius: CACHE_RADIUS, note, lit: note === '' });
    }
  }
  const ruins = buildings.filter(({ hull }) => hull === 0);
  const near = (mark: Landmark): boolean => distance(mark, campaign.flight.player) <= metres;
  return marks.concat(
    [
      ...chapterLandmarksOf(campaign).map(({ chapter, labelled, ...mark }) => ({
        ...mark,
        label: labelled ? CHAPTER_TEXT[chapter].landmark() : '',
        note: '',
        lit: true,
      })),
      ...jobStartLandmarks(campaign),
    ].filter(near),
    ruins.map((ruin) => ({ ...footprintOf(ruin), kind: 'ruin', label: 'Ruin', note: '', lit: false })),
  );
}

function nextActionOf(campaign: CampaignState, step: GuideStep): Pick<Mission, 'next' | 'deed'> {
  if (step.byHand && !(step.order && isAtStepPlace(campaign, step))) return { deed: 'aim', next: step.byHand };
  if (!isAtStepPlace(campaign, step))
    return { deed: 'fly', next: campaign.visit.docked ? 'Launch and fly there' : 'Autopilot' };
  if (step.order?.type === 'dock') return { deed: 'dock', next: `${dockKeyAction(campaign).word} now` };
  if (step.order?.type === 'drones')
    return { deed: 'mine', next: campaign.visit.mining ? 'Call the drones in' : 'Send the drones' };
  if (step.order?.type === 'formation') return { deed: 'fly', next: step.text };
  if (step.order) return { deed: 'order', next: step.text };
  return { deed: 'aim', next: step.targetId ? 'Aim at it' : 'Wait here' };
}

/** The story, the contracts and the goal tracks, with the one that the card is leading along lit. */
function tracksOf(campaign: CampaignState): Mission['track'] {
  const { pilot, story } = campaign;
  const { chapters, chapterIndex } = storyPosition(campaign);
  const told = story.beat === null;
  const leading = pilot.contractId
    ? 'contracts'
    : pilot.following === 'story' && !told
      ? 'story'
      : activeGoalTrack(campaign);
  const row = (key: string, name: string, done: boolean): Mission['track'][number] => ({
    name,
    state: done ? 'done' : key === leading ? 'now' : 'ahead',
  });
  return [
    row('story', `Chapter ${Math.min(chapterIndex + 1, chapters.length)}`, told),
    row('contracts', `Contracts ${pilot.contracts.length}`, false),
    ...GOAL_TRACK_NAMES.map((track) => {
      const { name, goals } = GOAL_TRACKS[track];
      return row(track, `${name} ${pilot.reached[track]}/${goals.length}`, pilot.reached[track] === goals.length);
    }),
  ];
}

function missionOf(campaign: CampaignState, step: GuideStep): Mission {
  const { visit, world } = campaign;
  const { course } = visit;
  const { place, targetId } = step;
  // A course of the player's own takes the card until it ends.
  const detour =
    course &&
    (!place || distance(course, place) > place.radius) &&
    step.kind !== 'wait' &&
    step.kind !== 'hunt' &&
    step.kind !== 'defend';
  // Once the ship is there, only something to shoot is still worth pointing at.
  const at = detour ? course : isAtStepPlace(campaign, step) && !targetId ? null : place;
  const target = at && { x: at.x, y: at.y, radius: MARK_METRES, id: detour ? undefined : targetId };
  const worked = step.byHand && !detour && place && (targetId ? { ...place, id: targetId } : place);
  const marked =
    target && step.kind !== 'race' && (detour || !isAtStepPlace(campaign, step)) && !(step.kind === 'hunt' && targetId);
  return {
    step: detour ? 'On course' : step.text,
    word: course ? 'autopilot' : step.word,
    target: worked || target,
    goals: worked ? [worked] : marked ? [target] : [],
    ...nextActionOf(campaign, step),
    details: `${worldAt(world).name} · ${stepKindName(step.kind)}`,
    track: tracksOf(campaign),
  };
}

export function campaignScene(campaign: CampaignState): CampaignScene {
  const { flight, world, pilot } = campaign;
  const step = currentGuideStep(campaign);
  return {
    flight,
    rules: settingOf(campaign).rules,
    world,
    arenaRadius: worldAt(world).radius,
    hazards: currentMap(campaign).hazards,
    marks: activeJobDisplay(campaign)?.marks ?? [],
    racing: racingOf(campaign),
    landmarks: landmarksOf(campaign, WAKE_METRES),
    radarMetres: shipStatsOf(pilot, tuningOf(campaign)).radarMetres,
    mission: missionOf(campaign, step),
    score: flight.kit.salvage,
    combo: 1,
    step,
  };
}

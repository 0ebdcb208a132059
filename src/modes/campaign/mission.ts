// The campaign as the view, the HUD and the bots see it.

import { TRACK_NAMES, TRACKS } from '../../content/goals';
import { GOODS } from '../../content/goods';
import { figuresOf } from '../../content/outfit';
import { worldAt } from '../../content/worlds';
import { distance } from '../../core/vector';
import type { Landmark, Mission, Scene } from '../../flight/scene';
import { footprintOf } from './building';
import { inWords, lacking } from './gates';
import { leadingTrack } from './goals';
import { isThere, stepOf } from './guide/guide';
import type { Step } from './guide/steps';
import { mapOf } from './map';
import { atHand } from './orders';
import { racingOf } from './racing';
import { remains, WAKE_METRES } from './rocks';
import { settingOf } from './rules';
import { recordOf, type CampaignState } from './state';

const MARK_METRES = 46;
const CACHE_RADIUS = 20;

export interface CampaignScene extends Scene {
  step: Step;
}

/** Every landmark within some distance of the player. */
export function landmarksOf(campaign: CampaignState, metres: number): Landmark[] {
  const { caches, beacons, buildings } = recordOf(campaign);
  const left = remains(campaign);
  const marks: Landmark[] = [];
  mapOf(campaign.world).sites.forEach((site, index) => {
    if (distance(site, campaign.flight.player) > metres) return;
    const mark = { x: site.x, y: site.y, radius: site.radius, label: '', note: '', lit: false };
    if (site.kind === 'gate') {
      const lacks = inWords(lacking(campaign, site.to));
      marks.push({
        ...mark,
        kind: 'gate',
        label: worldAt(site.to).name,
        note: lacks.length > 0 ? `Needs ${lacks.join(', ')}` : '',
        lit: lacks.length === 0,
      });
    } else if (site.kind === 'field') {
      const units = left.get(index) ?? 0;
      marks.push({
        ...mark,
        kind: 'field',
        label: GOODS[site.good].name,
        note: units > 0 ? `${units} left` : 'Mined out',
        lit: units > 0,
      });
    } else if (site.kind === 'beacon') marks.push({ ...mark, kind: 'beacon', lit: beacons.includes(index) });
    else if ('units' in site && caches[index] !== 0) {
      const note = caches[index] ? `${caches[index]} ${GOODS[site.good].name}` : '';
      marks.push({ ...mark, kind: 'cache', radius: CACHE_RADIUS, note, lit: note === '' });
    }
  });
  const ruins = buildings.filter(({ hull }) => hull === 0);
  return marks.concat(
    ruins.map((ruin) => ({ ...footprintOf(ruin), kind: 'ruin', label: 'Ruin', note: '', lit: false })),
  );
}

function nextOf(campaign: CampaignState, step: Step): Pick<Mission, 'next' | 'deed'> {
  if (!isThere(campaign, step))
    return { deed: 'fly', next: campaign.visit.docked ? 'Launch and fly there' : 'Autopilot' };
  if (step.order?.type === 'dock') return { deed: 'dock', next: `${atHand(campaign).word} now` };
  if (step.order?.type === 'drones') return { deed: 'mine', next: 'Send the drones' };
  if (step.order) return { deed: 'order', next: step.text };
  return { deed: 'aim', next: step.targetId ? 'Aim at it' : 'Wait here' };
}

function missionOf(campaign: CampaignState, step: Step): Mission {
  const { visit, pilot, world } = campaign;
  const { course } = visit;
  const { place, targetId } = step;
  // A course of the player's own takes the card until it ends.
  const detour =
    course &&
    (!place || distance(course, place) > place.radius) &&
    step.kind !== 'Wait' &&
    step.kind !== 'Hunt' &&
    step.kind !== 'Defend';
  // Once the ship is there, only something to shoot is still worth pointing at.
  const at = detour ? course : isThere(campaign, step) && !targetId ? null : place;
  const target = at && { x: at.x, y: at.y, radius: MARK_METRES, id: detour ? undefined : targetId };
  const leading = leadingTrack(campaign);
  const marked =
    target && step.kind !== 'Race' && (detour || !isThere(campaign, step)) && !(step.kind === 'Hunt' && targetId);
  return {
    step: detour ? 'On course' : step.text,
    word: course ? 'autopilot' : step.word,
    target,
    goals: marked ? [target] : [],
    ...nextOf(campaign, step),
    details: `${worldAt(world).name} · ${step.kind}`,
    track: TRACK_NAMES.map((track) => {
      const { name, goals } = TRACKS[track];
      const done = pilot.reached[track] === goals.length;
      return {
        name: `${name} ${pilot.reached[track]}/${goals.length}`,
        state: done ? 'done' : track === leading ? 'now' : 'ahead',
      };
    }),
  };
}

export function campaignScene(campaign: CampaignState): CampaignScene {
  const { flight, world, pilot } = campaign;
  const step = stepOf(campaign);
  return {
    flight,
    rules: settingOf(campaign).rules,
    world,
    arenaRadius: worldAt(world).radius,
    hazards: mapOf(world).hazards,
    marks: [],
    racing: racingOf(campaign),
    landmarks: landmarksOf(campaign, WAKE_METRES),
    radarMetres: figuresOf(pilot).radarMetres,
    mission: missionOf(campaign, step),
    score: flight.kit.salvage,
    combo: 1,
    step,
  };
}

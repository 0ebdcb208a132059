// Works out a staged scene's setting, where its camera is at any time, and what it shows.

import { lerp } from '@/engine/sim/maths';
import { bearing, distance, offset, ORIGIN, type Point } from '@/engine/sim/vector';
import type { FlightScene } from '@/space/sim/scene';
import type { FlightFrame } from '@/space/view/flight-frame';
import type { ChapterId } from '../../content/story';
import { campaignScene } from '../../sim/scene';
import type { CampaignState } from '../../sim/state';
import { chapterLandmarksOf } from '../../sim/story/chapter-landmarks';
import { drawLandmarks } from '../landmarks';
import { CLIMAX_SCRIPTS } from '.';
import { between, eased, type Setting, type Shot } from './script';

/** The camera comes from the ship's side, but from no farther than this. */
const APPROACH_METRES = 420;

export function settingOfClimax(campaign: CampaignState, chapter: ChapterId): Setting | undefined {
  const monuments = chapterLandmarksOf(campaign).filter((monument) => monument.chapter === chapter);
  const centre = monuments.find(({ labelled }) => labelled);
  if (!centre) return undefined;
  const direction = centre.kind === 'lane' ? bearing(ORIGIN, centre) : 0;
  const at = (along: number, left: number): Point =>
    offset(offset(centre, direction, along), direction + Math.PI / 2, left);
  return { campaign, monuments, centre, direction, at };
}

/** With reduced motion the camera cuts from shot to shot. */
export function shotAt(shots: readonly [Shot, ...Shot[]], ship: Point, time: number, calm: boolean): Required<Shot> {
  const [first] = shots;
  const approach = offset(first.at, bearing(first.at, ship), Math.min(APPROACH_METRES, distance(first.at, ship)));
  const from = shots.findLast((shot) => shot.time <= time) ?? { ...first, time: 0, at: calm ? first.at : approach };
  const to = shots.find((shot) => shot.time > time);
  if (!to) return { dark: 0, ...from };
  const share = eased(time, from.time, to.time);
  const moved = calm ? Math.round(share) : share;
  const dark = lerp(from.dark ?? 0, to.dark ?? 0, share);
  return { time, at: between(from.at, to.at, moved), zoom: lerp(from.zoom, to.zoom, moved), dark };
}

/** The view follows the player's ship, so a ship of no size carries the camera. */
export function sceneFrom(campaign: CampaignState, { at: { x, y } }: Shot): FlightScene {
  const scene = campaignScene(campaign);
  const { flight, hazards } = scene;
  const player = { ...flight.player, x, y, lastX: x, lastY: y, radius: 0, shield: 0, thrust: 0 };
  const crafts = flight.crafts.filter(({ kind }) => kind === 'station');
  const emptied = { raiders: [], rocks: [], shots: [], warps: [], waves: [], pickups: [] };
  return {
    ...scene,
    flight: { ...flight, ...emptied, player: { ...player, hull: player.maxHull }, crafts },
    hazards: { ...hazards, flareStart: null, fences: [] },
    marks: [],
    racing: undefined,
  };
}

export function paintClimax(frame: FlightFrame, setting: Setting, time: number): void {
  const { chapter } = setting.centre;
  const older = chapterLandmarksOf(setting.campaign).flatMap((monument) =>
    monument.chapter === chapter ? [] : { ...monument, lit: true },
  );
  drawLandmarks(frame, older, () => []);
  CLIMAX_SCRIPTS[chapter].paint({ ...setting, frame, time, during: (from, to) => eased(time, from, to) });
}

// Works out a staged scene's setting, and where its camera is at any time.

import { lerp } from '@/engine/sim/maths';
import { bearing, distance, offset, ORIGIN, type Point } from '@/engine/sim/vector';
import type { ChapterId } from '../../content/story';
import type { CampaignState } from '../../sim/state';
import { chapterLandmarksOf } from '../../sim/story/chapter-landmarks';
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

// What finished chapters have left in a world: lights to be seen, and stretches where patrols no longer come.

import { memoised } from '@/engine/sim/memoise';
import { bearing, distance, gap, offset, ORIGIN, type Circle, type Point } from '@/engine/sim/vector';
import { ALL_CHAPTERS, type Chapter, type ChapterId } from '../../content/story';
import type { ChapterLandmarkKind } from '../../content/story/shapes';
import { jobRouteOf } from '../jobs/runner';
import type { CampaignState } from '../state';
import { originalMap, SHELTER } from '../world/map';
import { finishedChapters } from './queries';

/** A lamp lifts the fog this far. */
export const LAMP_SIGHT_METRES = 2600;
const LANDMARK_RADII = { lamp: 90, lane: 14, wing: 165, picket: 260, memorial: 120 };
const NO_PATROL_METRES: Partial<Record<ChapterLandmarkKind, number>> = { picket: 1400, lane: 600 };
const LANE_LIGHT_SPACING_METRES = 190;

/** A lane runs from the station to the gate toward the story's next world, or else toward home. */
function laneLightsOf(chapter: Chapter): Point[] {
  const { world } = chapter;
  const later = ALL_CHAPTERS.slice(ALL_CHAPTERS.indexOf(chapter));
  const onward = later.find((other) => other.world !== world && !other.addition)?.world;
  const gates = originalMap(world).sites.filter((site) => site.kind === 'gate');
  const gate = gates.find(({ to }) => to === onward) ?? gates[0] ?? SHELTER;
  const lights = Math.floor((gap(gate, SHELTER) + SHELTER.radius / 2) / LANE_LIGHT_SPACING_METRES);
  return Array.from({ length: lights }, (_, light) =>
    offset(ORIGIN, bearing(ORIGIN, gate), SHELTER.radius / 2 + (light + 0.5) * LANE_LIGHT_SPACING_METRES),
  );
}

export interface ChapterLandmark extends Circle {
  kind: ChapterLandmarkKind;
  chapter: ChapterId;
  /** Whether it carries the landmark's name. In a lane only one light does. */
  labelled: boolean;
}

/** Most landmarks stand where their chapter's last job ended. Additions to the story or the map never move one. */
const landmarksOfChapter = memoised((id: ChapterId): ChapterLandmark[] => {
  const chapter = ALL_CHAPTERS.find((one) => one.id === id);
  if (!chapter) return [];
  const { world, beats, landmark: kind } = chapter;
  const job = beats.flatMap((beat) => ('job' in beat && !beat.addition ? beat.job : [])).at(-1);
  const end = (job && jobRouteOf(world, job, 'original').at(-1)) ?? ORIGIN;
  const places = kind === 'lane' ? laneLightsOf(chapter) : [kind === 'wing' ? ORIGIN : end];
  const radius = LANDMARK_RADII[kind];
  const labelledLight = kind === 'lane' ? 2 : 0;
  return places.map(({ x, y }, light) => ({ kind, x, y, radius, chapter: id, labelled: light === labelledLight }));
});

export function chapterLandmarksOf(campaign: CampaignState): ChapterLandmark[] {
  return finishedChapters(campaign).flatMap(({ id, world }) =>
    world === campaign.world ? landmarksOfChapter(id) : [],
  );
}

export function isPacified(campaign: CampaignState, post: Point): boolean {
  return chapterLandmarksOf(campaign).some((light) => distance(light, post) < (NO_PATROL_METRES[light.kind] ?? 0));
}

// What finished chapters have left in a world: lights to be seen, and stretches where patrols no longer come.

import { CHAPTERS } from '../../content/story';
import type { ChapterLandmark } from '../../content/story/chapter';
import { memoised } from '@/engine/sim/memoise';
import { bearing, distance, gap, offset, ORIGIN, type Point } from '@/engine/sim/vector';
import type { Landmark } from '@/space/sim/scene';
import { jobRouteOf } from '../jobs/runner';
import { mapOf, SHELTER } from '../world/map';
import type { CampaignState } from '../state';

/** A lamp lifts the fog this far. */
export const LAMP_SIGHT_METRES = 2600;
const LANDMARK_RADII: Readonly<Record<ChapterLandmark['kind'], number>> = {
  lamp: 90,
  lane: 14,
  wing: 165,
  picket: 260,
  memorial: 120,
};
const NO_PATROL_METRES: Partial<Record<Landmark['kind'], number>> = { picket: 1400, lane: 600 };
const LANE_LIGHT_SPACING_METRES = 190;

/** From the shelter's edge to the gate toward the next chapter's world, or else toward home. */
function laneLightsOf(index: number, world: number): Point[] {
  const onward = CHAPTERS.slice(index).find((chapter) => chapter.world !== world)?.world;
  const gates = mapOf(world).sites.filter((site) => site.kind === 'gate');
  const gate = gates.find(({ to }) => to === onward) ?? gates[0] ?? SHELTER;
  const lights = Math.floor((gap(gate, SHELTER) + SHELTER.radius / 2) / LANE_LIGHT_SPACING_METRES);
  return Array.from({ length: lights }, (_, light) =>
    offset(ORIGIN, bearing(ORIGIN, gate), SHELTER.radius / 2 + (light + 0.5) * LANE_LIGHT_SPACING_METRES),
  );
}

/** The rest stand where their chapter's last job ended. */
const landmarksOfChapter = memoised((index): Landmark[] => {
  const chapter = CHAPTERS[index];
  if (!chapter) return [];
  const { world, beats, legacy } = chapter;
  const { kind, label } = legacy;
  const [job] = beats.flatMap((beat) => ('job' in beat ? beat.job : [])).slice(-1);
  const end = (job && jobRouteOf(world, job).at(-1)) ?? ORIGIN;
  const places = kind === 'lane' ? laneLightsOf(index, world) : [kind === 'wing' ? ORIGIN : end];
  return places.map(({ x, y }, light) => ({
    kind,
    x,
    y,
    radius: LANDMARK_RADII[kind],
    label: light === (kind === 'lane' ? 2 : 0) ? label : '',
    note: '',
    lit: true,
  }));
});

export function chapterLandmarksOf({ story, world }: CampaignState): Landmark[] {
  return CHAPTERS.slice(0, story.chapter).flatMap((chapter, index) =>
    chapter.world === world ? landmarksOfChapter(index) : [],
  );
}

export function isPacified(campaign: CampaignState, site: number): boolean {
  const post = mapOf(campaign.world).sites[site] ?? ORIGIN;
  return chapterLandmarksOf(campaign).some((light) => distance(light, post) < (NO_PATROL_METRES[light.kind] ?? 0));
}

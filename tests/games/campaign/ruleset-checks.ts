// What must hold of a ruleset's map layers.

import { gap } from '@/engine/sim/vector';
import { WORLD_NUMBERS } from '@/space/content/worlds';
import { FIRST_BUILDING_ID } from '@/games/campaign/sim/economy/construction';
import { JOB_SITE_COUNT, jobSiteAt } from '@/games/campaign/sim/jobs/routes';
import { currentMap, currentRocks } from '@/games/campaign/sim/world/current-map';
import { circuitOf } from '@/games/campaign/sim/world/ring-race';

const JOB_SITE_METRES = 105;

export const repeatedIn = (ids) => ids.filter((id, index) => ids.indexOf(id) !== index);

/** Lists the ids that clash or are out of range, and the additions that stand on something else. */
export function faultsOfLayers(ruleset) {
  return WORLD_NUMBERS.flatMap((world) => {
    const { sites, added } = currentMap({ ruleset, world });
    const rockIds = currentRocks({ ruleset, world }).map(({ id }) => id);
    const badIds = [
      ...repeatedIn(sites.map(({ id }) => id)),
      ...repeatedIn(rockIds),
      // The transport's id is the one before the first building's.
      ...rockIds.filter((id) => id >= FIRST_BUILDING_ID - 1),
    ];
    const misplaced = [...added.sites, ...added.rocks.filter(({ site }) => site === undefined)].filter((addition) => {
      const jobSites = Array.from({ length: JOB_SITE_COUNT }, (_, id) => ({
        ...jobSiteAt(world, id),
        radius: JOB_SITE_METRES,
      }));
      return [...sites, ...jobSites, ...circuitOf(world)].some(
        (other) => other !== addition && gap(addition, other) < 0,
      );
    });
    return [...badIds.map((id) => `id ${id}`), ...misplaced.map(({ id }) => `place of ${id}`)].map(
      (fault) => `world ${world}: ${fault}`,
    );
  });
}

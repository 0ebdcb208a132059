// A campaign with a wing, in open sky.

import { shipOf } from '@/games/campaign/content/wing/pilots';
import { withCrew } from '@/games/campaign/devtools/wing-fixtures';
import { flightWithRules } from '@/games/campaign/sim/flight-rules';
import { currentRocks } from '@/games/campaign/sim/world/current-map';
import { addRaider } from '@/space/sim/spawn';
import { campaignScenario } from '../scenario';

const OPEN_SKY = { x: 1500, y: 0 };

/** Unless `armed`, the pilot has no gun, so that all damage is the wing's. Unless `rocks`, there are none. */
export function wingScenario(crew, { armed = false, rocks = false, at = OPEN_SKY, ...options } = {}) {
  const scene = campaignScenario(options);
  const { campaign, flight, player, record } = scene;
  if (!armed) scene.pilot.fitted = [];
  if (!rocks) for (const { id } of currentRocks(campaign)) record.hulls[id] = 0;
  flight.rocks = [];
  withCrew(campaign, crew);
  scene.moveTo(at);
  scene.step();
  const raider = (model, x, y, changes = {}) =>
    Object.assign(addRaider(flightWithRules(campaign), model, { x: player.x + x, y: player.y + y }), changes);
  return {
    ...scene,
    craftOf: (id) => flight.crafts.find(({ model }) => model === shipOf(id)),
    raider,
    /** A raider that neither moves nor fires, as one on a fuse does not. */
    dummy: (x, y, changes) => raider('shooter', x, y, { fuse: { ticks: 1e6, cause: 'shot', depth: 0 }, ...changes }),
    stance: (stance) => scene.order({ type: 'wing', action: 'stance', stance }),
    news: (kind) => scene.events('wing').filter((event) => event.kind === kind),
    dock: () => {
      scene.moveTo({ x: 0, y: -300 });
      scene.order({ type: 'dock' });
    },
  };
}

export const STURDY = { hull: 1e5, maxHull: 1e5 };

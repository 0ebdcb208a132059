// A flagship in its own world, under either mode's rules and on that mode's map.

import { arenaAt } from '@/games/arcade/content/arenas';
import { worldAt } from '@/space/content/worlds';
import { distance, gap, offset } from '@/engine/sim/vector';
import { gravityWellOf } from '@/space/sim/currents';
import { findFreePosition, teleport } from '@/space/sim/placement';
import { addRaider, createRock } from '@/space/sim/spawn';
import { arenaMapOf as arenaMap } from '@/games/arcade/sim/arena-map';
import { arcadeFlightSetup } from '@/games/arcade/sim/flight-setup';
import { originalRocks } from '@/games/campaign/sim/world/map';
import { settingFor } from '@/games/campaign/sim/flight-rules';
import { runAt, TOUGH } from '@tests/games/arcade/run-scenario';
import { scenario } from '../scenario';

const OUTFIT = { ship: 'scout', owned: { cannon: 3 }, fitted: ['cannon'] };

/** Near the world's law, and well away from the station. Each seed has another place. */
function campaignSite({ gyres, fences, holes }, world, seed) {
  const [gyre, fence] = [gyres[(seed - 1) % gyres.length], fences[(seed - 1) % fences.length]];
  if (gyre) return offset(gyre, seed, gyre.radius);
  if (fence) return offset(fence, seed, 350);
  const hole = arenaAt(world).hole && holes[seed % holes.length];
  if (hole) return offset(hole, seed, gravityWellOf(hole).radius + 60);
  const places = [0, 1, 2, 3, 4].map((turn) => offset({ x: 0, y: 0 }, seed * 2 + turn, 2000));
  return places.find((place) => holes.every((one) => distance(one, place) > one.reach + 500));
}

export function duelIn(
  mode,
  world,
  { seed = 1, model = worldAt(world).flagship, armed = false, bare = false, at } = {},
) {
  const inArcade = mode === 'arcade';
  const { rules, features } = inArcade
    ? arcadeFlightSetup(runAt({ world, guns: OUTFIT.owned }))
    : settingFor(world, OUTFIT);
  const gear = armed ? rules.gear : { ...rules.gear, guns: [] };
  const game = scenario({}, { rules: { ...rules, gear }, features, seed });
  const { state, player } = game;
  const site = at ?? (inArcade ? arenaMap(world).start : campaignSite(rules.hazards, world, seed));
  const rocks = bare ? [] : inArcade ? arenaMap(world).rocks : originalRocks(world);
  for (const plan of rocks)
    if (gap({ ...site, radius: 1700 }, plan) < 0) state.rocks.push(createRock(state.nextId++, plan));
  teleport(player, { x: 1e5, y: 0 });
  teleport(player, findFreePosition(state, { ...site, radius: player.radius }));
  Object.assign(player, TOUGH);
  return { ...game, flagship: addRaider(game, model, offset(site, seed - 1, 400)) };
}

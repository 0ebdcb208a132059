// Swarms to try things on.

import { bearing, offset } from '@/engine/sim/vector';
import { newCrowdState } from '@/games/arcade/sim/crowd/state';
import { newSwarm } from '@/games/arcade/sim/crowd/swarms';
import { SWARMER_MODELS } from '@/space/content/swarmers';
import { seconds } from '@tests/space/sim/scenario';
import { arena, TOUGH } from '../run-scenario';

export const swarmersIn = ({ raiders }) => raiders.filter(({ model }) => SWARMER_MODELS.includes(model));

export const killsOf = (game, cause) =>
  game.events('kill').filter((kill) => SWARMER_MODELS.includes(kill.target.model) && (!cause || kill.cause === cause));

/** A crowd that is past its gentle opening. */
export const grownCrowd = () => ({ ...newCrowdState(), ticks: seconds(130) });

/** One swarm, about to be shown to a sturdy ship, and no other to come. `side` is its bearing from the ship. */
export function swarmOf(model, size, { side = Math.PI / 2, ...setup } = {}) {
  const game = arena({}, setup);
  Object.assign(game.player, TOUGH);
  const swarm = newSwarm({ state: game.state, rules: game.rules }, model, size);
  Object.assign(swarm, { direction: swarm.direction + side - swarm.side, side });
  if (model === 'dart') Object.assign(swarm, offset(game.player, side, 560));
  if (model === 'dart') swarm.direction = bearing(swarm, game.player);
  game.run.crowd = { ...newCrowdState(), allowance: -Infinity, swarms: [swarm] };
  return { ...game, swarm, members: () => swarmersIn(game.state) };
}

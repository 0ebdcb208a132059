// What each gun is sold as the answer to, and how long any gun takes over it.

import { createDice, roll } from '@/engine/sim/dice';
import { TURN } from '@/engine/sim/maths';
import { nearest, offset, ORIGIN, toward } from '@/engine/sim/vector';
import { quantiseStick } from '@/space/sim/command';
import { outfittedScenario } from '@tests/games/campaign/scenario';
import { EAST, raiderAt, seconds } from './scenario';

const LONGEST_TICKS = seconds(25);

const group = (model, count, x, spacing) =>
  Array.from({ length: count }, (_, index) => [
    model,
    x + (index % 2) * spacing,
    (Math.floor(index / 2) - count / 4) * spacing,
  ]);
const ring = (model, count, metres) =>
  Array.from({ length: count }, (_, index) => [
    model,
    ...Object.values(offset(ORIGIN, (TURN * index) / count, metres)),
  ]);
const face = ({ player, raiders }) => quantiseStick(toward(player, nearest(player, raiders), 0.1));
const keepAt = (metres) => (state) => {
  const { player, raiders } = state;
  const raider = nearest(player, raiders);
  return Math.hypot(raider.x - player.x, raider.y - player.y) > metres
    ? quantiseStick(toward(player, raider))
    : face(state);
};

/** Real raiders, flying as they do. `words` are from the gun's text in the shop. */
export const PREY = {
  cannon: { words: 'a lone raider at range', raiders: [['shooter', 300, 0]], helm: face },
  scatter: { words: 'point-blank', raiders: [['tank', 110, 0]], helm: keepAt(70) },
  ion: { words: 'shields', raiders: [['missileBoat', 280, 0]], helm: face },
  mine: { words: 'pursuers', raiders: group('chaser', 6, -220, 70), helm: () => EAST },
  missile: { words: 'a pack', raiders: group('tank', 6, 260, 80), helm: face },
  arc: { words: 'a swarm', raiders: ring('shooter', 10, 200), helm: face },
  beam: { words: 'big hulls', raiders: [['carrier', 250, 0]], helm: keepAt(200), aimed: true },
  rail: { words: 'front shields', raiders: [['bulwark', 420, 0]], helm: face },
};

export function killingSeconds(gun, { raiders, helm, aimed }, seed) {
  // Hulls grow from world to world, so no gun wins by the luck of killing in a whole number of shots.
  const world = ((seed * 3) % 8) + 1;
  const dice = createDice(seed);
  const things = raiders.map(([model, x, y]) => raiderAt(model, x + roll(dice, -10, 10), y + roll(dice, -10, 10)));
  const { state, player, fly } = outfittedScenario(things, { owned: { [gun]: 1 }, world, seed });
  Object.assign(player, { heading: 0, hull: 1e6, maxHull: 1e6 });
  const prey = [...state.raiders];
  const left = () => prey.filter(({ hull }) => hull > 0);
  while (left().length > 0 && state.tick < LONGEST_TICKS) {
    fly({ ...helm({ player, raiders: left() }), aim: aimed ? prey[0].id : null });
  }
  return state.tick / seconds(1);
}

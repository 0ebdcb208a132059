// Singularity: a well that is thrown among the raiders, drags them in and collapses.

import { clamp, lerp } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { distance, offset, toward } from '@/engine/sim/vector';
import { isParked } from '@/space/sim/flight-context';
import type { RankOf } from '../../content/cards';
import type { Device } from '../state';
import { addDevice, reloadTicks, type CardContext, type CardEffect } from './card-effect';
import { isInFight } from './quarry';
import { showAction, widened } from './strikes';
import { cardSweep } from './sweeps';
import { targetsAround } from './target-choice';

export const WELL_THROW_TICKS = seconds(0.35);
const THROW = { metres: 260, speed: 900 };
const DRIFT_SPEED = 90;
/** A nearer well would drag the raiders onto the ship, and a farther one would leave the screen. */
const TETHER_METRES = { least: 130, most: 200 };
/** `grip` is the share of a raider's velocity that the well replaces on each tick. */
const PULL = { speed: 260, swirl: 0.7, grip: 0.1 };
const GRIND = { ticks: seconds(0.5), reach: 90 };

type WellContext = CardContext<RankOf<'singularity'>>;

/** A well follows its target, and then the next. With none it flies out the way that it was thrown. */
function moveWell(context: WellContext, well: Device): void {
  const { state } = context.flight;
  const thrown = well.ageTicks <= WELL_THROW_TICKS;
  const target = state.raiders.find(({ id }) => id === well.targetId) ?? targetsAround(context, well, THROW.metres)[0];
  well.targetId = target?.id ?? 0;
  const goal = target ?? offset(well, well.heading, thrown ? 8 : 0);
  const metres = Math.min(distance(well, goal), (thrown ? THROW.speed : DRIFT_SPEED) * TICK_SECONDS);
  const step = toward(well, goal, metres);
  well.x += step.x;
  well.y += step.y;
  const room = distance(state.player, well);
  const back = toward(
    state.player,
    well,
    (clamp(room, thrown ? 0 : TETHER_METRES.least, TETHER_METRES.most) - room) * 0.15,
  );
  well.x += back.x;
  well.y += back.y;
}

/** A flagship and a parked raider hold their ground. */
function dragRaiders(context: WellContext, well: Device): void {
  const { flight, numbers } = context;
  for (const body of flight.grid.near(well.x, well.y, widened(context, numbers.reach))) {
    if (body.kind !== 'raider' || isParked(flight.rules, body)) continue;
    const inward = toward(body, well, Math.min(PULL.speed, distance(body, well) * 4));
    body.vx = lerp(body.vx, inward.x - inward.y * PULL.swirl, PULL.grip);
    body.vy = lerp(body.vy, inward.y + inward.x * PULL.swirl, PULL.grip);
  }
}

/** A well's `value` is its lifetime in ticks. */
export const SINGULARITY: CardEffect<RankOf<'singularity'>> = {
  tick(context) {
    if (!isInFight(context)) return;
    const { player } = context.flight.state;
    const [target] = targetsAround(context, player, THROW.metres);
    const ticks = reloadTicks(context, context.numbers.lifeSeconds);
    addDevice(context, player, { heading: player.heading, targetId: target?.id ?? 0, value: ticks });
    return ticks;
  },
  device(context, well) {
    const { damage, collapseDamage, reach } = context.numbers;
    moveWell(context, well);
    if (well.ageTicks <= WELL_THROW_TICKS) return true;
    dragRaiders(context, well);
    if (well.ageTicks < well.value) {
      if (well.ageTicks % GRIND.ticks === 0) cardSweep(context, well, { reach: GRIND.reach, damage });
      return true;
    }
    cardSweep(context, well, { reach, damage: collapseDamage, speed: 520 });
    showAction(context, well);
    return false;
  },
};

// A picture of the ladder's tells. Its name begins with "arena-", so the layout test skips it.

import { inPlay, type ScreenSetup } from '@/engine/game/probe-screens';
import { seconds } from '@/engine/sim/ticks';
import { offset } from '@/engine/sim/vector';
import { STICK_STEPS } from '@/space/sim/command';
import { addRaider, makeElite } from '@/space/sim/spawn';
import { LADDER } from '../content/levels';
import { RUNG_RULES } from '../content/rungs';
import { arcadeFlightSetup } from '../sim/flight-setup';
import { arcade } from '../sim/game';
import type { ArcadeState } from '../sim/state';
import { holding, type ArcadeClip } from './fight-scenes';

const LEAD_IN_TICKS = seconds(0.3);

/** An elite dies as the long guns take aim. */
function tells(): ArcadeClip {
  const stageTicks = seconds(RUNG_RULES.longGuns.everySeconds) - LEAD_IN_TICKS;
  const state: ArcadeState = { ...arcade.create({ seed: 1, rung: LADDER.rungs }), stage: 'fight', stageTicks };
  const { flight } = state;
  const world = { state: flight, rules: arcadeFlightSetup(state).rules };
  flight.tick = seconds(30);
  // A rock would stop the lines.
  flight.rocks = flight.rocks.filter(({ kind }) => kind !== 'ore');
  addRaider(world, 'tank', offset(flight.player, 1, 480));
  const elite = addRaider(world, 'shooter', offset(flight.player, 3.6, 130));
  makeElite(world.rules, elite, 'ward');
  Object.assign(elite, { hull: 0, fuse: { ticks: LEAD_IN_TICKS, cause: 'shot', depth: 0 } });
  return { state, commands: holding({ y: STICK_STEPS }, LEAD_IN_TICKS + seconds(0.6)) };
}

export const LADDER_SCREENS: Record<string, ScreenSetup> = { 'arena-ladder': inPlay(tells) };

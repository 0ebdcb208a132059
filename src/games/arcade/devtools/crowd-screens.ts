// A picture of a crowd: every kind of swarm at once, with a squad and an elite among them.

import { inPlay, type ScreenSetup } from '@/engine/game/probe-screens';
import { seconds } from '@/engine/sim/ticks';
import { bearing, ORIGIN, type Point } from '@/engine/sim/vector';
import { SWARMER_MODELS, type SwarmerModel } from '@/space/content/swarmers';
import { addRaider, makeElite } from '@/space/sim/spawn';
import { pausedFlight } from '@/space/sim/step';
import { newSwarm } from '../sim/crowd/swarms';
import { arcadeFlightSetup } from '../sim/flight-setup';
import { arcade } from '../sim/game';
import type { ArcadeState } from '../sim/state';
import { holding, type ArcadeClip } from './fight-scenes';

const SWARMS: Record<SwarmerModel, Point & { size: number }> = {
  gnat: { x: -420, y: 330, size: 14 },
  picket: { x: 0, y: -560, size: 18 },
  burr: { x: 0, y: 0, size: 18 },
  eel: { x: 200, y: 430, size: 10 },
  spore: { x: -110, y: 490, size: 14 },
  dart: { x: -330, y: -760, size: 10 },
};

function crowdOfEveryKind(): ArcadeClip {
  const state: ArcadeState = { ...arcade.create({ seed: 1 }), stage: 'fight' };
  const flight = pausedFlight(state.flight, arcadeFlightSetup(state).rules);
  state.flight.tick = seconds(30);
  for (const model of SWARMER_MODELS) {
    const place = SWARMS[model];
    state.crowd?.swarms.push({
      ...newSwarm(flight, model, place.size),
      ...place,
      side: bearing(ORIGIN, place),
      direction: bearing(place, ORIGIN),
    });
  }
  addRaider(flight, 'shooter', { x: 420, y: 200 });
  addRaider(flight, 'chaser', { x: -200, y: 700 });
  makeElite(flight.rules, addRaider(flight, 'tank', { x: 200, y: -330 }), 'ward');
  return { state, commands: holding({}, seconds(2.2)) };
}

export const CROWD_SCREENS: Record<string, ScreenSetup> = { 'arena-crowd': inPlay(crowdOfEveryKind) };

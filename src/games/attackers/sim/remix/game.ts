// The rules of Remix, in the order of a tick.

import { seconds } from '@/engine/sim/ticks';
import { REMIX_COURSE } from '../../content/paces';
import { tempoOf } from '../../content/remix/waves';
import type { AttackersCommand, SharedState } from '../ship';
import { directAttacks, moveEnemies } from './enemies';
import { moveHazards, plainShip } from './hazards';
import { moveCapsules, movePlayer, moveShots } from './player';
import { isBoss } from './roster';
import { drainDaring } from './scoring';
import type { RemixEvent, RemixState, Scene } from './state';
import { admitReserves, musterWave } from './waves';

/** A cleared field is left for this long, so that its last blast is seen out. */
const REST_TICKS = { troops: seconds(0.6), boss: seconds(2) };

export function createRemix(start: SharedState): RemixState {
  const state: RemixState = {
    ...start,
    course: REMIX_COURSE,
    waveTicks: 0,
    formation: 'ranks',
    leader: 'dart',
    nextId: 1,
    reserves: [],
    enemies: [],
    relief: false,
    fallen: [],
    squads: [],
    lullTicks: 0,
    clearTicks: 0,
    hazards: [],
    shots: [],
    capsules: [],
    ship: plainShip(),
    daring: 0,
  };
  musterWave(state, 1);
  return state;
}

export function stepRemix(state: RemixState, command: AttackersCommand): RemixEvent[] {
  state.waveTicks++;
  const scene: Scene = { state, events: [], tempo: tempoOf(state) };
  movePlayer(scene, command);
  admitReserves(scene);
  directAttacks(scene);
  moveEnemies(scene);
  moveShots(scene);
  moveHazards(scene);
  moveCapsules(scene);
  state.enemies = state.enemies.filter(({ hull }) => hull > 0);
  drainDaring(state);
  const cleared = state.enemies.length + state.reserves.length + state.hazards.length === 0 && !state.relief;
  state.clearTicks = cleared ? state.clearTicks + 1 : 0;
  const rest = isBoss({ kind: state.leader }) ? REST_TICKS.boss : REST_TICKS.troops;
  if (state.clearTicks >= rest) musterWave(state, state.batch + 1);
  return scene.events;
}

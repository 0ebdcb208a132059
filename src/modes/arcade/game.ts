import { arenaAt } from '../../content/arenas';
import type { Game } from '../../core/game';
import type { FlightCommand } from '../../flight/command';
import type { ModeEvent } from '../../flight/events';
import { addRock, createFlight } from '../../flight/spawn';
import { stepFlight } from '../../flight/step';
import { layRocks } from '../../flight/terrain';
import { direct } from './director';
import { missionOf } from './mission';
import { ARCADE_FEATURES, ARCADE_RULES, ARENA_RADIUS, STARTING_LOADOUT } from './rules';
import type { ArcadeEvent, ArcadeState } from './state';

export const arcade: Game<ArcadeState, FlightCommand, ModeEvent<ArcadeEvent>> = {
  create({ seed, world = 1 }) {
    const flight = createFlight(ARCADE_RULES, seed, STARTING_LOADOUT);
    for (const rock of layRocks(arenaAt(world).terrain, ARENA_RADIUS)) addRock(flight, rock);
    return {
      world,
      flight,
      task: 'assault',
      stage: 'lull',
      stageTicks: 0,
      squadsSent: 0,
      squadTicks: 0,
      lodeIds: [],
      score: 0,
      streak: 0,
      tally: { kills: 0, longestStreak: 0, deepestChain: 0, damageTaken: 0 },
    };
  },

  step(run, command) {
    const aim = command.next ? (missionOf(run).target?.id ?? command.aim) : command.aim;
    const flight = stepFlight(run.flight, { ...command, aim }, { rules: ARCADE_RULES, features: ARCADE_FEATURES });
    const directed = direct(run, flight, command.next);
    return [...flight.events, ...directed.map((own) => ({ type: 'mode' as const, own }))];
  },

  status({ stage, score, flight: { tick, player } }) {
    const outcome = stage === 'won' || stage === 'lost' ? stage : 'playing';
    return { outcome, tick, score, player: { x: player.x, y: player.y } };
  },
};

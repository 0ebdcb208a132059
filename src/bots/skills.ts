import type { Player } from '../core/game';
import { TURN } from '../core/maths';
import { seconds } from '../core/time';
import { offset, ORIGIN } from '../core/vector';
import { NO_COMMAND, quantise, type FlightCommand } from '../flight/command';
import type { Scene } from '../flight/scene';
import { expert } from './expert';
import type { Hands } from './hands';
import { novice } from './novice';
import { look, type Blindness } from './sight';

export const SKILLS = ['idle', 'circler', 'novice', 'expert'] as const;
export type Skill = (typeof SKILLS)[number];

const LAP_TICKS = seconds(5);

function circler(): Hands {
  let ticks = 0;
  return () => ({ ...NO_COMMAND, ...quantise(offset(ORIGIN, (TURN * ticks++) / LAP_TICKS, 1)) });
}

export const PILOTS: Record<Skill, (seed: number) => Hands> = { idle: () => () => NO_COMMAND, circler, novice, expert };

/** A bot for any mode of the flight. It is handed a sight of the scene, and never the state. */
export function flightBot<State>(
  skill: Skill,
  seed: number,
  sceneOf: (state: State) => Scene,
  blindness?: Blindness,
): Player<State, FlightCommand> {
  const pilot = PILOTS[skill](seed);
  return (state) => pilot(() => look(sceneOf(state), blindness));
}

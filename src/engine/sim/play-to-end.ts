import type { Game, Controller } from './game';
import { hashState } from './hash';
import { seconds } from './ticks';

export interface PlaythroughResult {
  outcome: 'won' | 'lost' | 'stuck';
  ticks: number;
  score: number;
  hash: string;
}

const STUCK_TICKS = seconds(15 * 60);

/** Plays a game to its end, without a browser. */
export function playToEnd<State, Command>(
  game: Game<State, Command, unknown>,
  state: State,
  player: Controller<State, Command>,
  maxTicks: (state: State) => number = () => STUCK_TICKS,
): PlaythroughResult {
  let status = game.status(state);
  while (status.outcome === 'playing' && status.tick < maxTicks(state)) {
    game.step(state, player(state));
    status = game.status(state);
  }
  const outcome = status.outcome === 'playing' ? 'stuck' : status.outcome;
  return { outcome, ticks: status.tick, score: status.score, hash: hashState(state) };
}

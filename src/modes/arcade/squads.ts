// Which squads a wave sends, and where each raider of a formation arrives.

import { arenaAt } from '../../content/arenas';
import { bonusOf } from '../../content/cards';
import type { Squad } from '../../content/raiders';
import { EXTRAS, FIRST_ASSAULT, FIRST_GUARDS, MUSTERS } from '../../content/squads';
import { figuresAt } from '../../content/steps';
import { draw, roll, type Dice } from '../../core/dice';
import { TURN } from '../../core/maths';
import { bearing, distance, offset, ORIGIN, type Point } from '../../core/vector';
import { wellOf } from '../../flight/currents';
import type { Flight } from '../../flight/flight';
import { TRICKS } from '../../flight/state';
import { warpIn } from '../../flight/warps';
import { ARENA_RADIUS } from './map';
import { diceFor, stepOf, type ArcadeState, type Sortie } from './state';

const ARRIVAL_METRES = 540;
const RIM_MARGIN_METRES = 140;
const RANK_RADIANS = 0.16;
const RANK_METRES = 45;
const SQUADS = { assault: 8, task: 4, flagship: 3 };

/** Off in a direction from the player, swung round as little as it takes to stay in the arena and out of a hole. */
export function arrivalPoint({ state, rules }: Flight, direction: number, metres = ARRIVAL_METRES): Point {
  const wells = rules.hazards.holes.map(wellOf);
  for (let swing = 0; swing < TURN / 2; swing = swing > 0 ? -swing : RANK_RADIANS - swing) {
    const point = offset(state.player, direction + swing, metres);
    const inside = distance(point, ORIGIN) <= ARENA_RADIUS - RIM_MARGIN_METRES;
    if (inside && wells.every((well) => distance(well, point) > well.radius)) return point;
  }
  return offset(state.player, bearing(state.player, ORIGIN), metres);
}

/** Radians off the squad's axis, and ranks back, for each raider of a formation. */
const PLACES: Record<Squad['formation'], (index: number, count: number) => [number, number]> = {
  pack: (index, count) => [(index - (count - 1) / 2) * RANK_RADIANS, Math.abs(index - (count - 1) / 2)],
  pincer(index, count) {
    const [swing, back] = PLACES.pack(Math.floor(index / 2), Math.ceil(count / 2));
    return [swing + ((index % 2) * TURN) / 2, back];
  },
  ring: (index, count) => [(TURN * index) / count, 0],
  wall: (index, count) => [(index - (count - 1) / 2) * RANK_RADIANS * 1.5, 0],
  column: (index) => [0, index * 1.7],
  escort: (index, count) => (index === 0 ? [0, 3] : PLACES.wall(index - 1, count - 1)),
};

/** A squad comes from near `direction`. */
export function sendSortie(flight: Flight, { raiders, formation, tricks }: Sortie, direction: number): void {
  const axis = direction + roll(flight.state.dice, -0.4, 0.4);
  raiders.forEach((model, index) => {
    const [swing, back] = PLACES[formation](index, raiders.length);
    warpIn(flight, model, arrivalPoint(flight, axis + swing, ARRIVAL_METRES + back * RANK_METRES), tricks[index]);
  });
}

function squadsFor(run: ArcadeState, dice: Dice): readonly Squad[] {
  const step = stepOf(run);
  if (step === 0) return run.wave === 'assault' ? FIRST_ASSAULT : FIRST_GUARDS;
  const { local } = arenaAt(run.world);
  const extras = EXTRAS.slice(0, run.wave === 'flagship' ? 0 : figuresAt(step, run.level).extras);
  const musters = MUSTERS.filter(({ steps: [first, final] }) => step >= first && step <= final);
  return draw(dice, musters, SQUADS[run.wave]).map(({ formation, raiders }) => ({
    formation,
    raiders: [...raiders.map((model) => (model === 'local' ? local : model)), ...extras],
  }));
}

/** The squads of the wave in hand. Its elites are dealt to them from the last. */
export function muster(run: ArcadeState): Sortie[] {
  const dice = diceFor(run, 'squads');
  const squads = squadsFor(run, dice);
  const elites = run.wave === 'flagship' ? 0 : figuresAt(stepOf(run), run.level).elites + bonusOf(run.cards, 'elites');
  return squads.map(({ formation, raiders }, index) => ({
    formation,
    raiders: [...raiders],
    tricks: draw(dice, TRICKS, Math.floor((elites + index) / squads.length)),
  }));
}

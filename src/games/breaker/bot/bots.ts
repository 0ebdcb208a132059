// Brick Breaker's bots. They read only what is drawn: the platform, balls, bricks and bonuses.

import { BONUS_FALL_SPEED } from '../sim/bonuses';
import { BONUSES } from '../content/bonuses';
import { BALL_RADIUS, BONUS_SIZE, FIELD, PLATFORM, PLATFORM_LINE } from '../content/dimensions';
import { traceBall, platformBounceHeading, type Ray } from '../sim/ball-path';
import { DRAG_SPEED, halfWidth } from '../sim/platform';
import {
  isChoosing,
  isLoose,
  NO_COMMAND,
  type Ball,
  type BreakerCommand,
  type BreakerState,
  type Brick,
} from '../sim/state';
import { createPerkChooser } from './perk-choice';
import { createDice, roll } from '@/engine/sim/dice';
import type { Controller } from '@/engine/sim/game';
import { clamp, length } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { minBy } from '@/engine/sim/vector';
import { createReactionDelay, REACTION_TICKS, takingTurns, type BotSkill } from '@/engine/sim/bot-skill';

type Observation = Pick<BreakerState, 'platform' | 'balls' | 'bricks' | 'bonuses'>;
type Bot = Controller<Observation, BreakerCommand>;

const NOVICE_AIM_ERROR = 60;
const AIM_ERROR_REROLL_TICKS = seconds(0.5);
const LOOKAHEAD = { distance: 3000, bricks: 8 };
const AIM_STEP = 6;
/** The expert stops for a bonus only with this long to spare for the ball. */
const SPARE_SECONDS = 0.12;

function dragTo(x: number): BreakerCommand {
  return { move: 0, to: Math.round(clamp(x, 0, FIELD.width)), launch: true };
}

function createCircler(): Bot {
  let move: 1 | -1 = 1;
  return ({ platform }) => {
    if (platform.x >= FIELD.width - halfWidth(platform)) move = -1;
    else if (platform.x <= halfWidth(platform)) move = 1;
    return { move, to: null, launch: true };
  };
}

/** Where a falling ball would come down if only the side walls were in its way. */
function guessLandingX({ x, y, vx, vy }: Ball): number {
  const straight = Math.abs(x + (vx * Math.max(0, y - PLATFORM_LINE)) / -vy) % (2 * FIELD.width);
  return straight > FIELD.width ? 2 * FIELD.width - straight : straight;
}

function createNovice(seed: number): Bot {
  const dice = createDice(seed);
  const delayed = createReactionDelay(NO_COMMAND);
  let ticks = 0;
  let error = 0;
  return ({ balls }) => {
    if (ticks++ % AIM_ERROR_REROLL_TICKS === 0)
      error = roll(dice, -NOVICE_AIM_ERROR, NOVICE_AIM_ERROR) + roll(dice, -NOVICE_AIM_ERROR, NOVICE_AIM_ERROR);
    const ball = minBy(balls, ({ y, vy }) => (vy < 0 ? y : y + FIELD.height));
    return ball ? delayed(dragTo((ball.vy < 0 ? guessLandingX(ball) : ball.x) + error)) : NO_COMMAND;
  };
}

interface PredictedPath {
  /** The ray that a flat platform would send back; null if the ball stays up beyond `LOOKAHEAD`. */
  landing: Ray | null;
  distance: number;
  hit: Brick[];
}

/** Traces a ball ahead, removing the bricks that it would break. */
function predictPath(from: Ray, standing: readonly Brick[]): PredictedPath {
  const hit: Brick[] = [];
  let bricks = standing;
  let ray = from;
  let distance = 0;
  while (hit.length < LOOKAHEAD.bricks) {
    const arrival = traceBall(ray, bricks, LOOKAHEAD.distance - distance);
    if (!arrival) break;
    ray = arrival.ray;
    distance += arrival.distance;
    const brick = arrival.with;
    if (brick === 'line') return { landing: ray, distance, hit };
    hit.push(brick);
    if (isLoose(brick) && hit.filter((other) => other === brick).length >= brick.hits)
      bricks = bricks.filter((other) => other !== brick);
  }
  return { landing: null, distance, hit };
}

interface Landing {
  ray: Ray;
  seconds: number;
}

function nextLanding({ balls, bricks }: Observation): Landing | undefined {
  const landings = balls.flatMap(({ x, y, vx, vy, stuck }) => {
    if (stuck || (vy < 0 && y <= PLATFORM_LINE)) return [];
    const speed = length(vx, vy);
    const { landing, distance } = predictPath({ x, y, dx: vx / speed, dy: vy / speed }, bricks);
    return landing ? [{ ray: landing, seconds: distance / speed }] : [];
  });
  return minBy(landings, (landing) => landing.seconds);
}

/** The platform position whose bounce breaks the most bricks soonest. An explosive counts as four. */
function bestPlatformX({ platform, bricks }: Observation, landing: Ray): number {
  const half = halfWidth(platform);
  const places: number[] = [];
  for (let offset = BALL_RADIUS / 2 - half; offset < half; offset += AIM_STEP) {
    places.push(Math.round(clamp(landing.x - offset, half, FIELD.width - half)));
  }
  const best = minBy(places, (place) => {
    const heading = platformBounceHeading({ x: landing.dx, y: -landing.dy }, landing.x - place);
    const { hit, distance } = predictPath({ ...landing, dx: heading.x, dy: heading.y }, bricks);
    const worth = hit.reduce((sum, brick) => sum + (brick.kind === 'explosive' ? 4 : 1), 0);
    // With no brick in reach it takes the longest path, which varies its play.
    return worth > 0 ? -worth / (distance + FIELD.height) : 1 / distance;
  });
  return best ?? landing.x;
}

/** Where to wait for a good bonus, if there is time to get back to the ball. */
function bonusToCatchX({ bonuses, platform }: Observation, landing: Landing | undefined): number | undefined {
  const catchHeight = PLATFORM.y + (BONUS_SIZE + PLATFORM.height) / 2;
  const wanted = bonuses.filter(({ type, x, y }) => {
    if (!BONUSES[type].good || y < PLATFORM.y) return false;
    const wait = Math.max((y - catchHeight) / BONUS_FALL_SPEED, Math.abs(x - platform.x) / DRAG_SPEED);
    return !landing || wait + Math.abs(x - landing.ray.x) / DRAG_SPEED + SPARE_SECONDS < landing.seconds;
  });
  return minBy(wanted, (bonus) => bonus.y)?.x;
}

function createExpert(): Bot {
  let plan = { landingX: -1, bricks: 0, half: 0, place: 0 };
  return (seen) => {
    const landing = nextLanding(seen);
    const bonusX = bonusToCatchX(seen, landing);
    if (bonusX !== undefined || !landing) return dragTo(bonusX ?? FIELD.width / 2);
    // Aiming is the costly part, so it is left until the ball is near and done again only if things change.
    if (landing.seconds > REACTION_TICKS * TICK_SECONDS) return dragTo(landing.ray.x);
    const facts = { landingX: landing.ray.x, bricks: seen.bricks.length, half: halfWidth(seen.platform) };
    if (Math.abs(facts.landingX - plan.landingX) > 1 || facts.bricks !== plan.bricks || facts.half !== plan.half) {
      plan = { ...facts, place: bestPlatformX(seen, landing.ray) };
    }
    return dragTo(plan.place);
  };
}

const BOTS: Record<BotSkill, (seed: number) => Bot> = {
  idle: () => () => ({ ...NO_COMMAND, launch: true }),
  circler: createCircler,
  novice: createNovice,
  average: (seed) => takingTurns((skill) => BOTS[skill](seed)),
  expert: createExpert,
};

export function breakerBot(skill: BotSkill, seed: number): Controller<BreakerState, BreakerCommand> {
  const [play, choose] = [BOTS[skill](seed), createPerkChooser(skill, seed)];
  return (state) => (isChoosing(state) ? { ...NO_COMMAND, order: choose(state) } : play(state));
}

// The classic paces' bots. They may predict the formation's steps, as a player can, but never read the dice.

import { advanceFormation, enemyPosition } from '../sim/formation';
import { FIELD, PLAYER_Y, SHIP_SIZE } from '../content/dimensions';
import { paceOf } from '../content/paces';
import type { ClassicState } from '../sim/classic-state';
import { NO_COMMAND, type AttackersCommand } from '../sim/ship';
import { createDice, pick, roll } from '@/engine/sim/dice';
import type { Controller } from '@/engine/sim/game';
import { seconds } from '@/engine/sim/ticks';
import { minBy, type Point } from '@/engine/sim/vector';
import { createReactionDelay, takingTurns, type BotSkill } from '@/engine/sim/bot-skill';

type Observation = Pick<
  ClassicState,
  'ruleset' | 'course' | 'batch' | 'player' | 'formation' | 'enemies' | 'shot' | 'enemyShot'
>;

const DODGE_MARGIN = 5;
/** A target counts this much nearer for each row lower, and for being in an outer column, which sets off the drops. */
const TARGET_WEIGHTS = { row: 7, flank: 22 };

/** Where each enemy will be when a shot fired now gets to its row. */
function predictTargets(seen: Observation): (Point & { worth: number })[] {
  const pace = paceOf(seen);
  const formation = { ...seen.formation };
  const columns = seen.enemies.map(({ column }) => column);
  const flanks = [Math.min(...columns), Math.max(...columns)];
  const lowest = seen.enemies.filter(
    (enemy) => !seen.enemies.some((other) => other.column === enemy.column && other.row > enemy.row),
  );
  let y = PLAYER_Y;
  return lowest
    .toSorted((a, b) => b.row - a.row)
    .map((enemy) => {
      for (; y < enemyPosition(formation, enemy).y - SHIP_SIZE.height / 2; y += pace.shotSpeed)
        advanceFormation(formation, seen.enemies, pace);
      return {
        ...enemyPosition(formation, enemy),
        worth: enemy.row * TARGET_WEIGHTS.row + (flanks.includes(enemy.column) ? TARGET_WEIGHTS.flank : 0),
      };
    });
}

/** Returns `wanted`, or the nearest x that keeps the ship clear of the enemy shot. */
function avoidEnemyShot(seen: Observation, wanted: number): number {
  const { enemyShot: shot, player } = seen;
  if (!shot || shot.y < PLAYER_Y - SHIP_SIZE.height) return wanted;
  const pace = paceOf(seen);
  const clearance = SHIP_SIZE.width / 2 + DODGE_MARGIN;
  const ticksLeft = (shot.y - PLAYER_Y - SHIP_SIZE.height / 2) / pace.enemyShotSpeed(seen.batch);
  if (ticksLeft > (2 * clearance) / pace.playerSpeed + 2) return wanted;
  const side =
    shot.x < 2 * clearance ? 1 : shot.x > FIELD.width - 2 * clearance ? -1 : Math.sign(player.x - shot.x) || 1;
  const nearSide = Math.abs(player.x - shot.x) >= clearance ? Math.sign(player.x - shot.x) : side;
  return nearSide > 0 ? Math.max(wanted, shot.x + clearance) : Math.min(wanted, shot.x - clearance);
}

function expert(seen: Observation): AttackersCommand {
  const { x } = seen.player;
  const targets = predictTargets(seen);
  const target = minBy(targets, (one) => Math.abs(one.x - x) - one.worth);
  const shoot = targets.some((one) => Math.abs(one.x - x) <= SHIP_SIZE.width / 2 - 3);
  return { move: 0, to: Math.round(avoidEnemyShot(seen, target?.x ?? x)), shoot };
}

/** The novice chases a random enemy's present position, with a reaction delay, and holds fire down. */
function createNovice(seed: number): (seen: Observation) => AttackersCommand {
  const dice = createDice(seed);
  const delayed = createReactionDelay(NO_COMMAND);
  let [wanted, ticks] = [FIELD.width / 2, 0];
  return (seen) => {
    if (ticks++ % seconds(1) === 0)
      wanted = enemyPosition(seen.formation, pick(dice, seen.enemies)).x + roll(dice, -8, 8);
    return delayed({ move: 0, to: Math.round(avoidEnemyShot(seen, wanted)), shoot: true });
  };
}

export function classicBot(
  skill: Exclude<BotSkill, 'idle' | 'circler'>,
  seed: number,
): Controller<ClassicState, AttackersCommand> {
  if (skill === 'average') return takingTurns((one) => classicBot(one, seed));
  return skill === 'novice' ? createNovice(seed) : expert;
}

// Star Attackers shows everything but its dice, and the march keeps a beat that a player learns.

import { march, placeOf } from '../cabinets/attackers/rules/formation';
import {
  FIELD,
  paceOf,
  PLAYER_Y,
  SHIP,
  type AttackersCommand,
  type AttackersState,
} from '../cabinets/attackers/rules/state';
import { createDice, pick, roll } from '../core/dice';
import type { Player } from '../core/game';
import { seconds } from '../core/time';
import { leastBy, type Point } from '../core/vector';
import { delayed } from './hands';
import type { Skill } from './skills';

type Seen = Pick<AttackersState, 'course' | 'batch' | 'player' | 'formation' | 'enemies' | 'shot' | 'enemyShot'>;

const STILL: AttackersCommand = { move: 0, to: null, shoot: false };
const BERTH = 5;
/** In choosing a mark, a row lower counts as this much nearer, and so does a flank, which is what brings the next drop. */
const WORTH = { row: 7, flank: 22 };

/** Where each enemy will be when a shot fired now gets to its row. */
function marks(seen: Seen): (Point & { worth: number })[] {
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
      for (; y < placeOf(formation, enemy).y - SHIP.height / 2; y += pace.shot) march(formation, seen.enemies, pace);
      return {
        ...placeOf(formation, enemy),
        worth: enemy.row * WORTH.row + (flanks.includes(enemy.column) ? WORTH.flank : 0),
      };
    });
}

/** The wanted place, unless getting or staying there would meet their shot. */
function safely(seen: Seen, wanted: number): number {
  const { enemyShot: shot, player } = seen;
  if (!shot || shot.y < PLAYER_Y - SHIP.height) return wanted;
  const pace = paceOf(seen);
  const clearance = SHIP.width / 2 + BERTH;
  const ticksLeft = (shot.y - PLAYER_Y - SHIP.height / 2) / pace.enemyShot(seen.batch);
  if (ticksLeft > (2 * clearance) / pace.player + 2) return wanted;
  const side =
    shot.x < 2 * clearance ? 1 : shot.x > FIELD.width - 2 * clearance ? -1 : Math.sign(player.x - shot.x) || 1;
  const nearSide = Math.abs(player.x - shot.x) >= clearance ? Math.sign(player.x - shot.x) : side;
  return nearSide > 0 ? Math.max(wanted, shot.x + clearance) : Math.min(wanted, shot.x - clearance);
}

function expert(seen: Seen): AttackersCommand {
  const { x } = seen.player;
  const ahead = marks(seen);
  const mark = leastBy(ahead, (one) => Math.abs(one.x - x) - one.worth);
  const shoot = ahead.some((one) => Math.abs(one.x - x) <= SHIP.width / 2 - 3);
  return { move: 0, to: Math.round(safely(seen, mark?.x ?? x)), shoot };
}

/** Goes late to where some enemy is now, and holds the trigger down. */
function novice(seed: number): (seen: Seen) => AttackersCommand {
  const dice = createDice(seed);
  const late = delayed(STILL);
  let [wanted, ticks] = [FIELD.width / 2, 0];
  return (seen) => {
    if (ticks++ % seconds(1) === 0) wanted = placeOf(seen.formation, pick(dice, seen.enemies)).x + roll(dice, -8, 8);
    return late({ move: 0, to: Math.round(safely(seen, wanted)), shoot: true });
  };
}

export function attackersBot(skill: Skill, seed: number): Player<AttackersState, AttackersCommand> {
  if (skill === 'idle') return () => STILL;
  if (skill === 'circler') return ({ tick }) => ({ ...STILL, move: Math.floor(tick / seconds(2)) % 2 === 0 ? 1 : -1 });
  return skill === 'novice' ? novice(seed) : expert;
}

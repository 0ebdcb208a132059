// Fire that the ladder's rules bring on. Each charge shows the lines of its shots, and then fires along them.

import { TURN } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { offset, type Point } from '@/engine/sim/vector';
import type { Gun } from '@/space/sim/rules';
import { createMarker, type Marker } from '@/space/sim/scene';
import { addShot, emitFireEvent, type Aim } from '@/space/sim/shots';
import type { RungRules } from '../../content/rungs';
import type { ArcadeState, TickContext } from '../state';
import { rungRuleOf } from './active-rules';
import type { Charge } from './state';

/** A ring's lines are short, so that they show where its gaps will be and hide nothing else. */
const SPOKE_METRES = 110;
const NO_SHIP = { id: 0, kind: 'raider' } as const;

interface Volley {
  gun: Gun;
  aims: Aim[];
  lineMetres: number;
}

/** A ring starts at the charge, and parallel lines are centred on it. */
function volleyOf(charge: Charge, numbers: RungRules[Charge['rule']]): Volley {
  const { x, y, direction } = charge;
  const { damage, speed, range } = numbers;
  const gun: Gun = { damage, speed, range, shotRadius: 6, reloadSeconds: 0, fan: 1, spread: 0 };
  if ('bolts' in numbers) {
    const { bolts } = numbers;
    const aims = Array.from({ length: bolts }, (_, index) => ({ x, y, direction: direction + (TURN * index) / bolts }));
    return { gun, aims, lineMetres: SPOKE_METRES };
  }
  const { lines, apartMetres } = numbers;
  const battery = offset(charge, direction, -range / 2);
  const aims = Array.from({ length: lines }, (_, index) => ({
    ...offset(battery, direction + TURN / 4, (index - (lines - 1) / 2) * apartMetres),
    direction,
  }));
  return { gun: { ...gun, kind: 'lance' }, aims, lineMetres: range };
}

export function setCharge(
  { run, flight, events }: TickContext,
  rule: Charge['rule'],
  at: Point,
  direction: number,
): void {
  const { x, y } = at;
  run.ladder?.charges.push({ x, y, rule, direction, ageTicks: 0 });
  flight.events.push({ type: 'signal', x, y });
  events.push({ type: 'rungActed', rule, x, y });
}

/** Returns whether the charge is still to go off. */
function updateCharge({ run, flight }: TickContext, charge: Charge): boolean {
  const numbers = rungRuleOf(run, charge.rule);
  if (!numbers) return false;
  if (++charge.ageTicks < seconds(numbers.tellSeconds)) return true;
  const { gun, aims } = volleyOf(charge, numbers);
  for (const aim of aims) addShot(flight, NO_SHIP, gun, aim).shown = true;
  emitFireEvent(flight, NO_SHIP, gun, charge);
  return false;
}

/** A charge that is left when its wave is won never goes off. */
export function updateCharges(context: TickContext): void {
  const { ladder, stage } = context.run;
  if (ladder?.charges.length)
    ladder.charges = ladder.charges.filter((charge) => stage === 'fight' && updateCharge(context, charge));
}

export function chargeMarks(run: ArcadeState): Marker[] {
  return (run.ladder?.charges ?? []).flatMap((charge) => {
    const numbers = rungRuleOf(run, charge.rule);
    if (!numbers) return [];
    const { gun, aims, lineMetres } = volleyOf(charge, numbers);
    const line = { share: charge.ageTicks / seconds(numbers.tellSeconds), metres: lineMetres };
    return aims.map((aim) => createMarker('line', aim, gun.shotRadius, { ...line, direction: aim.direction }));
  });
}

// The rungs' rules that act in flight. No Second Chances is in hand-orders.ts, and Short Repairs in depot.ts.

import { roll } from '@/engine/sim/dice';
import { TURN } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { bearing, offset, type Point } from '@/engine/sim/vector';
import { flagshipOf } from '@/space/sim/flagship/core';
import { isSwarmer, raiderHull } from '@/space/sim/flight-context';
import { MINE_RADIUS } from '@/space/sim/mines';
import { addRock, emitArrival } from '@/space/sim/spawn';
import { isRaider } from '@/space/sim/body-kinds';
import type { Pickup } from '@/space/sim/state';
import type { RungName, RungRules } from '../../content/rungs';
import { arrivalPoint, spawnSquad } from '../squads';
import type { ArcadeState, QueuedSquad, TickContext, WaveName } from '../state';
import { isTaskOver } from '../waves';
import { setCharge } from './charges';

/** Each piece of salvage looks for a thief only once in this many ticks, since hundreds may be lying about. */
const THEFT_CHECK_TICKS = 6;
/** A flagship's charge lies this far off its side, clear of its plates. */
const CHARGE_GAP_METRES = 70;

type FlightRule<Name extends RungName> = (context: TickContext, numbers: RungRules[Name]) => void;

function isFighting(run: ArcadeState, wave: WaveName): boolean {
  return run.stage === 'fight' && run.wave === wave;
}

function announce({ events }: TickContext, rule: RungName, { x, y }: Point): void {
  events.push({ type: 'rungActed', rule, x, y });
}

function sendFromAstern(context: TickContext, rule: RungName, squad: Omit<QueuedSquad, 'formation'>): void {
  const { player } = context.run.flight;
  spawnSquad(context.flight, { ...squad, formation: 'pack' }, player.heading + TURN / 2);
  announce(context, rule, player);
}

export const FLIGHT_RULES: { readonly [Name in RungName]?: FlightRule<Name> } = {
  partingShots(context) {
    const { run, flight } = context;
    if (run.stage !== 'fight') return;
    for (const event of flight.events)
      if (event.type === 'kill' && isRaider(event.target) && event.target.trick)
        setCharge(context, 'partingShots', event, bearing(event, run.flight.player));
  },

  backstab(context, { raiders, everySquads }) {
    const { run } = context;
    const justSent = run.squadsSent > 0 && run.squadTicks === 1;
    if (isFighting(run, 'assault') && justSent && run.squadsSent % everySquads === 0)
      sendFromAstern(context, 'backstab', { raiders: [...raiders], tricks: [] });
  },

  pilferers(context, { afterSeconds, reachMetres }) {
    const { state, grid, rules } = context.flight;
    const isStolen = ({ id, item, homing, ageTicks, x, y }: Pickup): boolean =>
      (state.tick + id) % THEFT_CHECK_TICKS === 0 &&
      item === 'salvage' &&
      !homing &&
      ageTicks >= seconds(afterSeconds) &&
      grid.near(x, y, reachMetres).some((body) => isRaider(body) && body.hull > 0 && isSwarmer(rules, body));
    const stolen = state.pickups.filter(isStolen);
    if (stolen.length > 0) state.pickups = state.pickups.filter((pickup) => !stolen.includes(pickup));
    for (const pickup of stolen) announce(context, 'pilferers', pickup);
  },

  minefields(context, { mines, metres }) {
    const { run, flight } = context;
    if (run.stage !== 'lull' || run.stageTicks !== 1) return;
    const { player } = run.flight;
    // The ship's nose points between two mines.
    for (let index = 0; index < mines; index++) {
      const at = arrivalPoint(flight, player.heading + (TURN * (index + 0.5)) / mines, metres);
      emitArrival(flight, addRock(run.flight, { ...at, kind: 'mine', radius: MINE_RADIUS }));
    }
    announce(context, 'minefields', player);
  },

  hunters(context, { model, trick, firstSeconds, everySeconds }) {
    const { run } = context;
    const due = run.stageTicks % seconds(everySeconds) === seconds(firstSeconds);
    if (due && isFighting(run, 'task') && !isTaskOver(run))
      sendFromAstern(context, 'hunters', { raiders: [model], tricks: [trick] });
  },

  longGuns(context, { everySeconds, tellSeconds }) {
    const { run } = context;
    if (!isFighting(run, 'assault') || run.stageTicks % seconds(everySeconds) !== 0) return;
    const { player, dice } = run.flight;
    const ahead = { x: player.x + player.vx * tellSeconds, y: player.y + player.vy * tellSeconds };
    // From abeam, so that the lines lie across the ship's path.
    setCharge(context, 'longGuns', ahead, player.heading + (roll(dice) < 0.5 ? TURN / 4 : -TURN / 4));
  },

  honourGuard(context, { raiders }) {
    if (context.flight.events.some(({ type }) => type === 'enraged'))
      sendFromAstern(context, 'honourGuard', { raiders: [...raiders], tricks: [] });
  },

  /** It waits for a gap between attacks, so that its lines never begin under another tell. */
  lastStand(context, { everySeconds }) {
    const { ladder, flight } = context.run;
    const { duel, player } = flight;
    const flagship = flagshipOf(flight);
    if (!ladder || !duel || !flagship || flagship.fuse) return;
    if (duel.phase + 1 !== raiderHull(context.flight.rules, flagship.model).phases?.length) return;
    if (ladder.reloadTicks > 0) ladder.reloadTicks--;
    if (ladder.reloadTicks > 0 || duel.attack) return;
    ladder.reloadTicks = seconds(everySeconds);
    const abeam = bearing(flagship, player) + (flagship.flank * TURN) / 4;
    const at = offset(flagship, abeam, flagship.radius + CHARGE_GAP_METRES);
    setCharge(context, 'lastStand', at, bearing(at, player));
  },
};

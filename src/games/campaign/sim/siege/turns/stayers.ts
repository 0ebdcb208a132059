// The turns in which a craft takes up a place, and works on the lamp from there. Each keeps its clock in `trickTicks`.

import { TURN } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, offset, SPIRAL_RADIANS, sweep, vectorBetween } from '@/engine/sim/vector';
import { applyDamage } from '@/space/sim/damage';
import type { Gun } from '@/space/sim/rules';
import { createMarker } from '@/space/sim/scene';
import { addShot, emitFireEvent } from '@/space/sim/shots';
import { isRaider } from '@/space/sim/body-kinds';
import { FLEEING, shipsOf, type FlightState, type Raider } from '@/space/sim/state';
import { warpIn } from '@/space/sim/warps';
import { circleAround } from '../../guide/guide-step';
import { enginesOf, sending, strikeLamp, type Turn, type TurnContext } from './turn';

export const MOLE = { standOffMetres: 70, drillTicks: seconds(5), biteTicks: seconds(1), share: 0.015, guard: 0.95 };
const LEECH = { metres: 330, turnRate: 0.22, restTicks: seconds(3), tellTicks: seconds(1.6), halfWidth: 16 };
const ARC = { share: 0.035, damage: 60, reachMetres: 430 };
export const LONG_GUN = { restTicks: seconds(4.5), tellTicks: seconds(3.5), share: 0.02 };
const SLUG: Gun = {
  kind: 'rail',
  damage: 30,
  pierce: 99,
  speed: 1500,
  range: 900,
  shotRadius: 8,
  reloadSeconds: 0,
  fan: 1,
  spread: 0,
};
export const PARASOL = { metres: 330, shadeMetres: 290, guard: 0.7, flareShare: 0.8 };

function holdStill(raider: Raider, heading: number): void {
  Object.assign(raider, { vx: 0, vy: 0, heading, turn: 0, thrust: 0 });
}

export const isSurfaced = (mole: Raider): boolean => mole.trickTicks > 0;

/** Dustfall: a mole runs under the dust, where fire hardly reaches it, and comes up at the lamp to drill. */
export const moles: Turn = {
  ...sending('mole'),
  guard(flight) {
    for (const mole of enginesOf(flight, 'mole')) mole.guard = isSurfaced(mole) ? 0 : MOLE.guard;
  },
  step(context) {
    const { flight, lamp, events } = context;
    const metres = lamp.radius + MOLE.standOffMetres;
    for (const mole of enginesOf(flight.state, 'mole')) {
      if (mole.preyId !== FLEEING) Object.assign(mole, { preyId: FLEEING, aim: bearing(lamp, mole) });
      mole.post = offset(lamp, mole.aim, metres);
      if (!isSurfaced(mole) && distance(mole, mole.post) > MOLE.standOffMetres) continue;
      if (!isSurfaced(mole)) events.push({ type: 'siege', kind: 'surfaced', x: mole.x, y: mole.y });
      holdStill(mole, bearing(mole, lamp));
      if (++mole.trickTicks % MOLE.biteTicks === 0)
        strikeLamp(context, offset(lamp, bearing(lamp, mole), lamp.radius), MOLE.share);
      if (mole.trickTicks >= MOLE.drillTicks) Object.assign(mole, { trickTicks: 0, aim: mole.aim + SPIRAL_RADIANS });
    }
  },
};

/** Leeches work in twos. One whose partner is lost waits for the next that comes. */
function leechPairs(flight: FlightState): [Raider, Raider][] {
  const leeches = enginesOf(flight, 'leech');
  return leeches.flatMap((first, index): [Raider, Raider][] => {
    const second = leeches[index + 1];
    return index % 2 === 0 && second ? [[first, second]] : [];
  });
}

function strikeArc(context: TurnContext, from: Raider, to: Raider): void {
  const { flight, lamp, events } = context;
  const [bolt, path] = [circleAround(from, LEECH.halfWidth), vectorBetween(from, to)];
  events.push({ type: 'siege', kind: 'arced', x: from.x, y: from.y, to: { x: to.x, y: to.y } });
  for (const ship of shipsOf(flight.state)) {
    if (ship === from || ship === to || sweep(bolt, path, ship) > 1) continue;
    if (ship === lamp) strikeLamp(context, lamp, ARC.share);
    else applyDamage(flight, ship, { damage: ARC.damage, cause: 'lightning' });
  }
}

/** Stormglass: two leeches take opposite sides, stop, flicker, and arc through the lamp and anyone between them. */
export const leeches: Turn = {
  threats: (flight) => leechPairs(flight).flat(),
  send({ flight, plan }, from) {
    warpIn(flight, 'leech', from);
    if (enginesOf(flight.state, 'leech').length % 2 === 0)
      warpIn(flight, 'leech', offset(from, bearing(plan.centre, from) + TURN / 4, 90));
  },
  marks: (flight) =>
    leechPairs(flight)
      .filter(([first]) => first.trickTicks > LEECH.restTicks)
      .map(([first, second]) =>
        createMarker('lunge', first, LEECH.halfWidth, {
          share: (first.trickTicks - LEECH.restTicks) / LEECH.tellTicks,
          direction: bearing(first, second),
          metres: distance(first, second),
        }),
      ),
  step(context) {
    const { flight, lamp, battle } = context;
    enginesOf(flight.state, 'leech').forEach((leech, index) => {
      const place = battle.ticks * TICK_SECONDS * LEECH.turnRate + (index * TURN) / 2 + Math.floor(index / 2);
      Object.assign(leech, { preyId: FLEEING, post: offset(lamp, place, LEECH.metres) });
    });
    for (const [first, second] of leechPairs(flight.state)) {
      const near = Math.max(distance(first, lamp), distance(second, lamp)) < ARC.reachMetres;
      second.trickTicks = 0;
      first.trickTicks = near || first.trickTicks > LEECH.restTicks ? first.trickTicks + 1 : 0;
      if (first.trickTicks <= LEECH.restTicks) continue;
      holdStill(first, bearing(first, second));
      holdStill(second, bearing(second, first));
      if (first.trickTicks < LEECH.restTicks + LEECH.tellTicks) continue;
      first.trickTicks = 0;
      strikeArc(context, first, second);
    }
  },
};

/** Obsidian: a gun parks beyond the platforms' reach. Its slug stops on whatever is in its line, and breaks a rock. */
export const longGuns: Turn = {
  ...sending('longGun'),
  marks: (flight) =>
    enginesOf(flight, 'longGun')
      .filter(({ trickTicks }) => trickTicks > LONG_GUN.restTicks)
      .map((gun) =>
        createMarker('line', offset(gun, gun.heading, gun.radius + SLUG.shotRadius + 1), SLUG.shotRadius, {
          share: (gun.trickTicks - LONG_GUN.restTicks) / LONG_GUN.tellTicks,
          direction: gun.heading,
          metres: SLUG.range,
        }),
      ),
  step(context) {
    const { flight, lamp } = context;
    const guns = enginesOf(flight.state, 'longGun');
    for (const gun of guns) {
      holdStill(gun, bearing(gun, lamp));
      if (++gun.trickTicks < LONG_GUN.restTicks + LONG_GUN.tellTicks) continue;
      gun.trickTicks = 0;
      const aim = { ...offset(gun, gun.heading, gun.radius), direction: gun.heading };
      addShot(flight, gun, SLUG, aim).shown = true;
      emitFireEvent(flight, gun, SLUG, aim);
    }
    const hits = flight.events.filter(
      (event) => event.type === 'hit' && event.target === lamp && guns.some(({ id }) => id === event.byId),
    );
    for (const hit of hits) strikeLamp(context, hit, LONG_GUN.share);
  },
};

const isShadedBy = (parasol: Raider, raider: Raider): boolean =>
  raider.model !== parasol.model && distance(parasol, raider) < PARASOL.shadeMetres;

/** Cinder: a parasol shields the raiders under it from fire, and from the flare, which all but destroys any other. */
export const parasols: Turn = {
  ...sending('parasol'),
  guard(flight) {
    for (const parasol of enginesOf(flight, 'parasol'))
      for (const raider of flight.raiders)
        if (isShadedBy(parasol, raider)) raider.guard = Math.max(raider.guard, PARASOL.guard);
  },
  step({ flight, lamp }) {
    const shades = enginesOf(flight.state, 'parasol');
    for (const parasol of shades) {
      const post = offset(lamp, bearing(lamp, parasol) + 0.2 * parasol.flank, PARASOL.metres);
      Object.assign(parasol, { preyId: FLEEING, post });
    }
    const burnt = flight.events.flatMap((event) =>
      event.type === 'hit' && event.cause === 'flare' && isRaider(event.target) ? event.target : [],
    );
    for (const raider of burnt)
      if (raider.model !== 'parasol' && !shades.some((parasol) => isShadedBy(parasol, raider)))
        applyDamage(flight, raider, { damage: raider.maxHull * PARASOL.flareShare, cause: 'flare' });
  },
};

// How long a route takes under its world's law, for whoever chooses where to build.

import { TICKS_PER_SECOND } from '@/engine/sim/ticks';
import { vectorBetween, type Point } from '@/engine/sim/vector';
import { ICE } from '../../content/laws';
import { CREEPS } from '../../content/units';
import { SQUARE_SIZE, squareAt } from '../grid';
import { groundAt, type TowersMap } from '../map';
import { crashesOn, paceOn } from './footing';

const CRASH_IN_SQUARES = ((ICE.crashTicks / TICKS_PER_SECOND) * CREEPS.grunt.speed) / SQUARE_SIZE;

/** A grunt's time on each square of a route, where plain ground takes 1. */
export function timesAlong(map: TowersMap, route: readonly Point[]): number[] {
  return route.map((at, index) => {
    const ground = groundAt(map, squareAt(at));
    const headingIn = vectorBetween(route[index - 1] ?? at, at);
    const headingOut = vectorBetween(at, route[index + 1] ?? at);
    const walking = (1 / paceOn(ground, headingIn) + 1 / paceOn(ground, headingOut)) / 2;
    return crashesOn(ground, headingIn, headingOut) ? walking + CRASH_IN_SQUARES : walking;
  });
}

// What many scripts do alike.

import { clamp } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, type Circle, type Point } from '@/engine/sim/vector';
import { speedOf } from '@/space/sim/motion';
import { addRaider, emitArrival } from '@/space/sim/spawn';
import type { Raider } from '@/space/sim/state';
import type { CampaignState, TickContext } from '../state';
import { approachPoints, patrolsOf, sendSquad } from '../world/squads';
import type { Cue, ScriptContext, Words } from './script';

type Context = Pick<ScriptContext<unknown>, 'campaign' | 'encounter'>;

const STILL_SPEED = 45;

export function cueAt<W extends Words>({ x, y }: Point, radius: number, rest: Omit<Cue<W>, keyof Circle>): Cue<W> {
  return { x, y, radius, ...rest };
}

export function isShipIn({ flight }: CampaignState, circle: Circle): boolean {
  return distance(flight.player, circle) <= circle.radius;
}

export function isShipStillIn(campaign: CampaignState, circle: Circle): boolean {
  return isShipIn(campaign, circle) && speedOf(campaign.flight.player) < STILL_SPEED;
}

/** A share that fills in `fullSeconds` while something holds, and drains as fast while it does not. */
export function fillWhile(share: number, holds: boolean, fullSeconds: number): number {
  return clamp(share + ((holds ? 1 : -1) * TICK_SECONDS) / fullSeconds, 0, 1);
}

/** The live raiders that the encounter has brought. */
export function ownRaiders({ campaign, encounter }: Context): Raider[] {
  return campaign.flight.raiders.filter(({ id, hull }) => id >= encounter.firstId && hull > 0);
}

export function isFightOver(context: Context): boolean {
  return ownRaiders(context).length + context.campaign.flight.warps.length === 0;
}

export function liveRaider({ flight }: CampaignState, raiderId: number): Raider | undefined {
  return flight.raiders.find(({ id, hull }) => id === raiderId && hull > 0);
}

/** Adds a raider at once, with no warp, and sets it on the player. `leeway` thins its hull. */
export function spawnRaider({ flight }: TickContext, model: string, at: Point, leeway = 1): Raider {
  const raider = addRaider(flight, model, at);
  raider.hull = raider.maxHull = Math.ceil(raider.maxHull / leeway);
  raider.preyId = flight.state.player.id;
  emitArrival(flight, raider);
  return raider;
}

/** Warps in one of the world's patrols, by its row, toward a point. */
export function sendPatrol(context: TickContext, row: number, toward: Point): void {
  const [side] = approachPoints(context, toward);
  const squad = patrolsOf(context.campaign)[row];
  if (side && squad) sendSquad(context, squad, side, bearing(side, toward));
}

/** A cue on a raider or a rock that is to be shot. */
export function shootCue<W extends Words>(target: Circle & { id: number }, words: W['cue']): Cue<W> {
  return cueAt(target, target.radius, { deed: 'shoot', words, targetId: target.id });
}

// Each world's ring race: two laps round its station, flown in the open, where raiders may join in.

import type { Level } from '@/engine/sim/game';
import { TURN } from '@/engine/sim/maths';
import { memoised } from '@/engine/sim/memoise';
import { distance, gap, offset, ORIGIN, spiral } from '@/engine/sim/vector';
import { entrantsAt } from '@/space/content/rivals';
import { lineUpRacers, ringRaceFeature } from '@/space/sim/features/ring-race';
import type { FlightConfig } from '@/space/sim/flight-context';
import { countdownAt, placeInRace, ringsAhead, type Race, type RaceScene, type Ring } from '@/space/sim/race-state';
import { tuningOf } from '../../content/rulesets';
import { accept, type Deal } from '../command';
import { payFactorOf, flightWithRules } from '../flight-rules';
import { isOnLocalJob, worldRecordOf, type TickContext, type CampaignEvent, type CampaignState } from '../state';
import { originalMap, originalRocks } from './map';

const CIRCUIT = { rings: 13, metres: 930, weaveMetres: 120, ringRadius: 92 };
/** The start ring, the room round it for the grid, and its place as a share of a turn. */
const START = { radius: 135, gridMetres: 70, turn: -0.17 };
const FIRST_WIN_PRIZE = 150;
/** A racer takes less damage, because scraping at turbo is part of racing and a wreck costs a tow. */
const RACE_DAMAGE_FACTOR = 0.4;
/** A pilot this far from their next ring has left the race. */
const LEAVING_METRES = 1500;
const NUDGE_METRES = 25;

/** Nudges each ring clear of rocks and hazards. It reads the original map, so that no layer moves a circuit. */
function layCircuit(world: number): Ring[] {
  const fixed = [...originalMap(world).dangers, ...originalRocks(world).filter(({ kind }) => kind !== 'debris')];
  const lap = Array.from({ length: CIRCUIT.rings }, (_, index) => {
    const angle = (START.turn + index / CIRCUIT.rings) * TURN;
    const radius = index === 0 ? START.radius : CIRCUIT.ringRadius;
    const room = index === 0 ? radius + START.gridMetres : radius;
    const wanted = offset(ORIGIN, angle, CIRCUIT.metres + (index % 2 === 0 ? 0 : CIRCUIT.weaveMetres));
    for (let tries = 0; ; tries++) {
      const { x, y } = spiral(wanted, tries, Math.sqrt(tries) * NUDGE_METRES);
      if (fixed.every((other) => gap({ x, y, radius: room }, other) > 0))
        return { x, y, radius, direction: angle + TURN / 4 };
    }
  });
  return [...lap, ...lap, ...lap.slice(0, 1)];
}

export const circuitOf = memoised(layCircuit);

function metresToStart({ world, flight }: CampaignState): number {
  const [start] = circuitOf(world);
  return start ? gap(start, flight.player) : Infinity;
}

/** What the scene shows: the race, or only its course while the start is in sight. */
export function racingOf(campaign: CampaignState): RaceScene | undefined {
  const { race } = campaign.visit;
  return race || metresToStart(campaign) < LEAVING_METRES / 3 ? { rings: circuitOf(campaign.world), race } : undefined;
}

export function startRace(campaign: CampaignState, level: Level): void {
  const { visit, world } = campaign;
  const [start] = circuitOf(world);
  visit.course = null;
  if (start) visit.race = lineUpRacers(flightWithRules(campaign), start, entrantsAt(level, tuningOf(campaign)));
}

/** The deal that starts a free race, if the ship is at the start ring. */
export function enterRace(campaign: CampaignState): Deal | undefined {
  if (campaign.visit.race || isOnLocalJob(campaign) || metresToStart(campaign) > 0) return undefined;
  return accept(0, () => startRace(campaign, 'normal'));
}

/** Racers are held on the grid through the countdown. */
export function isHeldOnGrid({ visit: { race }, flight }: CampaignState): boolean {
  return race !== null && flight.tick < race.startTick;
}

export function withRaceFeature(campaign: CampaignState, config: FlightConfig): FlightConfig {
  const { race } = campaign.visit;
  // A wrecked ship is towed, so the race must not respawn it.
  if (!race || campaign.flight.player.hull <= 0) return config;
  const feature = ringRaceFeature({ rings: circuitOf(campaign.world) }, race);
  return {
    rules: { ...config.rules, peril: config.rules.peril * RACE_DAMAGE_FACTOR },
    features: [...config.features, feature],
  };
}

/** The first win in a world pays. */
function finishRace({ campaign, events }: TickContext, race: Race): void {
  const { flight, world } = campaign;
  const place = placeInRace(flight, race, circuitOf(world));
  const record = worldRecordOf(campaign);
  const prize = place === 1 && !record.raceWon ? Math.round(FIRST_WIN_PRIZE * payFactorOf(world)) : 0;
  record.raceWon ||= place === 1;
  flight.kit.salvage += prize;
  events.push({ type: 'raced', place, salvage: prize });
}

export function endRace({ flight, visit }: CampaignState, events: CampaignEvent[]): void {
  for (const { kind, x, y } of flight.crafts) if (kind === 'rival') events.push({ type: 'departed', x, y });
  flight.crafts = flight.crafts.filter(({ kind }) => kind !== 'rival');
  visit.race = null;
}

export function stepRace(context: TickContext): void {
  const { campaign, events } = context;
  const { visit, flight } = campaign;
  const { race } = visit;
  if (!race) return;
  const left = countdownAt(race, flight.tick);
  if (left !== undefined) events.push({ type: 'count', left });
  const [next] = ringsAhead(racingOf(campaign));
  if (next && flight.player.hull > 0 && !visit.docked && distance(next, flight.player) < LEAVING_METRES) return;
  if (next) events.push({ type: 'notice', notice: 'raceAbandoned' });
  else finishRace(context, race);
  endRace(campaign, events);
}

// A late run in any of its stages, built directly instead of by playing.

import type { CardName } from '../content/cards';
import type { Outfit } from '@/space/content/outfit';
import { seconds } from '@/engine/sim/ticks';
import { offset } from '@/engine/sim/vector';
import { addRaider } from '@/space/sim/spawn';
import { rollStock } from '../sim/depot';
import { arcade } from '../sim/game';
import { arcadeFlightSetup, refitShip } from '../sim/flight-setup';
import { barSizeOf } from '../sim/salvage-bar';
import { GRADES, newTally, type ArcadeState, type WorldReport, type RunStage } from '../sim/state';

const ROUTE = [1, 2, 3, 5, 6, 7, 4, 8];
export const LATE_SCORE = 1_888_850;
const LONGEST_HAND: CardName[] = ['secondWind', 'featherweight', 'quartermaster'];
/** As a run takes them, about five a world: 25 cards in the end, with their ranks, and two evolutions. */
// prettier-ignore
const LATE_CARDS: CardName[] = [
  'hairTrigger', 'mostWanted', 'bulkheads', 'chainLightning', 'hairTrigger',
  'static', 'chainLightning', 'orbiters', 'leech', 'chainLightning',
  'thunderhead', 'ricochet', 'halo', 'hotStreak', 'orbiters',
  'halo', 'wideband', 'mortar', 'halo', 'corona',
  'heavyRounds', 'slipstream', 'mortar', 'graze', 'hairTrigger',
  'pennant', 'tailGunner', 'scrapShield', 'tailGunner', 'capacitors',
  'squall', 'echo', 'redline', 'bigBang', 'wingmen',
  'eyeOfTheStorm', 'ricochet', 'shrapnel', 'leech', 'wingmen',
];
export const LATE_OUTFIT: Outfit = {
  ship: 'gunship',
  fitted: ['scatter', 'missile', 'rail', 'cannon', 'autoloader', 'warheads', 'plating', 'evasive'],
  owned: { scatter: 3, missile: 4, rail: 5, cannon: 4, autoloader: 2, warheads: 1, plating: 3, evasive: 1 },
};

function sampleReport(world: number, index: number): WorldReport {
  const tally = { ...newTally(), ticks: seconds(242), kills: 128, longestStreak: 104, nearMisses: 36 };
  return { ...tally, world, damageTaken: 0, grade: GRADES[index % 3] ?? 'C', bonus: 15_000 };
}

/** As it would be after a hand for each card that is held. */
export function fillBarTo(run: ArcadeState, share: number): void {
  if (!run.bar) return;
  run.bar.hands = run.cards.length;
  run.bar.salvage = barSizeOf(run) * share;
}

/** A run in a stage of the last of its worlds so far. */
export function sampleRunAt(stage: RunStage, worlds: number): ArcadeState {
  const flown = ['tally', 'depot', 'route', 'finale', 'won'].includes(stage) ? worlds : worlds - 1;
  const run = arcade.create({ seed: 1, world: ROUTE[worlds - 1] });
  Object.assign(run, {
    stage,
    wave: 'flagship',
    score: LATE_SCORE,
    reports: ROUTE.slice(0, flown).map(sampleReport),
    outfit: structuredClone(LATE_OUTFIT),
    cards: LATE_CARDS.slice(0, 5 * worlds),
    hand: LONGEST_HAND,
    ways: [4, 6],
  });
  run.flight.tick = run.flight.arrivedTick = seconds(100);
  run.flight.kit.salvage = 1288;
  fillBarTo(run, 0.7);
  refitShip(run);
  run.stock = rollStock(run);
  return run;
}

/** A ship with a repair kit aboard and next to no hull, which a tough chaser is about to destroy. */
export function sampleRunBeforeLoss(): ArcadeState {
  const run = sampleRunAt('lull', 2);
  const { flight } = run;
  Object.assign(run, { cards: [], outfit: { ship: 'gunship', owned: { cannon: 1 }, fitted: ['cannon'] } });
  refitShip(run);
  Object.assign(flight.player, { hull: 1, shield: 0, calmTicks: 0, graceTicks: 0 });
  flight.kit.supplies.repair = 1;
  const world = { state: flight, rules: arcadeFlightSetup(run).rules };
  Object.assign(addRaider(world, 'chaser', offset(flight.player, 1, 60)), { hull: 1000, maxHull: 1000 });
  return run;
}

// An outlaw who burrows toward the loudest thing. With the ship hushed and a pile driver going, he comes up under iron.

import * as v from 'valibot';
import { amount, count, point, real } from '@/engine/save/common-schemas';
import { TURN } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, gap, minBy, offset, type Circle, type Point } from '@/engine/sim/vector';
import { applyDamage } from '@/space/sim/damage';
import { hullOf } from '@/space/sim/flight-context';
import { speedOf } from '@/space/sim/motion';
import { createProp, defineScript } from '../../discovery/script';
import type { Cue, Prop, ScriptContext, ScriptTick } from '../../discovery/script';
import { cueAt, fillWhile, liveRaider, shootCue } from '../../discovery/script-helpers';
import { damageFactorOf } from '../../flight-rules';
import { beginBout, boutFields, stepBout } from '../bouts';

export interface OldLugWords {
  line: 'notice' | 'woken' | 'heard' | 'clang' | 'wary' | 'warier';
  cue: 'knock' | 'driver' | 'getClear' | 'hush' | 'tiptoe' | 'shoot';
  option: never;
  outcome: 'beaten';
}

const DRIVERS = [0, 1, 2] as const;
const driverIndex = v.picklist(DRIVERS);
const StateSchema = v.object({
  ...boutFields,
  phase: v.picklist(['waiting', 'hunting', 'rising', 'fighting']),
  phaseTicks: count,
  lug: v.object({ ...point, heading: real }),
  /** Where he last heard the ship, how near it is to being heard again, and for how long he still prefers it. */
  heard: v.object(point),
  noise: amount,
  heardTicks: count,
  everHeard: v.boolean(),
  driver: driverIndex,
  driverTicks: count,
  /** How long he has circled the driver. */
  sniffTicks: count,
  broken: v.array(driverIndex),
  clod: v.object({ ...point, ticks: count }),
});
type State = v.InferOutput<typeof StateSchema>;
type Context = ScriptContext<State>;
type Tick = ScriptTick<State, OldLugWords>;

const DRIVER = { metres: 155, reachMetres: 90, ticks: seconds(14), beatTicks: 36 };
/** A short burst above this share of cruise goes unheard, so that dabs of a key are quiet. */
const NOISE = { cruiseShare: 0.5, seconds: 0.6, heardTicks: seconds(1) };
const BURROW = { speed: 105, speedPerBout: 15, diveMetres: 330, sniffMetres: 62, sniffSecondsPerBout: 3.2 };
const ERUPTION = { metres: 78, seconds: 1, damage: 20 };
const CLOD = { metres: 36, everyTicks: seconds(2.8), ticks: seconds(1.9), damage: 12 };
const STUN_TICKS = seconds(1.5);
const VIEW_METRES = 620;

const driverAt = (place: Point, driver: number): Point => offset(place, (TURN * driver) / 3 - 0.05, DRIVER.metres);
const eruptionAt = ({ x, y }: Point): Circle => ({ x, y, radius: ERUPTION.metres });
const clodOf = ({ clod }: State): Circle => ({ x: clod.x, y: clod.y, radius: CLOD.metres });
const riseTicks = ({ leeway }: Context): number => seconds(ERUPTION.seconds * leeway);
const isLured = ({ driverTicks, heardTicks }: State): boolean => driverTicks > 0 && heardTicks === 0;

function enter(state: State, phase: State['phase']): void {
  Object.assign(state, { phase, phaseTicks: 0, sniffTicks: 0 });
}

function nearestDriver({ state, place, campaign }: Context): State['driver'] {
  const whole = DRIVERS.filter((driver) => !state.broken.includes(driver));
  return minBy(whole, (driver) => distance(driverAt(place, driver), campaign.flight.player)) ?? 0;
}

function dive({ state, campaign, place }: Tick): void {
  const { player } = campaign.flight;
  const far = offset(player, bearing(player, place) + 0.6, BURROW.diveMetres);
  Object.assign(state, { lug: { ...far, heading: bearing(far, player) }, heard: { x: player.x, y: player.y } });
  enter(state, 'hunting');
}

function hurtWithin({ campaign, flight, leeway }: Tick, blast: Circle, damage: number): void {
  const { player } = campaign.flight;
  if (gap(blast, player) < 0)
    applyDamage(flight, player, { damage: (damage * damageFactorOf(campaign.world)) / leeway, cause: 'ram' });
}

function listen({ state, campaign, flight, say }: Tick): void {
  const { player } = campaign.flight;
  const loud = speedOf(player) > hullOf(flight.rules, player).cruise * NOISE.cruiseShare;
  state.noise = fillWhile(state.noise, loud, NOISE.seconds);
  state.heardTicks = state.noise === 1 ? NOISE.heardTicks : Math.max(0, state.heardTicks - 1);
  if (state.noise < 1) return;
  if (state.sniffTicks > 0 && !state.everHeard) say('heard');
  state.everHeard ||= state.sniffTicks > 0;
  Object.assign(state, { heard: { x: player.x, y: player.y }, sniffTicks: 0 });
}

/** Once bitten, he circles a driver before he trusts it, and throws clods where he guesses the ship to be. */
function hunt(context: Tick): void {
  const { state, campaign, place, leeway, effect } = context;
  const { lug, boutsWon } = state;
  const lure = isLured(state) ? driverAt(place, state.driver) : undefined;
  const sniffing = lure && state.sniffTicks < seconds(BURROW.sniffSecondsPerBout * boutsWon);
  const goal = sniffing ? offset(lure, bearing(lure, lug) + 0.6, BURROW.sniffMetres) : (lure ?? state.heard);
  const heading = bearing(lug, goal);
  const metres = ((BURROW.speed + BURROW.speedPerBout * boutsWon) / leeway) * TICK_SECONDS;
  state.lug = { ...offset(lug, heading, metres), heading };
  if (sniffing && distance(lug, lure) < 1.5 * BURROW.sniffMetres) state.sniffTicks++;
  if (sniffing && state.sniffTicks % CLOD.everyTicks === 1 && state.clod.ticks === 0) {
    state.clod = { x: campaign.flight.player.x, y: campaign.flight.player.y, ticks: CLOD.ticks };
    effect('clodThrown', lug);
  }
  if (distance(lug, goal) > 2 * metres) return;
  effect('groundSwells', lug);
  enter(state, 'rising');
}

function erupt(context: Tick): void {
  const { state, campaign, place, effect, say } = context;
  const driver = driverAt(place, state.driver);
  hurtWithin(context, eruptionAt(state.lug), ERUPTION.damage);
  effect('erupts', state.lug);
  if (state.driverTicks === 0 || distance(state.lug, driver) > BURROW.sniffMetres / 2) return dive(context);
  beginBout(context, 'oldLug', offset(driver, bearing(driver, place) + 1, 60));
  Object.assign(liveRaider(campaign, state.raiderId) ?? {}, { slowedTicks: STUN_TICKS });
  Object.assign(state, { broken: [...state.broken, state.driver], driverTicks: 0, noise: 0 });
  state.clod.ticks = 0;
  effect('clang', driver);
  if (state.boutsWon === 0) say('clang');
  enter(state, 'fighting');
}

function huntCue(context: Context): Cue<OldLugWords> {
  const { state, place, campaign } = context;
  const { player } = campaign.flight;
  if (state.driverTicks === 0)
    return cueAt(driverAt(place, nearestDriver(context)), DRIVER.reachMetres, { deed: 'use', words: 'driver' });
  const [driver, clod] = [driverAt(place, state.driver), clodOf(state)];
  if (state.clod.ticks > 0 && gap(clod, player) < 10) {
    const asides = [0.7, -0.7].map((turn) => offset(driver, bearing(driver, clod) + turn, DRIVER.metres + 10));
    const aside = minBy(asides, (one) => distance(one, place)) ?? place;
    return cueAt(aside, 24, { deed: 'creep', words: 'tiptoe' });
  }
  if (gap(eruptionAt(driver), player) < 20) return cueAt(place, 30, { deed: 'fly', words: 'getClear' });
  return cueAt(player, player.radius + 24, { deed: 'stop', words: 'hush' });
}

function hammers(place: Point, broken: readonly number[], running?: { driver: number; ticks: number }): Prop[] {
  return DRIVERS.map((driver) => {
    if (broken.includes(driver)) return createProp('bentDriver', driverAt(place, driver), 25);
    const ticks = driver === running?.driver ? running.ticks : 0;
    const direction = (ticks % DRIVER.beatTicks) / DRIVER.beatTicks;
    return createProp('hammer', driverAt(place, driver), 25, { share: ticks / DRIVER.ticks, direction, metres: 120 });
  });
}

const molehills = (place: Point, share: number): Prop => createProp('molehills', place, 420, { share });

export const oldLug = defineScript<State, OldLugWords>({
  state: StateSchema,
  rewards: { beaten: { salvage: 150, gun: 'auger', favour: 2 } },
  leashMetres: 400,
  fixtures: ({ place }) =>
    DRIVERS.map((driver) => ({ ...driverAt(place, driver), name: `driver${driver}`, model: 'pileDriver' })),
  scenery: ({ place, outcome }) => [molehills(place, Number(!outcome)), ...hammers(place, outcome ? DRIVERS : [])],

  begin({ place: { x, y }, say }) {
    say('notice');
    const hearing = { heard: { x, y }, noise: 0, heardTicks: 0, everHeard: false, sniffTicks: 0 };
    const drivers = { driver: DRIVERS[0], driverTicks: 0, broken: [] };
    const things = { lug: { x, y, heading: 0 }, clod: { x, y, ticks: 0 } };
    return { ...hearing, ...drivers, ...things, phase: 'waiting', phaseTicks: 0, raiderId: 0, boutsWon: 0 };
  },

  act(context) {
    const { state, say } = context;
    if (state.phase === 'waiting') {
      say('woken');
      dive(context);
    } else Object.assign(state, { driver: nearestDriver(context), driverTicks: DRIVER.ticks });
    return undefined;
  },

  run(context) {
    const { state, place, effect, say } = context;
    state.phaseTicks++;
    if (state.clod.ticks > 0 && --state.clod.ticks === 0) {
      hurtWithin(context, clodOf(state), CLOD.damage);
      effect('clodLands', state.clod);
    }
    if (state.driverTicks > 0 && --state.driverTicks % DRIVER.beatTicks === 0)
      effect('thump', driverAt(place, state.driver));
    if (state.phase === 'hunting' || state.phase === 'rising') listen(context);
    if (state.phase === 'hunting') hunt(context);
    else if (state.phase === 'rising' && state.phaseTicks >= riseTicks(context)) erupt(context);
    const bout = state.phase === 'fighting' && stepBout(context);
    if (bout === 'withdrawn') {
      say(state.boutsWon === 1 ? 'wary' : 'warier');
      dive(context);
    }
    return bout === 'beaten' ? bout : undefined;
  },

  show(context) {
    const { state, place, campaign } = context;
    const { phase, lug, clod } = state;
    const props = [
      molehills(place, Number(phase === 'waiting')),
      ...hammers(place, state.broken, { driver: state.driver, ticks: state.driverTicks }),
    ];
    if (phase === 'waiting') return { props, cue: cueAt(place, 80, { deed: 'hail', words: 'knock' }) };
    const raider = liveRaider(campaign, state.raiderId);
    if (raider) return { props, spanMetres: VIEW_METRES, cue: shootCue(raider, 'shoot') };
    const { player } = campaign.flight;
    const rising = phase === 'rising' ? state.phaseTicks / riseTicks(context) : 0;
    props.push(
      createProp('burrow', lug, 34, { direction: lug.heading, share: rising, metres: 130 }),
      createProp('engineNoise', player, player.radius, { share: state.noise }),
    );
    if (rising > 0) props.push(createProp('danger', lug, ERUPTION.metres, { share: rising, harmful: true }));
    if (clod.ticks > 0) {
      const flown = { share: 1 - clod.ticks / CLOD.ticks, direction: bearing(clod, lug), metres: distance(clod, lug) };
      props.push(createProp('clod', clod, CLOD.metres, flown));
    }
    return { props, spanMetres: VIEW_METRES, cue: huntCue(context) };
  },
});

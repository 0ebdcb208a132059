// Writes a run's log from the events of each tick.

import { seconds } from '@/engine/sim/ticks';
import { worldAt } from '@/space/content/worlds';
import type { FlightEvent } from '@/space/sim/events';
import { isFlagshipPart, isRaider } from '@/space/sim/body-kinds';
import type { DamageCause } from '@/space/sim/state';
import { isFlightFrozen, type ArcadeEvent, type ArcadeState, type TickContext } from '../state';
import { newWaveLog, type Deed, type RunLog, type WaveLog } from './state';

const FINGERPRINT_TICKS = seconds(1.5);
const FINGERPRINT_PRIME = 0x0100_0193;
/** Raiders are looked for this seldom, since none comes and goes unkilled in less. */
const SIGHTING_TICKS = seconds(0.5);

const DEED_BY_KILL: Partial<Record<DamageCause, Deed>> = {
  fall: 'buried',
  lightning: 'electrocuted',
  hole: 'swallowed',
};
const DEED_BY_EVENT: Partial<Record<ArcadeEvent['type'], Deed>> = {
  skipped: 'skips',
  rerolled: 'redeals',
  banished: 'redeals',
  bought: 'purchases',
};

function extendFingerprint(log: RunLog, { tick, withheld, flight: { player } }: ArcadeState): void {
  for (const part of [tick, withheld.length, Math.round(player.x * 100), Math.round(player.y * 100)])
    log.fingerprint = Math.imul(log.fingerprint ^ part, FINGERPRINT_PRIME);
  log.fingerprintTicks++;
}

function logSightings({ kills }: RunLog, { flight }: ArcadeState): void {
  for (const { model, trick } of flight.raiders) {
    kills[model] ??= 0;
    if (trick) kills[trick] ??= 0;
  }
}

function logEvent({ kills, deeds }: RunLog, event: FlightEvent): void {
  if (event.type === 'sling') deeds.slings++;
  if (event.type === 'wave' && event.kind === 'pulse') deeds.latestPulse = 0;
  if (event.type !== 'kill') return;
  const { target, cause } = event;
  if (target.kind === 'ice') deeds.iceBurst++;
  if (!isRaider(target)) return;
  // A raider that died by ramming was not shot down.
  const credit = cause === 'ram' ? 0 : 1;
  kills[target.model] = (kills[target.model] ?? 0) + credit;
  if (target.trick) kills[target.trick] = (kills[target.trick] ?? 0) + credit;
  const deed = DEED_BY_KILL[cause];
  if (deed) deeds[deed]++;
  if (cause === 'pulse' || cause === 'chain') deeds.bestPulse = Math.max(deeds.bestPulse, ++deeds.latestPulse);
}

function logWaveEvent(wave: WaveLog, event: FlightEvent): void {
  if (event.type === 'opened' && wave.openings++ === 0) wave.firstOpeningTicks = wave.ticks;
  // The parts that a flagship takes with it die by `ram`.
  if (event.type === 'kill' && isFlagshipPart(event.target) && event.cause !== 'ram') wave.partsBroken++;
  if (event.type !== 'hit') return;
  if (event.target.kind === 'flagship' && event.cause === 'fall') wave.cliffHits++;
  if (event.target.kind !== 'player') return;
  wave.hits++;
  if (event.landed !== 'shield') wave.hullHits++;
  if (event.cause === 'lightning' || event.cause === 'flare') wave.burns++;
}

/** A wave's last tick has already moved the run on, so each wave is logged until its own end is seen. */
function logWaves(log: RunLog, { run, flight, events }: TickContext): void {
  const { key } = worldAt(run.world);
  const { player } = run.flight;
  const taskOver = events.find((event) => event.type === 'taskOver');
  const name = taskOver ? 'task' : run.wave;
  if (name !== 'task' && name !== 'flagship') return;
  if (events.some((event) => event.type === 'stage' && event.stage === 'fight')) log[name][key] = newWaveLog();
  const wave = log[name][key];
  const beaten = flight.events.some((event) => event.type === 'kill' && event.target.kind === 'flagship');
  const fighting = (run.interrupted ?? run).stage === 'fight';
  if (!wave || wave.won || !(fighting || taskOver || beaten)) return;
  wave.ticks++;
  wave.lowestHullPercent = Math.min(wave.lowestHullPercent, Math.ceil((100 * player.hull) / player.maxHull));
  for (const event of flight.events) logWaveEvent(wave, event);
  wave.won = taskOver ? taskOver.done : beaten;
}

/** Runs at the end of every tick, menus included, once all of its events are known. */
export function logTick(context: TickContext): void {
  const { run, flight, events } = context;
  const { log } = run;
  if (!log) return;
  for (const { type } of events) {
    const deed = DEED_BY_EVENT[type];
    if (deed) log.deeds[deed]++;
  }
  // The tick that opens a menu or ends the run was still flown.
  const still = isFlightFrozen(run) || run.stage === 'lost';
  if (still && !events.some(({ type }) => type === 'stage')) return;
  if (log.fingerprintTicks < FINGERPRINT_TICKS && run.unsteeredTicks === 0 && !still) extendFingerprint(log, run);
  if (still || run.flight.tick % SIGHTING_TICKS === 0) logSightings(log, run);
  for (const event of flight.events) logEvent(log, event);
  logWaves(log, context);
}

// The races' screens, and a picture of a course in each kind of world.

import { raceBot } from '../bot/race-bot';
import { COURSES } from '../content/courses';
import type { Slot } from '@/engine/save/save-layout';
import type { Setup } from '@/engine/sim/game';
import type { Clip } from '@/engine/sim/recorder';
import { seconds } from '@/engine/sim/ticks';
import { type FlightCommand } from '@/space/sim/command';
import { races } from '../sim/game';
import { ghostOf } from '../sim/ghost';
import { RULES_VERSION, type RaceState } from '../sim/state';
import { OWN_GHOST_NAME, raceProgress } from '../save/progress';
import { inPlay, LONG_NAME, type ProbeModule, type ScreenDriver } from '@/engine/game/probe-screens';

const LEAD_IN_TICKS = seconds(0.6);
/** A loop in Undertow, with whirlpools and boost pads. */
const DAILY = { source: '2027-01-04' };

/** The expert's race against the aces and a ghost a little ahead, up to a tick or to its finish. */
function flyRace(setup: Partial<Setup>, ticks: number): Clip<RaceState, FlightCommand> {
  const state = races.create({ seed: 1, level: 'overload', ...setup });
  const bot = raceBot('expert', 0);
  while (state.flight.tick < ticks - LEAD_IN_TICKS && state.place === null) races.step(state, bot(state));
  const ghost = ghostOf(state, 'Wilhelmina Wwwwwwwww');
  state.ghost = { ...ghost, ticks: ghost.ticks - 37 + (state.place ? 0 : seconds(60)), verified: false };
  const ahead = structuredClone(state);
  const commands = Array.from({ length: state.place ? 1 : LEAD_IN_TICKS }, () => {
    const command = bot(ahead);
    races.step(ahead, command);
    return command;
  });
  return { state, commands };
}

function raceAt(where: number | Partial<Setup>, atSeconds: number): () => Clip<RaceState, FlightCommand> {
  return () => flyRace(typeof where === 'number' ? { course: where } : where, seconds(atSeconds));
}

async function openRacesStartScreen(
  driver: ScreenDriver,
  slots: Record<string, Slot> = {},
  daysAgo?: number,
): Promise<void> {
  driver.setSlots(slots);
  const ghost = { name: OWN_GHOST_NAME, ticks: seconds(50.5), splits: [], path: [], verified: true };
  const flown = Object.fromEntries(
    COURSES.map((_, index) => [index + 1, { ghost, rules: RULES_VERSION, beaten: 'normal' as const }]),
  );
  driver.setProfile({
    ...raceProgress.write(driver.host.profile.value, { races: flown, daysAgo }),
    courses: { races: 22 },
  });
  await driver.showStartScreen();
}

async function openWithPausedRace(driver: ScreenDriver): Promise<void> {
  const state = races.create({ seed: 1, course: 12, level: 'chill' });
  const slot: Slot = { outcome: 'playing', tick: seconds(7), score: 0, state };
  const challenge = { ...slot, notes: { challenger: { name: LONG_NAME } } };
  await openRacesStartScreen(driver, { races: slot, 'races-challenge': challenge });
}

const screens: ProbeModule['screens'] = {
  races: (driver) => openRacesStartScreen(driver),
  'races-daily': (driver) => openRacesStartScreen(driver, {}, 0),
  'race-daily-result': inPlay(raceAt(DAILY, Infinity), 'result', (driver) => driver.setNewRecord(true)),
  'arena-daily': inPlay(raceAt(DAILY, 6)),
  'races-paused': openWithPausedRace,
  race: inPlay(raceAt(12, 7), 'play', (driver) => driver.showToasts([{ title: 'Ring missed', danger: true }])),
  'race-pause': inPlay(raceAt(12, 7), 'pause'),
  'race-result': inPlay(raceAt(1, Infinity), 'result', (driver) => driver.setNewRecord(true)),
  'arena-grid': inPlay(raceAt(1, 1.5)),
  ...Object.fromEntries(
    [4, 8, 10, 13, 17, 19, 22].map((course) => [`arena-course${course}`, inPlay(raceAt(course, 9.5))]),
  ),
};

export default { screens } satisfies ProbeModule;

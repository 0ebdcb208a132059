// The races' screens, and a picture of a course in each kind of world.

import { raceBot } from '@/space/bot/race-pilot';
import { COURSES } from '../content/courses';
import type { Clip } from '@/engine/sim/replay';
import { seconds } from '@/engine/sim/ticks';
import { ORIGIN } from '@/engine/sim/vector';
import { RULES_VERSION } from '@/engine/sim/version';
import { NO_COMMAND, type FlightCommand } from '@/space/sim/command';
import type { CampaignCommand } from '@/games/campaign/sim/command';
import { circuitOf } from '@/games/campaign/sim/world/ring-race';
import type { CampaignState } from '@/games/campaign/sim/state';
import { races } from '../sim/game';
import { ghostOf } from '../sim/ghost';
import type { RaceState } from '../sim/state';
import { OWN_GHOST_NAME } from '../save/progress';
import { App } from '@/shell/app';
import { earlyCampaign, teleportTo } from '@/games/campaign/devtools/fixtures';
import { atTitle, playing, type ScreenSetup } from '@/devtools/screen-setup';

const LEAD_IN_TICKS = seconds(0.6);
const inRace = playing('races');

/** The expert's race against the aces and a ghost a little ahead, up to a tick or to its finish. */
function expertRaceFixture(course: number, ticks: number): Clip<RaceState, FlightCommand> {
  const state = races.create({ seed: 1, course, level: 'overload' });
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

function campaignRaceFixture(): Clip<CampaignState, CampaignCommand> {
  const state = teleportTo(earlyCampaign(), circuitOf(1)[0] ?? ORIGIN);
  const idle = { ...NO_COMMAND, order: null };
  return { state, commands: [{ ...idle, order: { type: 'dock' } }, ...Array.from({ length: 70 }, () => idle)] };
}

async function openRacesStartScreen(app: App): Promise<void> {
  const ghost = { name: OWN_GHOST_NAME, ticks: seconds(50.5), splits: [], path: [], verified: true };
  const flown = Object.fromEntries(
    COURSES.map((_, index) => [index + 1, { ghost, rules: RULES_VERSION, beaten: 'normal' as const }]),
  );
  app.keeper.profile.value = { ...app.keeper.profile.value, races: flown, courses: { races: 22 } };
  await app.lobby.choose('races');
}

export const RACE_SCREENS: Readonly<Record<string, ScreenSetup>> = {
  races: atTitle('title', openRacesStartScreen),
  race: inRace(
    () => expertRaceFixture(12, seconds(7)),
    'play',
    (app) => app.runner.current.value?.session.toasts.push({ title: 'Ring missed', danger: true }),
  ),
  'race-pause': inRace(() => expertRaceFixture(12, seconds(7)), 'pause'),
  'race-result': inRace(
    () => expertRaceFixture(1, Infinity),
    'result',
    (app) => (app.launcher.newRecord.value = true),
  ),
  'campaign-race': playing('campaign')(campaignRaceFixture, 'play'),
  'arena-grid': inRace(() => expertRaceFixture(1, seconds(1.5)), 'play'),
  ...Object.fromEntries(
    [4, 8, 13, 17, 19, 22].map((course) => [
      `arena-course${course}`,
      inRace(() => expertRaceFixture(course, seconds(9.5)), 'play'),
    ]),
  ),
};

// The arcade's start screen, menus, finale and results.

import { isGun } from '@/space/content/outfit';
import { seconds } from '@/engine/sim/ticks';
import { offset } from '@/engine/sim/vector';
import { NO_COMMAND } from '@/space/sim/command';
import { flareWarningSeconds, secondsToFlare } from '@/space/sim/features/flares';
import { addRaider } from '@/space/sim/spawn';
import { depotOf } from '../sim/depot';
import { arcadeFlightSetup } from '../sim/flight-setup';
import type { ArcadeState, RunStage } from '../sim/state';
import { FINALE_TICKS_PER_WORLD } from '../sim/world-travel';
import { DEFAULT_PROFILE, type Profile } from '@/engine/save/profile';
import { LINKED_SOURCE, seedFromText } from '../save/run-setup-and-progress';
import { termsOf } from '@/engine/ui/challenge-widgets';
import type { App } from '@/shell/app';
import { LATE_OUTFIT, LATE_SCORE, sampleRunAt } from './sample-states';
import { LONG_NAME, LONG_SCORE, type ArcadeClip } from './fight-scenes';
import { atTitle, playing, pressing, rendered, type ScreenSetup } from '@/devtools/screen-setup';

const VETERAN_PROFILE: Partial<Profile> = {
  feats: { worlds: 4, streak: 21, chain: 2, nearMisses: 44 },
  records: { arcade: LATE_SCORE, 'arcade-chill': LONG_SCORE, 'arcade-daily': LONG_SCORE },
  plan: { ...DEFAULT_PROFILE.plan, ship: 'courier', typed: 'the quick brown fox jumps over' },
  unveiled: ['interceptor', 'secondWind', 'bloodMoney', 'hotStreak'],
};

function stageFixture(stage: RunStage, worlds: number, arrange?: (run: ArcadeState) => unknown): () => ArcadeClip {
  return () => {
    const state = sampleRunAt(stage, worlds);
    // Only a lull comes straight after a jump, with the stars still streaking.
    if (stage !== 'lull') state.flight.arrivedTick = 0;
    arrange?.(state);
    return { state, commands: [1, 2].map(() => ({ ...NO_COMMAND, order: null })) };
  };
}

function beforeFlare(run: ArcadeState): void {
  const { hazards } = arcadeFlightSetup(run).rules;
  while (secondsToFlare(hazards, run.flight) > flareWarningSeconds(hazards) * 0.8) run.flight.tick += seconds(0.5);
}

function besideDepot(run: ArcadeState): void {
  const depot = depotOf(run);
  if (depot) Object.assign(run.flight.player, offset(depot, 1.2, depot.radius + 150));
  beforeFlare(run);
}

/** A flagship's bar and the gauge share one row. */
function inCinder(run: ArcadeState): void {
  const { flight } = run;
  run.wave = 'task';
  addRaider({ state: flight, rules: arcadeFlightSetup(run).rules }, 'salamander', offset(flight.player, 1.4, 330));
  beforeFlare(run);
}

function asVeteran(then?: (app: App) => unknown): (app: App) => unknown {
  return (app) => {
    app.profile.value = { ...app.profile.value, ...VETERAN_PROFILE };
    return then?.(app);
  };
}

export function withSavedRun(app: App): void {
  const label = 'Stormglass · world 7 of 8';
  app.slots.value = { arcade: { outcome: 'playing', tick: seconds(754), score: LONG_SCORE, label, state: null } };
}

function atStartScreen(arrange: (app: App) => unknown, ...buttons: string[]): ScreenSetup {
  return atTitle(
    'title',
    asVeteran(async (app) => {
      app.slots.value = {};
      arrange(app);
      await app.lobby.choose('arcade');
      await pressing(null, ...buttons)(app);
    }),
  );
}

function withTypedSeed(app: App): void {
  withSavedRun(app);
  app.profile.value = { ...app.profile.value, plan: { ...app.profile.value.plan, kind: 'typed' } };
}

function showLongestMessages(app: App): void {
  const news = app.runner.current.value?.session.toasts;
  news?.push({ title: 'Caught under a rockfall', danger: true });
  news?.pushBanner('Find shade before a flare');
}

const inPlay = playing('arcade');
const asEndedRun = (record: boolean): ((app: App) => unknown) =>
  asVeteran((app) => (app.launcher.newRecord.value = record));

export const ARCADE_SCREENS: Readonly<Record<string, ScreenSetup>> = {
  start: atStartScreen(() => {}),
  'start-seed': atStartScreen(withTypedSeed),
  records: atStartScreen(() => {}, 'Records'),
  collection: atStartScreen(() => {}, 'Collection', 'Pulse', 'Graze'),
  cards: inPlay(stageFixture('cards', 7), 'play'),
  homing: inPlay(stageFixture('homing', 6, besideDepot), 'play'),
  'flagship-flare': inPlay(stageFixture('lull', 6, inCinder), 'play', showLongestMessages),
  'long-details': inPlay(stageFixture('lull', 5), 'play', pressing('details')),
  tally: inPlay(stageFixture('tally', 3), 'play', asVeteran()),
  depot: inPlay(stageFixture('depot', 7), 'play', async () => {
    await rendered();
    // The first gun that is not aboard, which has to take another's place.
    document.querySelectorAll<HTMLElement>('.shop-item')[LATE_OUTFIT.fitted.filter(isGun).length]?.click();
  }),
  route: inPlay(stageFixture('route', 4), 'play'),
  aboard: inPlay(stageFixture('lull', 8), 'play', pressing('inventory', 'Fortune', 'Most Wanted')),
  finale: inPlay(
    stageFixture('finale', 8, (run) => Object.assign(run, { world: 4, stageTicks: FINALE_TICKS_PER_WORLD * 6.6 })),
    'play',
  ),
  won: inPlay(
    stageFixture('won', 8, (run) => Object.assign(run, { world: 1, source: '2026-12-25' })),
    'result',
    asEndedRun(true),
  ),
  'link-result': inPlay(
    stageFixture('won', 8, (run) => Object.assign(run, { source: LINKED_SOURCE, seed: 1, level: 'overload' })),
    'result',
    asVeteran((app) => {
      const terms = termsOf({ game: 'arcade', seed: 1, score: 0, level: 'overload', endless: false, ownPool: false });
      app.profile.value = { ...app.profile.value, toBeat: { arcade: { name: LONG_NAME, score: LONG_SCORE, terms } } };
    }),
  ),
  'lost-early': inPlay(
    stageFixture('lost', 2, (run) => (run.flight.player.hull = 0)),
    'result',
    (app) => (app.profile.value = { ...app.profile.value, feats: { worlds: 1, nearMisses: 44 }, unveiled: [] }),
  ),
  lost: inPlay(
    stageFixture('lost', 7, (run) => {
      Object.assign(run, {
        source: 'typed',
        seed: seedFromText(VETERAN_PROFILE.plan?.typed ?? ''),
        level: 'overload',
        score: LONG_SCORE,
      });
      run.flight.player.hull = 0;
    }),
    'result',
    asEndedRun(false),
  ),
};

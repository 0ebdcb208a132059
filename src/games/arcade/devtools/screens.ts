// The arcade's start screen, menus, finale and results.

import { currentRuleset, RULESETS } from '../content/rulesets';
import { isGun } from '@/space/content/outfit';
import { seconds } from '@/engine/sim/ticks';
import { offset } from '@/engine/sim/vector';
import { flareWarningSeconds, secondsToFlare } from '@/space/sim/features/flares';
import { addRaider } from '@/space/sim/spawn';
import { depotOf, rollStock } from '../sim/depot';
import { arcadeFlightSetup, refitShip } from '../sim/flight-setup';
import { LINKED_SOURCE, TYPED_SOURCE } from '../sim/run-identity';
import type { ArcadeState, RunStage } from '../sim/state';
import { FINALE_TICKS_PER_WORLD } from '../sim/world-travel';
import { seedFromText, seedToShare } from '../save/seed-text';
import { LATE_OUTFIT, sampleRunAt, sampleRunBeforeLoss } from './sample-states';
import {
  inPlay,
  LONG_NAME,
  LONG_SCORE,
  pressing,
  rendered,
  type ProbeModule,
  type ScreenDriver,
  type ScreenSetup,
} from '@/engine/game/probe-screens';
import type { Slot } from '@/engine/save/save-layout';
import { termsOf } from '../save/challenge-link';
import { arcadeProgress, type ArcadeProgress } from '../save/progress';
import { recordKeyOf } from '../save/records';
import { LOGBOOK_SCREENS, VETERAN_PROGRESS, VETERAN_RECORDS } from './logbook-screens';
import { ARENA_SCREENS } from './arena-screens';
import { HAND_SCREENS } from './hand-screens';
import { LADDER_SCREENS } from './ladder-screens';
import { CROWD_SCREENS } from './crowd-screens';
import { SORTIE_SCREENS } from './sortie-screens';
import { arrival, crowded, duel, fight, holding, lodes, type ArcadeClip } from './fight-scenes';

const TYPED_SEED = seedFromText(VETERAN_PROGRESS.plan.typed) ?? 0;

type RunChange = Partial<ArcadeState> | ((run: ArcadeState) => unknown);

function stageFixture(stage: RunStage, worlds: number, change: RunChange = {}): () => ArcadeClip {
  return () => {
    const state = sampleRunAt(stage, worlds);
    // Only a lull comes straight after a jump, with the stars still streaking.
    if (stage !== 'lull') state.flight.arrivedTick = 0;
    if (stage === 'lost') state.flight.player.hull = 0;
    if (typeof change === 'function') change(state);
    else Object.assign(state, change);
    return { state, commands: holding({}, 2) };
  };
}

function asOriginalRun(run: ArcadeState): void {
  const cards = [...new Set(run.cards)].filter((card) => RULESETS.original.cardPool.includes(card));
  Object.assign(run, { ruleset: 'original', cards, bar: null, crowd: null, log: null });
}

function asProspector(run: ArcadeState): void {
  run.outfit = { ...run.outfit, ship: 'prospector', fitted: run.outfit.fitted.filter((one) => one !== 'cannon') };
  refitShip(run);
  run.stock = rollStock(run);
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

/** Shows a flagship's bar and the flare's gauge together, because they share one row. */
function withFlagshipAndFlare(run: ArcadeState): void {
  const { flight } = run;
  run.wave = 'task';
  addRaider({ state: flight, rules: arcadeFlightSetup(run).rules }, 'salamander', offset(flight.player, 1.4, 330));
  beforeFlare(run);
}

type Arrange = (driver: ScreenDriver) => unknown;

function setProgress(driver: ScreenDriver, change: Partial<ArcadeProgress>): void {
  driver.setProfile(arcadeProgress.write(driver.host.profile.value, change));
}

function asVeteran(then?: Arrange): Arrange {
  return (driver) => {
    driver.setProfile({ records: VETERAN_RECORDS });
    setProgress(driver, VETERAN_PROGRESS);
    return then?.(driver);
  };
}

function withSavedRun(driver: ScreenDriver, change: Partial<ArcadeState> = {}): Slot {
  const state = { ...sampleRunAt('lull', 7), world: 4, ...change };
  const slot = { outcome: 'playing', tick: seconds(754), score: LONG_SCORE, state } as const;
  driver.setSlots({ arcade: slot });
  return slot;
}

function atStartScreen(arrange: Arrange, ...buttons: string[]): ScreenSetup {
  return async (driver) => {
    driver.setSlots({});
    asVeteran(arrange)(driver);
    await driver.showStartScreen();
    await driver.press(null, ...buttons);
  };
}

function withTypedSeed(driver: ScreenDriver): void {
  const run = {
    ruleset: currentRuleset(),
    seed: TYPED_SEED,
    source: TYPED_SOURCE,
    level: 'overload',
    endless: false,
  } as const;
  withSavedRun(driver, { ...run, seedText: seedToShare(TYPED_SEED, VETERAN_PROGRESS.plan.typed) });
  driver.setProfile({ records: { [recordKeyOf(run)]: LONG_SCORE } });
  setProgress(driver, { plan: { ...VETERAN_PROGRESS.plan, kind: 'typed', level: run.level } });
}

/** The daily run is chosen, and both another kind of run and a challenge are saved. */
function withDailyChosen(driver: ScreenDriver): void {
  const slot = withSavedRun(driver);
  driver.setSlots({ arcade: slot, 'arcade-challenge': { ...slot, notes: { challenger: { name: LONG_NAME } } } });
  setProgress(driver, { plan: { ...VETERAN_PROGRESS.plan, kind: 'daily' } });
}

function aboutToBeLost(): ArcadeClip {
  const state: ArcadeState = { ...sampleRunBeforeLoss(), source: TYPED_SOURCE, seed: TYPED_SEED, level: 'overload' };
  return { state, commands: holding({}, seconds(2)) };
}

async function selectSwap(): Promise<void> {
  await rendered();
  // The first gun that is not aboard, which has to take another's place.
  document.querySelectorAll<HTMLElement>('.shop-item')[LATE_OUTFIT.fitted.filter(isGun).length]?.click();
}

function showLongestToasts(driver: ScreenDriver): void {
  driver.showToasts([{ title: 'Caught under a rockfall', danger: true }], 'Find shade before a flare');
}

function showToastBurst(driver: ScreenDriver): void {
  const titles = ['Crashed at turbo speed', 'Hull critical', 'Crashed at turbo speed'];
  const toasts = titles.map((title) => ({ title, danger: true }));
  driver.showToasts(toasts, 'The Tollkeeper is here');
}

const asEndedRun = (record: boolean): Arrange => asVeteran((driver) => driver.setNewRecord(record));

const screens: ProbeModule['screens'] = {
  'title-arcade': (driver) => (withSavedRun(driver), driver.showTitle()),
  arrival: inPlay(arrival),
  fight: inPlay(fight),
  lodes: inPlay(lodes),
  flagship: inPlay(duel),
  'arcade-crowded': inPlay(crowded, 'play', showToastBurst),
  'arcade-details': inPlay(crowded, 'play', (driver) => (showToastBurst(driver), driver.press('details'))),
  more: inPlay(fight, 'more'),
  pause: inPlay(fight, 'pause'),
  start: atStartScreen(() => {}),
  'start-seed': atStartScreen(withTypedSeed),
  'start-daily': atStartScreen(withDailyChosen),
  records: atStartScreen(() => {}, 'Records'),
  collection: atStartScreen(() => {}, 'Collection', 'Pulse', 'Graze'),
  'cards-original': inPlay(stageFixture('cards', 7, asOriginalRun)),
  homing: inPlay(stageFixture('homing', 6, besideDepot)),
  'flagship-flare': inPlay(stageFixture('lull', 6, withFlagshipAndFlare), 'play', showLongestToasts),
  'long-details': inPlay(stageFixture('lull', 5), 'play', pressing('details')),
  tally: inPlay(stageFixture('tally', 3), 'play', asVeteran()),
  depot: inPlay(stageFixture('depot', 7), 'play', selectSwap),
  'depot-swap': inPlay(
    stageFixture('depot', 7, ({ flight }) => (flight.kit.salvage = 9000)),
    'play',
    async () => {
      await selectSwap();
      await rendered();
      document.querySelector<HTMLElement>('.offer')?.click();
    },
  ),
  'depot-ranks': inPlay(stageFixture('depot', 7, asProspector), 'play', async (driver) => {
    await driver.press(null, 'Card ranks');
    await rendered();
    document.querySelector<HTMLElement>('.shop-item')?.click();
  }),
  route: inPlay(stageFixture('route', 4)),
  aboard: inPlay(stageFixture('lull', 8), 'play', pressing('inventory', 'Most Wanted')),
  finale: inPlay(stageFixture('finale', 8, { world: 4, stageTicks: FINALE_TICKS_PER_WORLD * 6.6 })),
  won: inPlay(stageFixture('won', 8, { world: 1, source: '2026-12-25' }), 'result', asEndedRun(true)),
  'link-result': inPlay(
    stageFixture('won', 8, { source: LINKED_SOURCE, seed: 1, level: 'overload' }),
    'result',
    asVeteran((driver) => {
      const terms = termsOf({ ruleset: currentRuleset(), seed: 1, level: 'overload', endless: false });
      driver.setNotes({ challenger: { name: LONG_NAME, score: LONG_SCORE, terms } });
    }),
  ),
  'lost-early': inPlay(stageFixture('lost', 2), 'result', (driver) =>
    setProgress(driver, { earned: { crowdControl: '' }, bests: { closeShave: 44 }, unveiled: [] }),
  ),
  'lost-killer': inPlay(aboutToBeLost, 'result', asEndedRun(true)),
  lost: inPlay(
    stageFixture('lost', 7, { source: 'typed', seed: TYPED_SEED, level: 'overload', score: LONG_SCORE }),
    'result',
    asEndedRun(false),
  ),
};

export default {
  screens: {
    ...screens,
    ...ARENA_SCREENS,
    ...CROWD_SCREENS,
    ...HAND_SCREENS,
    ...LADDER_SCREENS,
    ...SORTIE_SCREENS,
    ...LOGBOOK_SCREENS,
  },
} satisfies ProbeModule;

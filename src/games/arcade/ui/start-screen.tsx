// The arcade's start screen: the kind of run, its level and its ship.

import { useSignal, type Signal } from '@preact/signals';
import { CalendarDays, Layers, Lock, Play, Repeat, Rocket, Sprout, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useHost } from '@/engine/game/host';
import { describeSaveInLine, type GameMeta } from '@/engine/game/meta';
import { msg, t } from '@/engine/i18n/messages';
import { formatCount } from '@/engine/i18n/format-quantities';
import { LEVEL_NAMES, type Setup } from '@/engine/sim/game';
import { Button } from '@/engine/ui/button';
import { ErrorNotice } from '@/engine/ui/menu';
import { WORLD_NUMBERS } from '@/space/content/worlds';
import { StartButtons } from '@/space/hud/start-buttons';
import { fittingName } from '@/space/text/fittings';
import { SHIP_TEXT } from '@/space/text/ships';
import { PlanetPortrait } from '@/space/view/planet-portrait';
import { currentRuleset, RULESETS } from '../content/rulesets';
import { isStartingShip, STARTING_GUNS, STARTING_SHIPS, type StartingShip } from '../content/unlocks';
import {
  bestScoreFor,
  arcadeProgress,
  hasWon,
  pendingUnlockFor,
  RUN_KINDS,
  type ArcadeProgress,
  type Plan,
} from '../save/progress';
import { isRunOfSetup, newRunSetup } from '../save/run-setup';
import { limitSeedField, MAX_SEED_CHARACTERS, seedCutOff } from '../save/seed-text';
import { describeNextDaily, LEVEL_TEXT, RUN_KIND_TEXT } from '../text/run-options';
import { describeUnlockGoal } from '../text/unlocks';
import { CollectionPage, LEVEL_ICONS, RecordsPage } from './records-and-collection';
import { useDailyClock, type DailyClock } from './daily-clock';
import { Portrait } from '@/engine/ui/model-portrait';
import { DRAWINGS } from '@assets/sprites/3d';
import './start-screen.css';

const RUN_KIND_ICONS = { run: Rocket, daily: CalendarDays, typed: Sprout, endless: Repeat };
const SHIP_STATS = [
  [msg('Hull'), 'hull'],
  [msg('Shield'), 'shield'],
  [msg('Speed'), 'cruise'],
] as const;
const PAGES = [
  { name: msg('Records'), icon: Trophy, page: RecordsPage },
  { name: msg('Collection'), icon: Layers, page: CollectionPage },
];

/** Something locked that was tapped, and is shown in place of the chosen ship with how to earn it. */
type LockedPreview = { ship?: StartingShip; name: string; text: string } | null;

interface SectionProps {
  progress: ArcadeProgress;
  /** The run that the present choices would start, and its ship. */
  setup: Partial<Setup>;
  chosenShip: StartingShip;
  lockedPreview: Signal<LockedPreview>;
  clock: DailyClock;
  choose: (change: Partial<Plan>) => void;
}

function BarePicture({ of }: { of: string }): VNode {
  return (
    <i class="picture">
      <Portrait of={of} from={DRAWINGS} />
    </i>
  );
}

function BestScore({ score, label }: { score: number; label: string }): VNode {
  return (
    <b class="best">
      <Trophy role="img" aria-label={label} /> {formatCount(score)}
    </b>
  );
}

function SeedField({ progress, choose, best }: SectionProps & { best: number }): VNode {
  const host = useHost();
  const cutOff = seedCutOff(progress.plan.typed);
  return (
    <>
      <input
        type="text"
        aria-label={t('Seed')}
        placeholder={t('Any word or number')}
        value={progress.plan.typed}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterKeyHint="go"
        onInput={({ currentTarget }) => choose({ typed: limitSeedField(currentTarget.value) })}
        onKeyDown={({ key, isComposing, currentTarget }) => {
          if (key !== 'Enter' || isComposing) return;
          currentTarget.blur();
          host.act('start');
        }}
      />
      <p class={cutOff ? 'warning' : ''} role="status">
        {cutOff
          ? t('Only the first {max} characters count.', { max: cutOff })
          : t('Up to {max} characters. One seed is the same run for everyone.', { max: MAX_SEED_CHARACTERS })}
      </p>
      <p class="kit seed-best">{best > 0 && <BestScore score={best} label={t('Best on this seed')} />}</p>
    </>
  );
}

/** A ship's stats, each as a share of the best among the starting ships. */
function ShipStatBars({ ship }: { ship: StartingShip }): VNode {
  const { ships } = RULESETS[currentRuleset()].tuning;
  const best = (stat: (typeof SHIP_STATS)[number][1]): number =>
    Math.max(...STARTING_SHIPS.map((one) => ships[one][stat]));
  return (
    <dl class="ship-stats">
      {SHIP_STATS.map(([name, stat]) => (
        <div key={stat} style={`--share:${ships[ship][stat] / best(stat)}`}>
          <dt>{name()}</dt>
          <dd>{ships[ship][stat]}</dd>
        </div>
      ))}
    </dl>
  );
}

function ShipPreview(props: SectionProps): VNode {
  const { progress, setup, chosenShip } = props;
  const { source = '', seed, endless = false } = setup;
  const locked = props.lockedPreview.value;
  const ship = locked?.ship ?? chosenShip;
  const gun = STARTING_GUNS[ship];
  const daily = progress.plan.kind === 'daily';
  const profile = useHost().profile.value;
  const run = {
    ruleset: currentRuleset(),
    seed: seed ?? 0,
    source,
    level: daily ? 'normal' : progress.plan.level,
    endless,
  };
  // An empty field leaves the seed to chance, and so has no best.
  const best = progress.plan.kind === 'typed' && seed === undefined ? 0 : bestScoreFor(run, profile);
  const [name, text] = daily
    ? [source, describeNextDaily(props.clock.minutesLeft)]
    : [SHIP_TEXT[ship].name(), endless ? t('The worlds go on until you fall.') : SHIP_TEXT[ship].description()];
  return (
    <div class={locked ? 'ship-preview locked' : 'ship-preview'}>
      <BarePicture key={ship} of={ship} />
      <div>
        {progress.plan.kind === 'typed' && !locked ? (
          <SeedField {...props} best={best} />
        ) : (
          <>
            <h2>
              {locked && <Lock />}
              {locked?.name ?? name}
            </h2>
            <p class={locked ? 'warning' : ''} role="status" aria-live={daily && !locked ? 'off' : undefined}>
              {locked?.text ?? text}
            </p>
            <p class="kit">
              <b>
                <BarePicture of={`${gun}Gun`} /> {fittingName(gun)}
              </b>
              {best > 0 && !locked && <BestScore score={best} label={daily ? t('Today’s best') : t('Best')} />}
            </p>
            <ShipStatBars ship={ship} />
          </>
        )}
      </div>
    </div>
  );
}

function ShipPicker({ progress, setup, chosenShip, lockedPreview, choose }: SectionProps): VNode {
  const shared = setup.source !== undefined;
  return (
    <div class="row ship-picker" role="group" aria-label={t('Starting ship')}>
      {STARTING_SHIPS.map((ship) => {
        const name = SHIP_TEXT[ship].name();
        const lock = pendingUnlockFor(ship, progress);
        const fixed = shared && ship !== chosenShip && t('Everyone flies this run in the Scout.');
        const text = lock ? t('To unlock: {goal}.', { goal: describeUnlockGoal(lock) }) : fixed;
        return (
          <Button
            key={ship}
            class="tile"
            label={lock ? t('{name}, locked', { name }) : name}
            pressed={ship === chosenShip}
            dimmed={Boolean(text)}
            onPress={() => (text ? (lockedPreview.value = { ship, name, text }) : choose(shared ? {} : { ship }))}
          >
            <BarePicture of={ship} />
            {lock && <Lock />}
          </Button>
        );
      })}
    </div>
  );
}

function RunOptions({ progress, setup, lockedPreview, choose }: SectionProps): VNode {
  const daily = progress.plan.kind === 'daily';
  const refuse = (name: string, text: string): unknown => (lockedPreview.value = { name, text });
  return (
    <div class="options">
      <p class="run-description">
        {WORLD_NUMBERS.map((world) => (
          <PlanetPortrait key={world} world={world} />
        ))}
        <span>{RUN_KIND_TEXT[progress.plan.kind].description()}</span>
      </p>
      <div class="row" role="group" aria-label={t('Level')}>
        {LEVEL_NAMES.map((level) => {
          const [{ name, description }, Icon] = [LEVEL_TEXT[level], LEVEL_ICONS[level]];
          const chosen = level === (setup.level ?? 'normal');
          const refusal = daily && !chosen && t('Everyone flies the daily run on Normal.');
          const press = (): unknown => (refusal ? refuse(name(), refusal) : choose(daily ? {} : { level }));
          return (
            <Button key={level} class="tile" pressed={chosen} dimmed={Boolean(refusal)} onPress={press}>
              <span>
                <Icon /> {name()}
              </span>
              <small>{description()}</small>
            </Button>
          );
        })}
      </div>
      <div class="tabs" role="group" aria-label={t('Kind of run')}>
        {RUN_KINDS.map((kind) => {
          const [name, Icon] = [RUN_KIND_TEXT[kind].name(), RUN_KIND_ICONS[kind]];
          const locked = kind === 'endless' && !hasWon(progress);
          const press = (): unknown => (locked ? refuse(name, t('To unlock: Win a run.')) : choose({ kind }));
          return (
            <Button key={kind} class="tab" pressed={kind === progress.plan.kind} dimmed={locked} onPress={press}>
              {locked ? <Lock /> : <Icon />} {name}
            </Button>
          );
        })}
      </div>
    </div>
  );
}

export function ArcadeStartScreen({ meta }: { meta: GameMeta }): VNode {
  const host = useHost();
  const lockedPreview = useSignal<LockedPreview>(null);
  const progress = arcadeProgress.read(host.profile.value);
  const clock = useDailyClock();
  const setup = newRunSetup(progress, clock.date);
  const choose = (change: Partial<Plan>): void => {
    lockedPreview.value = null;
    const profile = host.profile.value;
    host.configure(arcadeProgress.write(profile, { plan: { ...arcadeProgress.read(profile).plan, ...change } }));
  };
  const chosenShip = setup.ship && isStartingShip(setup.ship) ? setup.ship : 'scout';
  const section: SectionProps = { progress, setup, chosenShip, lockedPreview, clock, choose };
  const head = host.saves.slots.value.arcade?.state;
  const place = meta.describeSave(head);
  const lines = [...place.slice(-1), describeSaveInLine(place.slice(0, -1))];
  const saved = head === undefined ? undefined : { slot: 'arcade', lines, chosen: isRunOfSetup(head, setup) };
  const face = saved ? { label: t('New run'), icon: Rocket } : { label: t('Start'), icon: Play };
  return (
    <section class="console start" aria-label={meta.title()}>
      <header>
        <div>
          <h1>{meta.title()}</h1>
        </div>
        {PAGES.map(({ name, icon: Icon, page: Page }) => (
          <Button key={name} class="tab" onPress={() => host.openPage(() => <Page />)}>
            <Icon /> {name()}
          </Button>
        ))}
      </header>
      <ShipPreview {...section} />
      <ShipPicker {...section} />
      <RunOptions {...section} />
      <StartButtons
        meta={meta}
        saved={saved}
        begin={{ ...face, onPress: () => host.launcher.begin('arcade', setup) }}
      />
      <ErrorNotice />
    </section>
  );
}

// The arcade's start screen: the kind of run, its level and its ship.

import { useSignal, type Signal } from '@preact/signals';
import { CalendarDays, Layers, Lock, Play, Repeat, Rocket, Sprout, Trophy, type LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { GUNS } from '@/space/content/guns';
import { SHIP_NAMES, SHIPS } from '@/space/content/ships';
import { currentRuleset, RULESETS } from '../content/rulesets';
import { DIFFICULTY_LEVELS } from '../content/difficulty';
import { isStartingShip, STARTING_GUNS, type StartingShip } from '../content/unlocks';
import { WORLDS } from '@/space/content/worlds';
import { formatCount } from '@/engine/i18n/numbers';
import { LEVEL_NAMES } from '@/engine/sim/game';
import { DoubleTapGuard } from '@/engine/input/double-tap-guard';
import { arcadeProgress, RUN_KINDS, type Plan } from '../save/progress-schema';
import { Button } from '@/engine/ui/button';
import { PlanetPortrait } from '@/space/view/planet-portrait';
import { BackButton, ErrorNotice, type ScreenProps } from '@/engine/ui/menu';
import { useHost, type GameHost } from '@/engine/game/host';
import { ItemPicture } from '@/space/shop/shop';
import { CollectionPage, LEVEL_ICONS, RecordsPage } from './records-and-collection';
import {
  dailyBestOn,
  hasWon,
  pendingUnlockFor,
  recordKeyOf,
  MAX_SEED_CHARACTERS,
  newRunSetup,
  normaliseSeedCharacters,
  todayIsoDate,
} from '../save/run-setup-and-progress';
import { describeSaveInLine, type GameMeta } from '@/engine/game/meta';
import './start-screen.css';

const RUN_KIND_LABELS: Record<Plan['kind'], { name: string; icon: LucideIcon; text: string }> = {
  run: { name: 'Run', icon: Rocket, text: 'Free eight worlds, by a route that you choose' },
  daily: { name: 'Daily', icon: CalendarDays, text: 'Eight worlds, dealt afresh each day' },
  typed: { name: 'Seed', icon: Sprout, text: 'Eight worlds, dealt from a word that you can share' },
  endless: { name: 'Endless', icon: Repeat, text: 'The worlds come round again, ever harder' },
};
const STARTING_SHIPS = SHIP_NAMES.filter(isStartingShip);
const SHIP_STATS = [
  ['Hull', 'hull'],
  ['Shield', 'shield'],
  ['Speed', 'cruise'],
] as const;
const PAGES = [
  { name: 'Records', icon: Trophy, page: RecordsPage },
  { name: 'Collection', icon: Layers, page: CollectionPage },
];
/** Room for a pasted seed with spaces round it, but not for a whole page. */
const MAX_FIELD_CHARACTERS = 200;

/** Something locked that was tapped, and is shown in place of the chosen ship with how to earn it. */
type LockedPreview = { ship?: StartingShip; name: string; text: string } | null;
type StartSectionProps = ScreenProps & { lockedPreview: Signal<LockedPreview> };

function updatePlan({ host, lockedPreview }: StartSectionProps, change: Partial<Plan>): void {
  lockedPreview.value = null;
  const { value: profile } = host.profile;
  host.configure(arcadeProgress.write(profile, { plan: { ...arcadeProgress.read(profile).plan, ...change } }));
}

function chosenShip({ profile }: GameHost): StartingShip {
  const { ship = '' } = newRunSetup(arcadeProgress.read(profile.value));
  return isStartingShip(ship) ? ship : 'scout';
}

function SeedField(props: StartSectionProps): VNode {
  const { host } = props;
  const { typed } = arcadeProgress.read(host.profile.value).plan;
  const long = normaliseSeedCharacters(typed).length > MAX_SEED_CHARACTERS;
  return (
    <>
      <input
        type="text"
        aria-label="Seed"
        placeholder="Any word or number"
        value={typed}
        maxLength={MAX_FIELD_CHARACTERS}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterKeyHint="go"
        onInput={({ currentTarget }) => updatePlan(props, { typed: currentTarget.value })}
        onKeyDown={({ key, isComposing, currentTarget }) => {
          if (key !== 'Enter' || isComposing) return;
          currentTarget.blur();
          // Only its own button replaces a saved run.
          if (!host.saves.slots.value.arcade) host.launcher.begin('arcade');
        }}
      />
      <p class={long ? 'warning' : ''} role="status">
        {long
          ? `Only the first ${MAX_SEED_CHARACTERS} characters count.`
          : `Up to ${MAX_SEED_CHARACTERS} characters. One seed is the same run for everyone.`}
      </p>
    </>
  );
}

/** A ship's stats, each as a share of the best among the starting ships. */
function ShipStatBars({ ship }: { ship: StartingShip }): VNode {
  const { ships } = RULESETS[currentRuleset()].tuning;
  return (
    <dl class="ship-stats">
      {SHIP_STATS.map(([name, stat]) => (
        <div
          key={name}
          style={`--share:${ships[ship][stat] / Math.max(...STARTING_SHIPS.map((one) => ships[one][stat]))}`}
        >
          <dt>{name}</dt>
          <dd>{ships[ship][stat]}</dd>
        </div>
      ))}
    </dl>
  );
}

function ShipPreview(props: StartSectionProps): VNode {
  const { host, lockedPreview } = props;
  const progress = arcadeProgress.read(host.profile.value);
  const { kind } = progress.plan;
  const { source = '', level = 'normal', endless = false } = newRunSetup(progress);
  const ship = lockedPreview.value?.ship ?? chosenShip(host);
  const gun = STARTING_GUNS[ship];
  const daily = kind === 'daily';
  const best = daily
    ? dailyBestOn(todayIsoDate(), progress)
    : (host.profile.value.records[recordKeyOf({ source, level, endless })] ?? 0);
  const [name, text] = daily
    ? [todayIsoDate(), 'One run for everyone today, on Normal.']
    : [SHIPS[ship].name, endless ? 'The worlds go on until you fall.' : SHIPS[ship].text];
  const locked = lockedPreview.value;
  return (
    <div class={locked ? 'ship-preview locked' : 'ship-preview'}>
      <ItemPicture key={ship} card={{ picture: ship }} />
      <div>
        {kind === 'typed' && !locked ? (
          <SeedField {...props} />
        ) : (
          <>
            <h2>
              {locked && <Lock />}
              {locked?.name ?? name}
            </h2>
            <p class={locked ? 'warning' : ''} role="status">
              {locked?.text ?? text}
            </p>
            <p class="kit">
              <b>
                <ItemPicture card={{ picture: `${gun}Gun` }} /> {GUNS[gun].name}
              </b>
              {best > 0 && !locked && (
                <b class="best">
                  <Trophy role="img" aria-label={daily ? 'Today’s best' : 'Best'} /> {formatCount(best)}
                </b>
              )}
            </p>
            <ShipStatBars ship={ship} />
          </>
        )}
      </div>
    </div>
  );
}

function ShipPicker(props: StartSectionProps): VNode {
  const { host, lockedPreview } = props;
  const progress = arcadeProgress.read(host.profile.value);
  const shared = newRunSetup(progress).source !== undefined;
  return (
    <div class="row ship-picker" role="group" aria-label="Starting ship">
      {STARTING_SHIPS.map((ship) => {
        const { name } = SHIPS[ship];
        const lock = pendingUnlockFor(ship, progress);
        const chosen = ship === chosenShip(host);
        const fixed = shared && !chosen && 'Everyone flies this run in the Scout.';
        const text = lock ? `To unlock: ${lock.text}.` : fixed;
        return (
          <Button
            key={ship}
            class="tile"
            label={lock ? `${name}, locked` : name}
            pressed={chosen}
            dimmed={Boolean(text)}
            onPress={() =>
              text ? (lockedPreview.value = { ship, name, text }) : updatePlan(props, shared ? {} : { ship })
            }
          >
            <ItemPicture card={{ picture: ship }} />
            {lock && <Lock />}
          </Button>
        );
      })}
    </div>
  );
}

function RunOptions(props: StartSectionProps): VNode {
  const { host, lockedPreview } = props;
  const progress = arcadeProgress.read(host.profile.value);
  const { level: chosenLevel = 'normal' } = newRunSetup(progress);
  return (
    <div class="options">
      <p class="run-description">
        {WORLDS.map(({ key }, index) => (
          <PlanetPortrait key={key} world={index + 1} />
        ))}
        <span>{RUN_KIND_LABELS[progress.plan.kind].text}</span>
      </p>
      <div class="row" role="group" aria-label="Level">
        {LEVEL_NAMES.map((level) => {
          const [{ name, text }, Icon] = [DIFFICULTY_LEVELS[level], LEVEL_ICONS[level]];
          const daily = progress.plan.kind === 'daily';
          const fixed = daily && level !== chosenLevel;
          const refuse = (): unknown =>
            (lockedPreview.value = { name, text: 'Everyone flies the daily run on Normal.' });
          return (
            <Button
              key={level}
              class="tile"
              pressed={level === chosenLevel}
              dimmed={fixed}
              onPress={() => (fixed ? refuse() : updatePlan(props, daily ? {} : { level }))}
            >
              <span>
                <Icon /> {name}
              </span>
              <small>{text}</small>
            </Button>
          );
        })}
      </div>
      <div class="tabs" role="group" aria-label="Kind of run">
        {RUN_KINDS.map((kind) => {
          const { name, icon: Icon } = RUN_KIND_LABELS[kind];
          const locked = kind === 'endless' && !hasWon(progress);
          const refuse = (): unknown => (lockedPreview.value = { name, text: 'To unlock: Win a run.' });
          return (
            <Button
              key={kind}
              class="tab"
              pressed={kind === progress.plan.kind}
              dimmed={locked}
              onPress={() => (locked ? refuse() : updatePlan(props, { kind }))}
            >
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
  const [guard] = useState(() => new DoubleTapGuard());
  const confirming = useSignal(false);
  // The screen appears under the finger that tapped the title's button.
  useLayoutEffect(() => guard.arm(), []);
  const replace = (): void => {
    if (guard.blocks()) return;
    if (confirming.value) host.launcher.begin('arcade');
    confirming.value = true;
    guard.arm();
  };
  const saved = host.saves.slots.value.arcade;
  return (
    <section class="console start" aria-label="Arcade">
      <header>
        <div>
          <h1>Arcade</h1>
        </div>
        {PAGES.map(({ name, icon: Icon, page: Page }) => (
          <Button key={name} class="tab" onPress={() => host.openPage(() => <Page host={host} />)}>
            <Icon /> {name}
          </Button>
        ))}
      </header>
      <ShipPreview host={host} lockedPreview={lockedPreview} />
      <ShipPicker host={host} lockedPreview={lockedPreview} />
      <RunOptions host={host} lockedPreview={lockedPreview} />
      <nav class={saved ? 'resuming' : ''}>
        {saved && <p class="warning">A new run replaces the one that you have saved.</p>}
        <BackButton />
        {saved && (
          <Button
            class="wide"
            description={confirming.value ? 'The saved run will be lost' : undefined}
            onPress={replace}
          >
            <Rocket /> {confirming.value ? 'Replace it' : 'New run'}
          </Button>
        )}
        <Button class="wide primary" action="start" focused onPress={() => host.act('start')}>
          <Play />
          <span>
            {saved ? 'Continue' : 'Start'}
            {saved && <small>{describeSaveInLine(meta.describeSave(saved.state))}</small>}
          </span>
        </Button>
      </nav>
      <ErrorNotice />
    </section>
  );
}

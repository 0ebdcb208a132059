// The arcade's start screen: the kind of run, its level and its ship.

import { useSignal, type Signal } from '@preact/signals';
import { CalendarDays, Layers, Lock, Play, Repeat, Rocket, Sprout, Trophy, type LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { GUNS } from '../../content/guns';
import { SHIP_NAMES, SHIPS } from '../../content/ships';
import { LEVELS } from '../../content/steps';
import { isStartingShip, STARTING_GUNS, type StartingShip } from '../../content/unlocks';
import { WORLDS } from '../../content/worlds';
import { formatCount } from '../../core/counts';
import { LEVEL_NAMES } from '../../core/game';
import { TapGuard } from '../../input/tap-guard';
import { RUN_KINDS, type Plan } from '../../saves/profile';
import { Button } from '../button';
import { Planet } from '../planet';
import { BackButton, Trouble, type ScreenProps } from '../screens/parts';
import type { Shell } from '../shell';
import { Picture } from '../shop/shop';
import { Collection, LEVEL_ICONS, Records } from './pages';
import { bestOn, hasWon, lockOn, recordKeyOf, SEED_CHARACTERS, setupOf, tidy, today } from './plan';
import './start.css';

const KINDS: Record<Plan['kind'], { name: string; icon: LucideIcon; text: string }> = {
  run: { name: 'Run', icon: Rocket, text: 'Free eight worlds, by a route that you choose' },
  daily: { name: 'Daily', icon: CalendarDays, text: 'Eight worlds, dealt afresh each day' },
  typed: { name: 'Seed', icon: Sprout, text: 'Eight worlds, dealt from a word that you can share' },
  endless: { name: 'Endless', icon: Repeat, text: 'The worlds come round again, ever harder' },
};
const FLEET = SHIP_NAMES.filter(isStartingShip);
const TRAITS = [
  ['Hull', 'hull'],
  ['Shield', 'shield'],
  ['Speed', 'cruise'],
] as const;
const PAGES = [
  { name: 'Records', icon: Trophy, page: Records },
  { name: 'Collection', icon: Layers, page: Collection },
];
/** Room for a pasted seed with spaces round it, but not for a whole page. */
const FIELD_CHARACTERS = 200;

/** Something locked that was tapped, and is shown in place of the chosen ship with how to earn it. */
type Wish = { ship?: StartingShip; name: string; text: string } | null;
type Props = ScreenProps & { wish: Signal<Wish> };

function replan({ shell, wish }: Props, change: Partial<Plan>): void {
  wish.value = null;
  shell.configure({ plan: { ...shell.profile.value.plan, ...change } });
}

function chosenShip({ profile }: Shell): StartingShip {
  const { ship = '' } = setupOf(profile.value);
  return isStartingShip(ship) ? ship : 'scout';
}

function SeedField(props: Props): VNode {
  const { shell } = props;
  const { typed } = shell.profile.value.plan;
  const long = tidy(typed).length > SEED_CHARACTERS;
  return (
    <>
      <input
        type="text"
        aria-label="Seed"
        placeholder="Any word or number"
        value={typed}
        maxLength={FIELD_CHARACTERS}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterKeyHint="go"
        onInput={({ currentTarget }) => replan(props, { typed: currentTarget.value })}
        onKeyDown={({ key, isComposing, currentTarget }) => {
          if (key !== 'Enter' || isComposing) return;
          currentTarget.blur();
          // Only its own button replaces a saved run.
          if (!shell.slots.value.arcade) shell.launcher.begin('arcade');
        }}
      />
      <p class={long ? 'warning' : ''} role="status">
        {long
          ? `Only the first ${SEED_CHARACTERS} characters count.`
          : `Up to ${SEED_CHARACTERS} characters. One seed is the same run for everyone.`}
      </p>
    </>
  );
}

/** Each against the best of the starting ships. */
function Traits({ ship }: { ship: StartingShip }): VNode {
  return (
    <dl class="traits">
      {TRAITS.map(([name, trait]) => (
        <div key={name} style={`--share:${SHIPS[ship][trait] / Math.max(...FLEET.map((one) => SHIPS[one][trait]))}`}>
          <dt>{name}</dt>
          <dd>{SHIPS[ship][trait]}</dd>
        </div>
      ))}
    </dl>
  );
}

function Showcase(props: Props): VNode {
  const { shell, wish } = props;
  const { value: profile } = shell.profile;
  const { kind } = profile.plan;
  const { source = '', level = 'normal', endless = false } = setupOf(profile);
  const ship = wish.value?.ship ?? chosenShip(shell);
  const gun = STARTING_GUNS[ship];
  const daily = kind === 'daily';
  const best = daily ? bestOn(today(), profile) : (profile.records[recordKeyOf({ source, level, endless })] ?? 0);
  const [name, text] = daily
    ? [today(), 'One run for everyone today, on Normal.']
    : [SHIPS[ship].name, endless ? 'The worlds go on until you fall.' : SHIPS[ship].text];
  const locked = wish.value;
  return (
    <div class={locked ? 'showcase locked' : 'showcase'}>
      <Picture key={ship} card={{ picture: ship }} />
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
                <Picture card={{ picture: `${gun}Gun` }} /> {GUNS[gun].name}
              </b>
              {best > 0 && !locked && (
                <b class="best">
                  <Trophy role="img" aria-label={daily ? 'Today’s best' : 'Best'} /> {formatCount(best)}
                </b>
              )}
            </p>
            <Traits ship={ship} />
          </>
        )}
      </div>
    </div>
  );
}

function Ships(props: Props): VNode {
  const { shell, wish } = props;
  const { value: profile } = shell.profile;
  const shared = setupOf(profile).source !== undefined;
  return (
    <div class="row fleet" role="group" aria-label="Starting ship">
      {FLEET.map((ship) => {
        const { name } = SHIPS[ship];
        const lock = lockOn(ship, profile);
        const chosen = ship === chosenShip(shell);
        const fixed = shared && !chosen && 'Everyone flies this run in the Scout.';
        const text = lock ? `To unlock: ${lock.text}.` : fixed;
        return (
          <Button
            key={ship}
            class="tile"
            label={lock ? `${name}, locked` : name}
            pressed={chosen}
            dimmed={Boolean(text)}
            onPress={() => (text ? (wish.value = { ship, name, text }) : replan(props, shared ? {} : { ship }))}
          >
            <Picture card={{ picture: ship }} />
            {lock && <Lock />}
          </Button>
        );
      })}
    </div>
  );
}

function Options(props: Props): VNode {
  const { shell, wish } = props;
  const { value: profile } = shell.profile;
  const { level: flown = 'normal' } = setupOf(profile);
  return (
    <div class="options">
      <p class="prospect">
        {WORLDS.map(({ key }, index) => (
          <Planet key={key} world={index + 1} />
        ))}
        <span>{KINDS[profile.plan.kind].text}</span>
      </p>
      <div class="row" role="group" aria-label="Level">
        {LEVEL_NAMES.map((level) => {
          const [{ name, text }, Icon] = [LEVELS[level], LEVEL_ICONS[level]];
          const daily = profile.plan.kind === 'daily';
          const fixed = daily && level !== flown;
          const refuse = (): unknown => (wish.value = { name, text: 'Everyone flies the daily run on Normal.' });
          return (
            <Button
              key={level}
              class="tile"
              pressed={level === flown}
              dimmed={fixed}
              onPress={() => (fixed ? refuse() : replan(props, daily ? {} : { level }))}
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
          const { name, icon: Icon } = KINDS[kind];
          const locked = kind === 'endless' && !hasWon(profile);
          const refuse = (): unknown => (wish.value = { name, text: 'To unlock: Win a run.' });
          return (
            <Button
              key={kind}
              class="tab"
              pressed={kind === profile.plan.kind}
              dimmed={locked}
              onPress={() => (locked ? refuse() : replan(props, { kind }))}
            >
              {locked ? <Lock /> : <Icon />} {name}
            </Button>
          );
        })}
      </div>
    </div>
  );
}

export function Start({ shell }: ScreenProps): VNode {
  const wish = useSignal<Wish>(null);
  const [guard] = useState(() => new TapGuard());
  const sure = useSignal(false);
  // It comes up under the finger that tapped the title's button.
  useLayoutEffect(() => guard.raise(), []);
  const replace = (): void => {
    if (guard.stops()) return;
    if (sure.value) shell.launcher.begin('arcade');
    sure.value = true;
    guard.raise();
  };
  const Page = PAGES.find(({ name }) => name === shell.lobby.page.value)?.page;
  if (Page) return <Page shell={shell} />;
  const saved = shell.slots.value.arcade;
  return (
    <section class="console start" aria-label="Arcade">
      <header>
        <div>
          <h1>Arcade</h1>
        </div>
        {PAGES.map(({ name, icon: Icon }) => (
          <Button key={name} class="tab" onPress={() => (shell.lobby.page.value = name)}>
            <Icon /> {name}
          </Button>
        ))}
      </header>
      <Showcase shell={shell} wish={wish} />
      <Ships shell={shell} wish={wish} />
      <Options shell={shell} wish={wish} />
      <nav class={saved ? 'resuming' : ''}>
        {saved && <p class="warning">A new run replaces the one that you have saved.</p>}
        <BackButton shell={shell} />
        {saved && (
          <Button class="wide" description={sure.value ? 'The saved run will be lost' : undefined} onPress={replace}>
            <Rocket /> {sure.value ? 'Replace it' : 'New run'}
          </Button>
        )}
        <Button class="wide primary" action="start" focused onPress={() => shell.act('start')}>
          <Play />
          <span>
            {saved ? 'Continue' : 'Start'}
            {saved && <small>{saved.label}</small>}
          </span>
        </Button>
      </nav>
      <Trouble shell={shell} />
    </section>
  );
}

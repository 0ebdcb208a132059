// The menus in the middle of a run: the cards, the tally, the depot and the route.

import { Crosshair, Flag, Play, Rocket, Skull, Sparkles } from 'lucide-preact';
import type { VNode } from 'preact';
import { CARDS } from '../content/cards';
import { FLAGSHIPS } from '@/space/content/flagships';
import { worldAt } from '@/space/content/worlds';
import { formatCount } from '@/engine/i18n/numbers';
import { CHOICE_ACTIONS, type ActionName } from '@/engine/input/actions';
import { isLastWorld } from '../sim/card-and-route-choices';
import { taskOf } from '../sim/tasks';
import { Button } from '@/engine/ui/button';
import { formatTime } from '@/engine/i18n/format';
import { PlanetPortrait } from '@/space/view/planet-portrait';
import { cssColour, Portrait } from '@/engine/ui/model-portrait';
import { ItemPicture, Shop } from '@/space/shop/shop';
import type { ArcadeHudProps } from './hud-store';
import { BUILD_STYLES, cardPictureOf, CARD_SORT_LABELS } from './card-icons';
import { explainGrade } from './grade-explanation';
import { RunMenu, RouteProgress, NewUnlocks } from './components';
import { depotShelves } from './shop-items';
import { DRAWINGS } from '@assets/sprites/3d';
import './run-menus.css';

export function CardMenu({ store }: ArcadeHudProps): VNode {
  const { hand, cards } = store.read();
  return (
    <RunMenu store={store} name="cards" title="Take a card">
      <div class="choices">
        {hand.map((card, index) => {
          const { name, text, sort, build } = CARDS[card];
          const heldOfBuild = cards.filter((held) => CARDS[held].build === build).length;
          return (
            <div key={card} style={`--tone:${BUILD_STYLES[build].tone};--turn:${index}`}>
              <Button class={`boon ${sort}`} action={CHOICE_ACTIONS[index]} onPress={() => store.pickChoice(index)}>
                <ItemPicture card={cardPictureOf(card)} />
                <strong>{name}</strong>
                <span class="choice-text">{text}</span>
                <small>
                  {sort !== 'boon' && <em>{CARD_SORT_LABELS[sort]}</em>}
                  {heldOfBuild > 0 ? `${BUILD_STYLES[build].name} · you have ${heldOfBuild}` : BUILD_STYLES[build].name}
                </small>
              </Button>
            </div>
          );
        })}
      </div>
    </RunMenu>
  );
}

function ContinueButton({ store, label, children }: ArcadeHudProps & { label: string; children: VNode }): VNode {
  return (
    <nav>
      <Button class="wide primary" action="next" onPress={() => store.host.act('next')}>
        {children} {label}
      </Button>
    </nav>
  );
}

export function TallyMenu({ store }: ArcadeHudProps): VNode | null {
  const run = store.read();
  const report = run.reports.at(-1);
  if (!report) return null;
  const { faults, line } = explainGrade(run, report);
  const stats = [
    ['Damage', formatCount(report.damageTaken), faults.includes('damageTaken')],
    ['Time', formatTime(report.ticks), faults.includes('ticks')],
    ['Task', report.taskDone ? 'Done' : 'Failed', faults.includes('taskDone')],
    ['Kills', formatCount(report.kills), false],
    ['Best streak', formatCount(report.longestStreak), false],
    ['Near misses', formatCount(report.nearMisses), false],
  ] as const;
  return (
    <RunMenu store={store} name="tally" title={`${worldAt(report.world).name} is free`}>
      <div class="result-summary">
        <div class="medal">
          <PlanetPortrait world={report.world} />
          <b class={`grade ${report.grade}`} role="img" aria-label={`Grade ${report.grade}`}>
            {report.grade}
          </b>
        </div>
        <p class="total">
          <small>Bonus</small>
          <strong>{`+${formatCount(report.bonus)}`}</strong>
        </p>
        <p class="result-advice">{line}</p>
      </div>
      <div class="result-details">
        <NewUnlocks host={store.host} />
        <dl class="tally-stats">
          {stats.map(([name, value, fault]) => (
            <div key={name} class={fault ? 'fault' : ''}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </div>
      <ContinueButton store={store} label={isLastWorld(run) ? 'Lap of honour' : 'To the depot'}>
        {isLastWorld(run) ? <Sparkles /> : <Play />}
      </ContinueButton>
    </RunMenu>
  );
}

export function DepotMenu({ store }: ArcadeHudProps): VNode {
  return (
    <RunMenu store={store} name="depot" title="Depot">
      <Shop orderHandler={store} shelves={depotShelves(store.read())} selection={store.selection} />
      <ContinueButton store={store} label="Launch">
        <Rocket />
      </ContinueButton>
    </RunMenu>
  );
}

function WorldChoice({ store, world, action }: ArcadeHudProps & { world: number; action?: ActionName }): VNode {
  const { name, law, gun, look } = worldAt(world);
  const { flagship } = worldAt(world);
  const facts = [
    [Crosshair, gun.name],
    [Flag, taskOf({ ...store.read(), world }).objective],
    [Skull, FLAGSHIPS[flagship].name],
  ] as const;
  return (
    <div style={`--tone:${cssColour(look.planet.air)}`}>
      <Button class="way" action={action} onPress={() => action && store.host.act(action)}>
        <i class="world-picture">
          <PlanetPortrait world={world} />
          <Portrait of={flagship} from={DRAWINGS} look={look} />
        </i>
        <span class="world-name">
          <strong>{name}</strong>
          <b>{law.name}</b>
        </span>
        <span class="choice-text">{law.advice}</span>
        <span class="facts">
          {facts.map(([Icon, fact]) => (
            <small key={fact}>
              <Icon /> {fact}
            </small>
          ))}
        </span>
      </Button>
    </div>
  );
}

export function RouteMenu({ store }: ArcadeHudProps): VNode {
  const run = store.read();
  return (
    <RunMenu store={store} name="route" title={run.ways.length > 1 ? 'Where next?' : 'One way on'}>
      <RouteProgress run={run} />
      <div class="choices">
        {run.ways.map((world, index) => (
          <WorldChoice key={world} store={store} world={world} action={CHOICE_ACTIONS[index]} />
        ))}
      </div>
    </RunMenu>
  );
}

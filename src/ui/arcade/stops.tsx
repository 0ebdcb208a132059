// The menus in the middle of a run: the cards, the tally, the depot and the route.

import { Crosshair, Flag, Play, Rocket, Skull, Sparkles } from 'lucide-preact';
import type { VNode } from 'preact';
import { CARDS } from '../../content/cards';
import { FLAGSHIPS } from '../../content/flagships';
import { worldAt } from '../../content/worlds';
import { formatCount } from '../../core/counts';
import { CHOICES, type ActionName } from '../../input/actions';
import { isLastWorld } from '../../modes/arcade/choices';
import { taskOf } from '../../modes/arcade/tasks';
import { Button } from '../button';
import { formatTime } from '../format';
import { Planet } from '../planet';
import { cssColour, Portrait } from '../portrait';
import { Picture, Shop } from '../shop/shop';
import type { BridgeProps } from './bridge';
import { BUILDS, faceOf, SORTS } from './card-looks';
import { verdictOn } from './grading';
import { Stop, Trail, Unveiled } from './parts';
import { depotShelves } from './wares';
import './stops.css';

export function Cards({ bridge }: BridgeProps): VNode {
  const { hand, cards } = bridge.read();
  return (
    <Stop bridge={bridge} name="cards" title="Take a card">
      <div class="choices">
        {hand.map((card, index) => {
          const { name, text, sort, build } = CARDS[card];
          const kin = cards.filter((held) => CARDS[held].build === build).length;
          return (
            <div key={card} style={`--tone:${BUILDS[build].tone};--turn:${index}`}>
              <Button class={`boon ${sort}`} action={CHOICES[index]} onPress={() => bridge.pick(index)}>
                <Picture card={faceOf(card)} />
                <strong>{name}</strong>
                <span class="says">{text}</span>
                <small>
                  {sort !== 'boon' && <em>{SORTS[sort]}</em>}
                  {kin > 0 ? `${BUILDS[build].name} · you have ${kin}` : BUILDS[build].name}
                </small>
              </Button>
            </div>
          );
        })}
      </div>
    </Stop>
  );
}

function Onward({ bridge, label, children }: BridgeProps & { label: string; children: VNode }): VNode {
  return (
    <nav>
      <Button class="wide primary" action="next" onPress={() => bridge.shell.act('next')}>
        {children} {label}
      </Button>
    </nav>
  );
}

export function Tally({ bridge }: BridgeProps): VNode | null {
  const run = bridge.read();
  const report = run.reports.at(-1);
  if (!report) return null;
  const { faults, line } = verdictOn(run, report);
  const figures = [
    ['Damage', formatCount(report.damageTaken), faults.includes('damageTaken')],
    ['Time', formatTime(report.ticks), faults.includes('ticks')],
    ['Task', report.taskDone ? 'Done' : 'Failed', faults.includes('taskDone')],
    ['Kills', formatCount(report.kills), false],
    ['Best streak', formatCount(report.longestStreak), false],
    ['Near misses', formatCount(report.nearMisses), false],
  ] as const;
  return (
    <Stop bridge={bridge} name="tally" title={`${worldAt(report.world).name} is free`}>
      <div class="verdict">
        <div class="medal">
          <Planet world={report.world} />
          <b class={`grade ${report.grade}`} role="img" aria-label={`Grade ${report.grade}`}>
            {report.grade}
          </b>
        </div>
        <p class="total">
          <small>Bonus</small>
          <strong>{`+${formatCount(report.bonus)}`}</strong>
        </p>
        <p class="why">{line}</p>
      </div>
      <div class="ledger">
        <Unveiled shell={bridge.shell} />
        <dl class="figures">
          {figures.map(([name, figure, fault]) => (
            <div key={name} class={fault ? 'fault' : ''}>
              <dt>{name}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
      </div>
      <Onward bridge={bridge} label={isLastWorld(run) ? 'Lap of honour' : 'To the depot'}>
        {isLastWorld(run) ? <Sparkles /> : <Play />}
      </Onward>
    </Stop>
  );
}

export function Depot({ bridge }: BridgeProps): VNode {
  return (
    <Stop bridge={bridge} name="depot" title="Depot">
      <Shop till={bridge} shelves={depotShelves(bridge.read())} choice={bridge.choice} />
      <Onward bridge={bridge} label="Launch">
        <Rocket />
      </Onward>
    </Stop>
  );
}

function Way({ bridge, world, action }: BridgeProps & { world: number; action?: ActionName }): VNode {
  const { name, law, gun, look } = worldAt(world);
  const { flagship } = worldAt(world);
  const facts = [
    [Crosshair, gun.name],
    [Flag, taskOf({ ...bridge.read(), world }).step],
    [Skull, FLAGSHIPS[flagship].name],
  ] as const;
  return (
    <div style={`--tone:${cssColour(look.planet.air)}`}>
      <Button class="way" action={action} onPress={() => action && bridge.shell.act(action)}>
        <i class="vista">
          <Planet world={world} />
          <Portrait of={flagship} look={look} />
        </i>
        <span class="named">
          <strong>{name}</strong>
          <b>{law.name}</b>
        </span>
        <span class="says">{law.advice}</span>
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

export function Route({ bridge }: BridgeProps): VNode {
  const run = bridge.read();
  return (
    <Stop bridge={bridge} name="route" title={run.ways.length > 1 ? 'Where next?' : 'One way on'}>
      <Trail run={run} />
      <div class="choices">
        {run.ways.map((world, index) => (
          <Way key={world} bridge={bridge} world={world} action={CHOICES[index]} />
        ))}
      </div>
    </Stop>
  );
}

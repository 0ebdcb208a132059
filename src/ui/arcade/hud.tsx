// A run in play: the flight's HUD, one of its menus or the finale, and the panel of what is aboard.

import { Layers, SkipForward } from 'lucide-preact';
import type { FunctionComponent, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { worldAt } from '../../content/worlds';
import type { Stage } from '../../modes/arcade/state';
import { Button } from '../button';
import { Gauge } from '../hud/gauge';
import { Hud } from '../hud/hud';
import type { Readings } from '../hud/readings';
import { ICONS } from '../icons';
import { BackButton } from '../screens/parts';
import { Shop } from '../shop/shop';
import type { BridgeProps } from './bridge';
import { PauseButton, Trail } from './parts';
import { Cards, Depot, Route, Tally } from './stops';
import { aboardShelves } from './wares';

const ABOARD = 'Cards and ship';

function Finale({ bridge }: BridgeProps): VNode {
  const { reports } = bridge.read();
  const index = bridge.touring.value;
  const report = reports[index];
  return (
    <section class="console finale" aria-label="Finale">
      <header>
        <div />
        <PauseButton shell={bridge.shell} />
      </header>
      {report && (
        <div key={index} class="caption" role="status">
          <b class={`grade ${report.grade}`}>{report.grade}</b>
          <h1>{worldAt(report.world).name}</h1>
          <p>is free</p>
        </div>
      )}
      <Trail run={{ reports: reports.slice(0, index + 1) }} />
      <nav>
        <Button class="wide" action="next" onPress={() => bridge.shell.act('next')}>
          <SkipForward /> Skip
        </Button>
      </nav>
    </section>
  );
}

const SCREENS: Partial<Record<Stage, FunctionComponent<BridgeProps>>> = {
  cards: Cards,
  tally: Tally,
  depot: Depot,
  route: Route,
  finale: Finale,
  won: () => null,
};

function DockButton({ bridge: { shell, dockReady } }: BridgeProps): VNode {
  return (
    <div class="errands">
      <Button
        instant
        class="square dock"
        label={dockReady.value ? undefined : 'Dock'}
        action="dock"
        dimmed={!dockReady.value}
        onPress={() => shell.act('dock')}
      >
        <ICONS.dock />
        {dockReady.value && <small>Dock</small>}
      </Button>
    </div>
  );
}

export function ArcadeHud({ bridge, readings }: BridgeProps & { readings: Readings }): VNode {
  const stage = bridge.stage.value;
  const Screen = SCREENS[stage];
  // A menu that comes back from behind the pause screen appears under the finger that tapped Resume.
  useLayoutEffect(() => {
    if (Screen) bridge.guard.raise();
  }, []);
  if (Screen) return <Screen bridge={bridge} />;
  return (
    <Hud shell={bridge.shell} readings={readings} gauge={<Gauge exposure={bridge.exposure} />}>
      {stage === 'homing' && <DockButton bridge={bridge} />}
    </Hud>
  );
}

export function AboardTile({ bridge: { shell } }: BridgeProps): VNode {
  return (
    <Button class="wide" action="inventory" onPress={() => shell.act('inventory')}>
      <Layers /> {ABOARD}
    </Button>
  );
}

export function Aboard({ bridge }: BridgeProps): VNode {
  return (
    <section class="console panel binder" aria-label={ABOARD}>
      <header>
        <h1>{ABOARD}</h1>
      </header>
      <Shop till={bridge} shelves={aboardShelves(bridge.read())} choice={bridge.choice} staged />
      <nav>
        <BackButton shell={bridge.shell} />
      </nav>
    </section>
  );
}

// A race's HUD: the clock and the place, a card of one line, the minimap with the standings, and the turbo.

import { batch, signal } from '@preact/signals';
import { ArrowRight, Heart } from 'lucide-preact';
import type { VNode } from 'preact';
import './hud.css';
import { standingsOf } from '../../flight/racing';
import { ACTIONS } from '../../input/actions';
import { clockOf, type RaceState } from '../../modes/races/state';
import { trackOf } from '../../modes/races/track';
import { Button } from '../button';
import { formatLap, placeName } from '../format';
import { Corner } from '../hud/hud';
import { Minimap } from '../hud/minimap';
import { Cluster, Stick } from '../hud/thumbs';
import { NewsLines, type HudProps } from '../hud/top';
import { ICONS } from '../icons';

/** It stands at zero through the countdown. */
export function formatClock(state: RaceState): string {
  return formatLap(Math.max(0, clockOf(state)));
}

export class Timing {
  readonly clock = signal('');
  readonly place = signal('');

  show(state: RaceState): void {
    const standings = standingsOf(state.flight, state.race, trackOf(state.course).rings);
    batch(() => {
      this.clock.value = formatClock(state);
      this.place.value = placeName(state.place ?? standings.findIndex(({ rival }) => !rival) + 1);
    });
  }
}

export function RaceHud({ timing, ...props }: HudProps & { timing: Timing }): VNode {
  const { shell, readings } = props;
  const { card, hull } = readings;
  return (
    <div class="hud racing">
      <div class="top">
        <div class="timing">
          <strong>{timing.place}</strong>
          <b role="timer">{timing.clock}</b>
          <p class="vital hull">
            <Heart aria-label="Hull" role="img" />
            <i class="bar" style={hull.bar} />
          </p>
        </div>
        <div class="card">
          <p>
            <strong>{card.step}</strong>
            <span>
              <b class="distance">{card.distance}</b>
              <i style={card.arrow}>
                <ArrowRight />
              </i>
              {card.word}
            </span>
          </p>
        </div>
        <NewsLines {...props} />
        <Corner shell={shell}>
          <Button instant class="square" label={ACTIONS.retry.label} action="retry" onPress={() => shell.act('retry')}>
            <ICONS.retry />
          </Button>
        </Corner>
        <Minimap {...props} />
      </div>
      <Stick {...props} />
      <Cluster {...props} names={['brake', 'turbo']} />
    </div>
  );
}

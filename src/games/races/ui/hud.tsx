// A race's HUD: the clock and the place, a card of one line, the minimap with the standings, and the turbo.

import { batch, signal } from '@preact/signals';
import { ArrowRight, Heart } from 'lucide-preact';
import type { VNode } from 'preact';
import './hud.css';
import { standingsOf } from '@/space/sim/race-state';
import { ACTIONS } from '@/engine/input/actions';
import { raceClockTicks, type RaceState } from '../sim/state';
import { trackOf } from '../sim/track';
import { Button } from '@/engine/ui/button';
import { formatLap, formatPlace } from '@/engine/i18n/format';
import { CornerButtons } from '@/space/hud/flight-hud';
import { Minimap } from '@/space/hud/minimap';
import { FlightButtons, Stick } from '@/space/hud/touch-controls';
import { ToastLines, type HudProps } from '@/space/hud/top-bar';
import { ACTION_ICONS } from '@/engine/ui/action-icons';

/** The race clock, which stands at zero through the countdown. */
export function formatClock(state: RaceState): string {
  return formatLap(Math.max(0, raceClockTicks(state)));
}

export class RaceHudStore {
  readonly clock = signal('');
  readonly place = signal('');

  update(state: RaceState): void {
    const standings = standingsOf(state.flight, state.race, trackOf(state).rings);
    batch(() => {
      this.clock.value = formatClock(state);
      this.place.value = formatPlace(state.place ?? standings.findIndex(({ rival }) => !rival) + 1);
    });
  }
}

export function RaceHud({ timing, ...props }: HudProps & { timing: RaceHudStore }): VNode {
  const { host, hudStore } = props;
  const { missionCard, hull } = hudStore;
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
            <strong>{missionCard.step}</strong>
            <span>
              <b class="distance">{missionCard.distance}</b>
              <i style={missionCard.arrow}>
                <ArrowRight />
              </i>
              {missionCard.word}
            </span>
          </p>
        </div>
        <ToastLines {...props} />
        <CornerButtons host={host}>
          <Button instant class="square" label={ACTIONS.retry.label()} action="retry" onPress={() => host.act('retry')}>
            <ACTION_ICONS.retry />
          </Button>
        </CornerButtons>
        <Minimap {...props} />
      </div>
      <Stick {...props} />
      <FlightButtons {...props} names={['brake', 'turbo']} />
    </div>
  );
}

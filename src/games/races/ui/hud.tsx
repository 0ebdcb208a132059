// A race's HUD: the clock and the place, a card of one line, the minimap with the standings, and the turbo.

import { batch, signal } from '@preact/signals';
import { Heart, RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import './hud.css';
import { placeInRace } from '@/space/sim/race-state';
import { raceClockTicks, type RaceState } from '../sim/state';
import { trackOf } from '../sim/track';
import { formatLap, formatPlace } from '@/engine/i18n/format-quantities';
import { CornerButtons } from '@/space/hud/flight-hud';
import { Face } from '@/space/hud/hud-button';
import { Minimap } from '@/space/hud/minimap';
import { FlightButton, Stick } from '@/space/hud/touch-controls';
import { MissionLine, ToastLines, type HudProps } from '@/space/hud/top-bar';
import { t } from '@/engine/i18n/messages';
import { ActionButton } from '@/engine/ui/action-button';

/** The race clock, which stands at zero through the countdown. */
export function formatClock(state: RaceState): string {
  return formatLap(Math.max(0, raceClockTicks(state)));
}

export class RaceHudStore {
  readonly clock = signal('');
  readonly place = signal('');

  update(state: RaceState): void {
    batch(() => {
      this.clock.value = formatClock(state);
      this.place.value = formatPlace(state.place ?? placeInRace(state.flight, state.race, trackOf(state).rings));
    });
  }
}

export function RaceHud({ timing, hudStore }: HudProps & { timing: RaceHudStore }): VNode {
  return (
    <div class="hud racing">
      <div class="top">
        <div class="timing" translate={false}>
          <strong>{timing.place}</strong>
          <b role="timer">{timing.clock}</b>
          <p class="vital hull">
            <Heart aria-label={t('Hull')} role="img" />
            <i class="bar" style={hudStore.hull.bar} />
          </p>
        </div>
        <div class="card">
          <MissionLine hudStore={hudStore} />
        </div>
        <ToastLines hudStore={hudStore} />
        <CornerButtons>
          <ActionButton instant class="square" action="retry">
            <Face spoken icon={RotateCcw} word={t('Retry')} />
          </ActionButton>
        </CornerButtons>
        <Minimap hudStore={hudStore} />
      </div>
      <Stick hudStore={hudStore} />
      <div class="cluster">
        <FlightButton always hudStore={hudStore} name="turbo" />
        <FlightButton always hudStore={hudStore} name="brake" />
      </div>
    </div>
  );
}

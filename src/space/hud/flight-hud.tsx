import { Ellipsis } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { ACTIONS } from '@/engine/input/actions';
import { Button } from '@/engine/ui/button';
import { ACTION_ICONS } from '@/engine/ui/action-icons';
import './hud.css';
import './mission-card.css';
import './touch-controls.css';
import './minimap.css';
// Late, because it overrides the others on small screens.
import './layout.css';
import './mode-buttons.css';
import { Minimap } from './minimap';
import { FlightButtons, Stick } from './touch-controls';
import { FlagshipBar, MissionCard, MissionDetails, ToastLines, Readouts, type HudProps } from './top-bar';

/** What a mode adds: a figure among the readouts, a gauge under them, a strip for speech, and buttons. */
interface HudSlots {
  readout?: ComponentChildren;
  gauge?: ComponentChildren;
  comm?: ComponentChildren;
  children?: ComponentChildren;
}

export function CornerButtons({ host, children }: Pick<HudProps & HudSlots, 'host' | 'children'>): VNode {
  return (
    <div class="corner">
      {children}
      <Button instant class="square more-actions" label="More" onPress={() => host.open('more')}>
        <Ellipsis />
      </Button>
      <Button instant class="square" label={ACTIONS.pause.label()} action="pause" onPress={() => host.act('pause')}>
        <ACTION_ICONS.pause />
      </Button>
    </div>
  );
}

export function FlightHud({ readout, gauge, comm, children, ...props }: HudProps & HudSlots): VNode {
  const { host } = props;
  return (
    <div class="hud">
      <div class="top">
        <Readouts {...props}>{readout}</Readouts>
        <div class="bars">
          {props.hudStore.flagship.name.value && <FlagshipBar {...props} />}
          {gauge}
        </div>
        <MissionCard {...props} />
        <MissionDetails {...props} />
        <ToastLines {...props} />
        {comm}
        <CornerButtons host={host} />
        <Minimap {...props} />
      </div>
      <Stick {...props} />
      <FlightButtons {...props} />
      {children}
    </div>
  );
}

import { Ellipsis, Pause } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { Button } from '@/engine/ui/button';
import '@/engine/ui/scaled-controls.css';
import './hud.css';
import './mission-card.css';
import './touch-controls.css';
import './hint.css';
import './minimap.css';
// These sheets come late, because each overrides those before it on its own screens.
import './layout.css';
import './cluster.css';
import './large-screen.css';
import './small-window.css';
import { Hint } from './hint';
import { Face } from './hud-button';
import { Minimap } from './minimap';
import { FlightButtons, Stick } from './touch-controls';
import { Gauges, MissionCard, MissionDetails, ToastLines, Readouts, type HudProps } from './top-bar';
import { useHost } from '@/engine/game/host';
import { t } from '@/engine/i18n/messages';
import { ActionButton } from '@/engine/ui/action-button';

/** What a game adds to the HUD: a readout, a strip for speech, something along an edge, and buttons. */
interface HudSlots {
  readout?: ComponentChildren;
  comm?: ComponentChildren;
  edge?: ComponentChildren;
  children?: ComponentChildren;
}

export function CornerButtons({ children }: Pick<HudSlots, 'children'>): VNode {
  const host = useHost();
  return (
    <div class="corner">
      {children}
      <Button instant class="square more-actions" onPress={() => host.open('more')}>
        <Face spoken icon={Ellipsis} word={t('More')} />
      </Button>
      <ActionButton instant class="square" action="pause">
        <Face spoken icon={Pause} word={t('Pause')} />
      </ActionButton>
    </div>
  );
}

export function FlightHud({ readout, comm, edge, children, ...props }: HudProps & HudSlots): VNode {
  return (
    <div class="hud">
      {edge}
      <div class="top">
        <Readouts {...props}>{readout}</Readouts>
        <Gauges {...props} />
        <MissionCard {...props} />
        <MissionDetails {...props} />
        <ToastLines {...props} />
        {comm}
        <CornerButtons />
        <Minimap {...props} />
      </div>
      <Stick {...props} />
      <Hint {...props} />
      <FlightButtons {...props}>{children}</FlightButtons>
    </div>
  );
}

import { Ellipsis } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { ACTIONS } from '../../input/actions';
import { Button } from '../button';
import { ICONS } from '../icons';
import './hud.css';
import './card.css';
import './cluster.css';
import './minimap.css';
// Late, because it overrides the others on small screens.
import './layout.css';
import './errands.css';
import { Minimap } from './minimap';
import { Cluster, Stick } from './thumbs';
import { FlagshipBar, MissionCard, MissionDetails, NewsLines, Readouts, type HudProps } from './top';

/** What a mode adds: a figure among the readouts, a gauge under them, a strip for speech, and buttons. */
interface Extras {
  figure?: ComponentChildren;
  gauge?: ComponentChildren;
  comm?: ComponentChildren;
  children?: ComponentChildren;
}

export function Corner({ shell, children }: Pick<HudProps & Extras, 'shell' | 'children'>): VNode {
  return (
    <div class="corner">
      {children}
      <Button instant class="square more-actions" label="More" onPress={() => shell.open('more')}>
        <Ellipsis />
      </Button>
      <Button instant class="square" label={ACTIONS.pause.label} action="pause" onPress={() => shell.act('pause')}>
        <ICONS.pause />
      </Button>
    </div>
  );
}

export function Hud({ figure, gauge, comm, children, ...props }: HudProps & Extras): VNode {
  const { shell } = props;
  return (
    <div class="hud">
      <div class="top">
        <Readouts {...props}>{figure}</Readouts>
        <div class="bars">
          {props.readings.flagship.name.value && <FlagshipBar {...props} />}
          {gauge}
        </div>
        <MissionCard {...props} />
        <MissionDetails {...props} />
        <NewsLines {...props} />
        {comm}
        <Corner shell={shell} />
        <Minimap {...props} />
      </div>
      <Stick {...props} />
      <Cluster {...props} />
      {children}
    </div>
  );
}

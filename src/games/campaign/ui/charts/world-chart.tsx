// The chart of the present world. It names a mark, and then offers a course to it.

import { useSignal } from '@preact/signals';
import { Navigation } from 'lucide-preact';
import type { VNode } from 'preact';
import { formatDistance } from '@/engine/i18n/format-quantities';
import { t } from '@/engine/i18n/messages';
import { distance, minBy } from '@/engine/sim/vector';
import { ActionIconButton } from '@/engine/ui/action-icon-button';
import { Button } from '@/engine/ui/button';
import { BackButton } from '@/engine/ui/menu';
import { cssColour } from '@/engine/ui/picture/markup';
import { useRefusal } from '@/space/shop/use-refusal';
import { worldText } from '@/space/text/worlds';
import { paletteOf } from '@/space/view/world-palettes';
import { WorldPicture } from '@/space/world-picture/world-picture';
import type { CampaignState } from '../../sim/state';
import { designOf } from '../../view/lamps/drawings';
import type { CampaignHudStore, StoreProps } from '../hud-store';
import { ChartGlass } from './chart-glass';
import { ChartLegend, classOfMark } from './chart-marks';
import { zoomBy } from './chart-view';
import { destinationsOf } from './destinations';
import { LeaveButton } from './leave-button';
import type { ChartMark } from './mark';
import { WorldTallies } from './world-tallies';

export const zoomChart = ({ chartZoom }: CampaignHudStore, factor: number): void => zoomBy(chartZoom, factor);

/** What the chart says with no mark chosen: where the course leads, or else the world's law. */
function describeChart({ world, visit, flight }: CampaignState, marks: readonly ChartMark[]): [string, string] {
  const { course, docked } = visit;
  const { law, advice } = worldText(world);
  if (!course) return [law(), t('{advice} Tap a mark to name it.', { advice: advice() })];
  const end = minBy(marks, (mark) => (distance(mark, course) < 1 ? Math.abs(mark.radius - course.radius) : Infinity));
  const place = end?.name ?? t('Course set');
  const title = t('{distance} to go', { distance: formatDistance(distance(flight.player, course)) });
  return [title, docked ? t('{place}. You fly there when you launch.', { place }) : place];
}

function MarkTitle({ campaign, mark }: { campaign: CampaignState; mark: ChartMark }): VNode {
  return (
    <h2>
      <mark.icon class={classOfMark(mark)} />
      <span>{mark.name}</span>
      <small>{formatDistance(distance(mark, campaign.flight.player))}</small>
    </h2>
  );
}

export function WorldChart({ store }: StoreProps): VNode {
  const campaign = store.read();
  const { world, visit } = campaign;
  const chosen = useSignal<ChartMark | undefined>(undefined);
  const keyShown = useSignal(false);
  const mark = chosen.value;
  const refusal = useRefusal(store, mark && `${mark.x} ${mark.y} ${mark.name}`);
  const marks = destinationsOf(campaign);
  const [title, remark] = describeChart(campaign, marks);
  const setCourse = (): void => {
    if (!mark) return;
    store.tryOrder({
      type: 'plot',
      x: Math.round(mark.x) + 0,
      y: Math.round(mark.y) + 0,
      radius: Math.ceil(mark.radius),
    });
    if (store.refusalMessage.value) return;
    chosen.value = undefined;
    if (!visit.docked) store.host.open('play');
  };
  const toggleKey = (): void => {
    keyShown.value = mark !== undefined || !keyShown.value;
    chosen.value = undefined;
  };
  const showsKey = keyShown.value && !mark;
  const colours = { '--sky': cssColour(paletteOf(world).planet.air), '--lamplight': cssColour(designOf(world).light) };
  return (
    <>
      <div class="frame world-chart" style={colours}>
        <ChartGlass store={store} marks={marks} chosen={chosen} onConfirm={setCourse} />
        <div class="chart-tools">
          <Button class="chart-tool" pressed={showsKey} repeats onPress={toggleKey}>
            {t({ id: 'Key (of a chart)', message: 'Key' })}
          </Button>
          <ActionIconButton class="chart-tool" action="zoomOut" />
          <ActionIconButton class="chart-tool" action="zoomIn" />
        </div>
      </div>
      <div class="detail">
        {showsKey ? (
          <ChartLegend marks={marks} />
        ) : (
          <div class="item-info plain" role="status">
            <WorldPicture world={world} />
            {mark ? <MarkTitle campaign={campaign} mark={mark} /> : <h2>{title}</h2>}
            <p class={refusal ? 'remark' : ''}>{refusal ?? (mark ? mark.text : remark)}</p>
            {!mark && <WorldTallies campaign={campaign} world={world} />}
          </div>
        )}
      </div>
      <nav>
        {mark ? <BackButton /> : <LeaveButton store={store} />}
        {mark && (
          <Button class="wide primary" onPress={setCourse}>
            <Navigation /> {visit.docked ? t('Set course') : t('Fly there')}
          </Button>
        )}
        {!mark && visit.course && (
          <Button class="wide" onPress={() => store.queueOrder({ type: 'clearCourse' })}>
            {t('Clear course')}
          </Button>
        )}
      </nav>
    </>
  );
}

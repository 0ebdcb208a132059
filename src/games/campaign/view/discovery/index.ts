// Draws the finds and the side events, each by its own view.

import { memoised } from '@/engine/sim/memoise';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { worldAt, type WorldKey } from '@/space/content/worlds';
import type { FlightFrame } from '@/space/view/flight-frame';
import { sceneryOf } from '../../sim/discovery/fixtures';
import { signalOf } from '../../sim/discovery/queries';
import { encounterDisplay } from '../../sim/discovery/runner';
import type { CampaignState } from '../../sim/state';
import { encounterTextOf } from '../../text/discovery/names';
import { ANCHORAGE_VIEW } from '../finds/anchorage';
import { UNDERTOW_VIEW } from '../finds/undertow';
import { DUSTFALL_VIEW } from '../finds/dustfall';
import { STORMGLASS_VIEW } from '../finds/stormglass';
import { OBSIDIAN_VIEW } from '../finds/obsidian';
import { RIME_VIEW } from '../finds/rime';
import { CINDER_VIEW } from '../finds/cinder';
import { ECLIPSE_VIEW } from '../finds/eclipse';
import { SIDE_EVENT_VIEW } from '../side-events';
import type { SystemPresentation } from '../system-presentation';
import { announceDiscovery } from './announcements';
import { COMMON_PROPS } from './common-props';
import type { EncounterView } from './encounter-view';
import { drawCue, drawSignal } from './signal-and-cue';

const VIEWS_BY_WORLD: Readonly<Record<WorldKey, EncounterView>> = {
  anchorage: ANCHORAGE_VIEW,
  undertow: UNDERTOW_VIEW,
  dustfall: DUSTFALL_VIEW,
  stormglass: STORMGLASS_VIEW,
  obsidian: OBSIDIAN_VIEW,
  rime: RIME_VIEW,
  cinder: CINDER_VIEW,
  eclipse: ECLIPSE_VIEW,
};
const ALL_VIEWS = [SIDE_EVENT_VIEW, ...Object.values(VIEWS_BY_WORLD)];
/** How far past its radius and its length a prop may paint. */
const PROP_MARGIN_METRES = 200;

export const viewIn = memoised((world: number): Required<Omit<EncounterView, 'raiderNames' | 'looks'>> => {
  const own = VIEWS_BY_WORLD[worldAt(world).key];
  return {
    drawings: { ...SIDE_EVENT_VIEW.drawings, ...own.drawings },
    props: { ...COMMON_PROPS, ...SIDE_EVENT_VIEW.props, ...own.props },
    ships: { ...SIDE_EVENT_VIEW.ships, ...own.ships },
    effects: { ...SIDE_EVENT_VIEW.effects, ...own.effects },
  };
});

function drawProps(frame: FlightFrame, campaign: CampaignState): void {
  for (const prop of [...sceneryOf(campaign), ...(encounterDisplay(campaign)?.props ?? [])]) {
    if (!frame.camera.sees(prop, prop.radius + prop.metres + PROP_MARGIN_METRES)) continue;
    viewIn(campaign.world).props[prop.look]?.(frame, prop);
    frame.sprites.height = LAYER_HEIGHT.over;
  }
}

export const DISCOVERY_PRESENTATION: SystemPresentation = {
  drawingsIn: (world) => viewIn(world).drawings,
  raiderNames: Object.fromEntries(ALL_VIEWS.flatMap(({ raiderNames = {} }) => Object.entries(raiderNames))),
  looks: Object.fromEntries(ALL_VIEWS.flatMap(({ looks = {} }) => Object.entries(looks))),
  paint: drawProps,

  paintOver(frame, campaign) {
    const [{ encounter }, signal] = [campaign.visit, signalOf(campaign)];
    const cue = encounterDisplay(campaign)?.cue;
    if (signal && !cue) drawSignal(frame, signal);
    if (encounter && cue)
      drawCue(frame, cue, encounterTextOf(encounter.id)?.cues[cue.words]?.({ count: cue.count ?? 0 }) ?? '');
  },

  paintShip(frame, ship, campaign) {
    const painter = viewIn(campaign.world).ships[ship.model];
    if (painter) painter(frame, ship, campaign);
    return painter !== undefined;
  },

  presentEvent(event, outputs, campaign) {
    if (event.type !== 'discovery') return;
    if (event.kind === 'effect') viewIn(campaign.world).effects[event.effect]?.(outputs, event.at);
    announceDiscovery(event, outputs, campaign);
  },

  isMilestone: (event) => event.type === 'discovery' && (event.kind === 'ended' || event.kind === 'rumour'),
};

// The script of every side event.

import { seconds } from '@/engine/sim/ticks';
import type { SideEventId } from '../../content/side-events';
import type { Script } from '../discovery/script';
import { isShipIn } from '../discovery/script-helpers';
import { ambush } from './ambush';
import { cargoSpill } from './cargo-spill';
import { comet } from './comet';
import { distressCall } from './distress-call';
import { guildPatrol } from './guild-patrol';
import { hitchHiker } from './hitch-hiker';
import { meteorShower } from './meteor-shower';
import { migration } from './migration';
import { pedlar } from './pedlar';
import { runaway } from './runaway';
import { toll } from './toll';
import { wager } from './wager';

export const LAPSE_TICKS = { ignored: seconds(40), any: seconds(180) };

/** How much of the world the view shows across, for an event that would not fit a phone's screen. */
const SPAN_METRES = { wide: 640, widest: 760 };

/** An event holds back patrols and other events, so it must not wait for ever on a ship that stays near. */
function sideEventOf(script: Script, spanMetres?: number): Script {
  return {
    ...script,
    show: (context) => ({
      ...script.show(context),
      spanMetres: context.encounter.started || isShipIn(context.campaign, context.place) ? spanMetres : undefined,
    }),
    run(context) {
      const { campaign, encounter, place } = context;
      const ignored = !encounter.started && !isShipIn(campaign, place);
      return encounter.ticks > LAPSE_TICKS[ignored ? 'ignored' : 'any'] ? 'failed' : script.run(context);
    },
  };
}

export const SIDE_EVENT_SCRIPTS: Readonly<Record<SideEventId, Script>> = {
  distressCall: sideEventOf(distressCall, SPAN_METRES.widest),
  ambush: sideEventOf(ambush, SPAN_METRES.wide),
  comet: sideEventOf(comet, SPAN_METRES.wide),
  pedlar: sideEventOf(pedlar),
  guildPatrol: sideEventOf(guildPatrol),
  cargoSpill: sideEventOf(cargoSpill, SPAN_METRES.widest),
  runaway: sideEventOf(runaway),
  migration: sideEventOf(migration, SPAN_METRES.wide),
  meteorShower: sideEventOf(meteorShower, SPAN_METRES.wide),
  toll: sideEventOf(toll, SPAN_METRES.wide),
  wager: sideEventOf(wager, SPAN_METRES.wide),
  hitchHiker: sideEventOf(hitchHiker),
};

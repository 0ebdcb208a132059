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

/** An event holds back patrols and other events, so it must not wait for ever on a ship that stays near. */
function lapsing(script: Script): Script {
  return {
    ...script,
    run(context) {
      const { campaign, encounter, place } = context;
      const ignored = !encounter.started && !isShipIn(campaign, place);
      return encounter.ticks > LAPSE_TICKS[ignored ? 'ignored' : 'any'] ? 'failed' : script.run(context);
    },
  };
}

export const SIDE_EVENT_SCRIPTS: Readonly<Record<SideEventId, Script>> = {
  distressCall: lapsing(distressCall),
  ambush: lapsing(ambush),
  comet: lapsing(comet),
  pedlar: lapsing(pedlar),
  guildPatrol: lapsing(guildPatrol),
  cargoSpill: lapsing(cargoSpill),
  runaway: lapsing(runaway),
  migration: lapsing(migration),
  meteorShower: lapsing(meteorShower),
  toll: lapsing(toll),
  wager: lapsing(wager),
  hitchHiker: lapsing(hitchHiker),
};

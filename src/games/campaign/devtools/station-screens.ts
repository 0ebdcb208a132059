// The screens of what sets a station apart, and of a fight with the outlaws' guns.

import { inPlay, pressing, type ProbeModule } from '@/engine/game/probe-screens';
import { seconds } from '@/engine/sim/ticks';
import { OUTLAW_GUN_NAMES } from '@/space/content/guns';
import { LOCAL_WARES } from '../content/stations/wares';
import type { CampaignState } from '../sim/state';
import { resetShipInBerth } from '../sim/world/station';
import { clipFrom, dockingClip, fightClip, jumpToBeat, lateCampaign, teleportTo, type CampaignClip } from './fixtures';

/** A pilot who has won every gun, and whom this station has known for a while. */
function welcomeClip(world: number): CampaignClip {
  const campaign = jumpToBeat(lateCampaign(world), 1);
  for (const gun of OUTLAW_GUN_NAMES) campaign.pilot.owned[gun] = 2;
  Object.assign(campaign.stations, { wares: { lifebuoy: 2, grit: 1 }, clients: { una: 1 } });
  campaign.stations.favour.fill(11);
  return dockingClip(campaign);
}

function armedWith(campaign: CampaignState, guns: CampaignState['pilot']['fitted']): CampaignState {
  const { x, y } = campaign.flight.player;
  const owned = Object.fromEntries(guns.map((gun) => [gun, 1]));
  Object.assign(campaign.pilot, { ship: 'cruiser', ships: ['cruiser'], fitted: guns, owned });
  resetShipInBerth(campaign);
  return teleportTo(campaign, { x, y });
}

function wonGunsClip(): CampaignClip {
  const campaign = armedWith(fightClip(6).state, ['harpoon', 'snare', 'torch', 'sinker']);
  for (const ware of LOCAL_WARES) campaign.stations.wares[ware] = 2;
  return clipFrom(campaign, seconds(1.3), { y: 8 });
}

export const STATION_SCREENS: ProbeModule['screens'] = {
  client: inPlay(() => welcomeClip(6), 'play', pressing(null, 'Contracts', 'Una: From Life')),
  'station-lamp': inPlay(() => welcomeClip(3), 'play', pressing(null, 'Lamp')),
  'won-guns': inPlay(() => welcomeClip(8), 'play', pressing(null, 'Outfitter', 'Won', 'Sinker')),
  'won-guns-fight': inPlay(wonGunsClip),
};

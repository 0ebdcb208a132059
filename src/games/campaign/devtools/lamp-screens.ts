// The great lamps' screens, and the charts of a campaign that has something of everything to show.

import { inPlay, pressing, type ProbeModule } from '@/engine/game/probe-screens';
import { atLamp, busyCampaign } from './lamp-fixtures';
import { clipFrom, type CampaignClip } from './fixtures';

const busyClip = (): CampaignClip => clipFrom(busyCampaign(), 2);

function buildingClip(): CampaignClip {
  const campaign = atLamp(2, 1);
  campaign.lamps.works[1] = {
    stage: 1,
    yard: { tidesalt: 170, rations: 30 },
    fed: false,
    inTransit: 0,
    announced: false,
  };
  return clipFrom(campaign, 2);
}

export const LAMP_SCREENS: ProbeModule['screens'] = {
  lamp: inPlay(buildingClip),
  'lamp-works': inPlay(buildingClip, 'play', pressing('dock')),
  'chart-full': inPlay(busyClip, 'play', pressing('map')),
  'galaxy-lamps': inPlay(busyClip, 'play', pressing('map', 'Galaxy', 'Stormglass')),
};

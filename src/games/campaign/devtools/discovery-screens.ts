import { inPlay, pressing, type ProbeModule } from '@/engine/game/probe-screens';
import { choiceInReach } from '../sim/discovery/orders';
import { updateFindRecord } from '../sim/discovery/queries';
import { campaignAtFind, encounterClip, markFound } from './find-fixtures';
import { clipFrom, type CampaignClip } from './fixtures';

const boardingClip = (): CampaignClip =>
  encounterClip(campaignAtFind('anchorage.derelict'), 20, (campaign) => choiceInReach(campaign) !== undefined);

function journalClip(): CampaignClip {
  const campaign = campaignAtFind('anchorage.pocket', 2.4);
  for (const id of ['anchorage.derelict', 'anchorage.relic'] as const) markFound(campaign, id);
  updateFindRecord(campaign, 'anchorage.outlaw', { rumoured: true });
  return clipFrom(campaign, 20);
}

export const DISCOVERY_SCREENS: ProbeModule['screens'] = {
  signal: inPlay(journalClip),
  find: inPlay(boardingClip),
  'find-choice': inPlay(boardingClip, 'play', pressing('dock')),
  journal: inPlay(journalClip, 'play', pressing('log', 'Finds')),
};

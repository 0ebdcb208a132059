import type { GameRules } from '@/engine/game/rules';
import { versioned } from '@/engine/save/versions';
import type { ModeEvent } from '@/space/sim/events';
import { campaignBot, campaignTickLimit } from './bot/campaign-bot';
import { CAMPAIGN_SAVE_LAYOUT, CAMPAIGN_STATE_FORMAT } from './save/schema';
import { CampaignCommandSchema, type CampaignCommand } from './sim/command';
import { campaignGame } from './sim/game';
import type { CampaignEvent, CampaignState } from './sim/state';
import { upgradeCampaign } from './sim/upgrade';
import { LEVEL_NAMES } from '@/engine/sim/game';
import { storyWatcher } from './bot/story-watcher';

export const rules: GameRules<CampaignState, CampaignCommand, ModeEvent<CampaignEvent>> = {
  game: campaignGame,
  version: 2,
  formats: {
    state: CAMPAIGN_STATE_FORMAT,
    command: versioned(CampaignCommandSchema),
    layout: CAMPAIGN_SAVE_LAYOUT,
    upgrade: upgradeCampaign,
  },
  unending: true,
  bot: campaignBot,
  trial: {
    tickLimit: campaignTickLimit,
    hasWon: ({ story }) => story.beat === null,
    choices: { level: LEVEL_NAMES },
    watcher: storyWatcher,
  },
};

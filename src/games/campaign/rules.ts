import type { GameRules } from '@/engine/game/rules';
import { versioned } from '@/engine/save/versions';
import type { ModeEvent } from '@/space/sim/events';
import { campaignBot, campaignTickLimit } from './bot/campaign-bot';
import { CHAPTERS } from './content/story';
import { CAMPAIGN_SAVE_LAYOUT, CampaignCommandSchema, CampaignStateSchema } from './save/schema';
import type { CampaignCommand } from './sim/command';
import { campaignGame } from './sim/game';
import type { CampaignEvent, CampaignState } from './sim/state';

export const rules: GameRules<CampaignState, CampaignCommand, ModeEvent<CampaignEvent>> = {
  game: campaignGame,
  version: 1,
  formats: {
    state: versioned(CampaignStateSchema),
    command: versioned(CampaignCommandSchema),
    layout: {
      ...CAMPAIGN_SAVE_LAYOUT,
      head: versioned(CAMPAIGN_SAVE_LAYOUT.head),
      parts: Object.fromEntries(
        Object.entries(CAMPAIGN_SAVE_LAYOUT.parts).map(([part, schema]) => [part, versioned(schema)]),
      ),
    },
    asVersion1: (same) => same,
  },
  unending: true,
  bot: campaignBot,
  trial: { tickLimit: campaignTickLimit, hasWon: ({ story }) => story.chapter >= CHAPTERS.length },
};

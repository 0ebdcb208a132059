// The probe's screens of the siege and the expedition.

import { inPlay, type ProbeModule } from '@/engine/game/probe-screens';
import { seconds } from '@/engine/sim/ticks';
import { campaignBot } from '../bot/campaign-bot';
import { withSiegePilot } from '../bot/siege-pilot';
import { campaignGame } from '../sim/game';
import { executeOrder } from '../sim/orders';
import { CURFEW_WORLD } from '../sim/siege/queries';
import type { CampaignState } from '../sim/state';
import type { CampaignClip } from './fixtures';
import { atDepth, atHoop, withGuard, withWing } from './siege-fixtures';

/** Long enough for the camera to settle, and for trails to grow. */
const LEAD_IN_TICKS = seconds(1.2);

/** So many seconds into the battle at whose hoop the ship is. */
function battleClip(campaign: CampaignState, wait: number): CampaignClip {
  const bot = withSiegePilot(campaignBot('expert', 0));
  const fly = (): CampaignClip['commands'][number] => {
    const command = bot(campaign);
    campaignGame.step(campaign, command);
    return command;
  };
  executeOrder(withWing(campaign), { type: 'dock' }, []);
  for (let tick = LEAD_IN_TICKS; tick < seconds(wait); tick++) fly();
  const state = structuredClone(campaign);
  return { state, commands: Array.from({ length: LEAD_IN_TICKS }, fly) };
}

export const SIEGE_SCREENS: ProbeModule['screens'] = {
  'siege-battle': inPlay(() => battleClip(withGuard(atHoop(1, 0)), 8.5)),
  'siege-curfew': inPlay(() => battleClip(atHoop(CURFEW_WORLD, CURFEW_WORLD), 10)),
  'siege-expedition': inPlay(() => battleClip(atDepth(3), 9)),
};

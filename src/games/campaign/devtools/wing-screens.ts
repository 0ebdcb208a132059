import { inPlay, type ProbeModule } from '@/engine/game/probe-screens';
import { seconds } from '@/engine/sim/ticks';
import { clipFrom } from './fixtures';
import { wingInFight } from './wing-fixtures';

export const WING_SCREENS: ProbeModule['screens'] = {
  wing: inPlay(() => clipFrom(wingInFight(2, ['zia', 'pyke']), seconds(1.6))),
};

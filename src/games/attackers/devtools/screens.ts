import { cabinetScreens, expertClip } from '@/engine/cabinet/probe-screens';
import type { ProbeModule } from '@/engine/game/probe-screens';
import { seconds } from '@/engine/sim/ticks';
import { rules } from '../rules';

export default { screens: cabinetScreens('attackers', expertClip(rules, 1, seconds(4.4))) } satisfies ProbeModule;

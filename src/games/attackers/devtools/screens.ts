import { cabinetScreens, expertClip } from '@/engine/cabinet/probe-screens';
import type { ProbeModule } from '@/engine/game/probe-screens';
import { seconds } from '@/engine/sim/ticks';
// Importing the whole game keeps it in one chunk. Split by what the probe needs, it compresses worse.
import '../index';
import { rules } from '../rules';
import * as drawings from '../view/drawings';

const screens = cabinetScreens('attackers', expertClip(rules, 1, seconds(4.4)));

export default { screens, drawings } satisfies ProbeModule;

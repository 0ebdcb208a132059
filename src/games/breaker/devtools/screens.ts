import { cabinetScreens, expertClip } from '@/engine/cabinet/probe-screens';
import type { ProbeModule } from '@/engine/game/probe-screens';
import { seconds } from '@/engine/sim/ticks';
// Importing the whole game keeps it in one chunk. Split by what the probe needs, it compresses worse.
import '../index';
import { rules } from '../rules';
import * as drawings from '../view/drawings';

const screens = cabinetScreens('breaker', expertClip(rules, 6, seconds(13)));

export default { screens, drawings } satisfies ProbeModule;

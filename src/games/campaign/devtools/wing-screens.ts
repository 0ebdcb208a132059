import type { ProbeModule } from '@/engine/game/probe-screens';

export const WING_SCREENS: ProbeModule['screens'] = {};

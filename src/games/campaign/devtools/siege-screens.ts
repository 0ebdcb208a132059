import type { ProbeModule } from '@/engine/game/probe-screens';

export const SIEGE_SCREENS: ProbeModule['screens'] = {};

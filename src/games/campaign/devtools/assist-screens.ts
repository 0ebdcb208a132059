import type { ProbeModule } from '@/engine/game/probe-screens';

export const ASSIST_SCREENS: ProbeModule['screens'] = {};

import type { ProbeModule } from '@/engine/game/probe-screens';

export const LAMP_SCREENS: ProbeModule['screens'] = {};

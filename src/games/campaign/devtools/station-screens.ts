import type { ProbeModule } from '@/engine/game/probe-screens';

export const STATION_SCREENS: ProbeModule['screens'] = {};

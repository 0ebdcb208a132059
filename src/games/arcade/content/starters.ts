import { TUNINGS, type FlightTuning } from '@/space/content/tunings';

export const STARTER_TUNING: FlightTuning = { ...TUNINGS.original };

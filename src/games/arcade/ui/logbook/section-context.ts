import type { Profile } from '@/engine/save/profile';
import type { ArcadeProgress } from '../../save/progress';

/** What a section of the logbook makes its pages from. */
export interface SectionContext {
  progress: ArcadeProgress;
  records: Profile['records'];
  /** The date of today's daily run. */
  today: string;
  /** Pages count from 0 in each section. */
  turnTo: (page: number) => void;
  change: (change: Partial<ArcadeProgress>) => void;
}

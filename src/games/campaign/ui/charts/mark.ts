import type { LucideIcon } from 'lucide-preact';
import type { Circle } from '@/engine/sim/vector';
import type { MarkKind } from '../../text/chart';

/** Something on the world chart. A course to it ends within its radius, well inside the range from which it is used. */
export interface ChartMark extends Circle {
  kind: MarkKind | 'goal' | 'space';
  icon: LucideIcon;
  /** The name and the text are shown when the mark is chosen. */
  name: string;
  text?: string;
  /** Written on the chart, where there is room. */
  label?: string;
  /** `done` has nothing more to give, `lit` shines, and `alarm` is in ruins or in danger. */
  state?: 'done' | 'lit' | 'alarm';
  /** A lamp's stages, or a building's levels. */
  level?: number;
}

import {
  ArrowLeft,
  ChevronsUp,
  Crosshair,
  Hand,
  Info,
  Pause,
  Radio,
  RotateCcw,
  Snowflake,
  Volume2,
  Wrench,
  Zap,
  ZoomIn,
  ZoomOut,
  type LucideIcon,
} from 'lucide-preact';
import type { ActionName } from '../input/actions';

/** The pause screen's list shows each action with the icon that its button has. */
export const ICONS: Record<ActionName, LucideIcon> = {
  pulse: Radio,
  turbo: ChevronsUp,
  brake: Hand,
  repair: Wrench,
  emp: Zap,
  stasis: Snowflake,
  next: Crosshair,
  details: Info,
  pause: Pause,
  zoomIn: ZoomIn,
  zoomOut: ZoomOut,
  sound: Volume2,
  retry: RotateCcw,
  back: ArrowLeft,
};

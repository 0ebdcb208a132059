import * as lucide from 'lucide-preact';
import type { ActionName } from '../input/actions';

/** Each action's icon, on its button and in the pause screen's list. A tower is shown by a picture from its game. */
export const ACTION_ICONS: Record<Exclude<ActionName, `tower${number}`>, lucide.LucideIcon> = {
  pulse: lucide.Radio,
  turbo: lucide.ChevronsUp,
  brake: lucide.Hand,
  repair: lucide.Wrench,
  emp: lucide.Zap,
  stasis: lucide.Snowflake,
  next: lucide.Crosshair,
  details: lucide.Info,
  dock: lucide.Anchor,
  map: lucide.Map,
  drones: lucide.Pickaxe,
  build: lucide.Hammer,
  formation: lucide.Users,
  wing: lucide.Navigation2,
  skip: lucide.FastForward,
  log: lucide.BookOpen,
  jobs: lucide.ClipboardList,
  inventory: lucide.Boxes,
  collect: lucide.HandCoins,
  first: lucide.Layers,
  second: lucide.Layers,
  third: lucide.Layers,
  fourth: lucide.Layers,
  reroll: lucide.Dices,
  banish: lucide.Ban,
  skipHand: lucide.FastForward,
  endless: lucide.Repeat,
  left: lucide.ChevronLeft,
  right: lucide.ChevronRight,
  shoot: lucide.Crosshair,
  launch: lucide.ChevronsUp,
  strike: lucide.Crosshair,
  speed: lucide.FastForward,
  wave: lucide.Play,
  confirm: lucide.Check,
  cancel: lucide.X,
  upgrade: lucide.ChevronsUp,
  branch: lucide.ChevronsUp,
  sell: lucide.HandCoins,
  priority: lucide.Crosshair,
  start: lucide.Play,
  playback: lucide.Play,
  lastSeconds: lucide.RotateCcw,
  takeOver: lucide.Hand,
  saveReplay: lucide.Download,
  pause: lucide.Pause,
  zoomIn: lucide.ZoomIn,
  zoomOut: lucide.ZoomOut,
  sound: lucide.Volume2,
  retry: lucide.RotateCcw,
  back: lucide.ArrowLeft,
};

/** The actions that a game is mainly played with have a colour, on their buttons and in the pause screen's list. */
const MAIN_ACTION_COLOURS: Partial<Record<ActionName, string>> = {
  pulse: 'var(--friend)',
  turbo: 'var(--goal)',
  brake: 'var(--text)',
  repair: 'var(--health)',
  emp: '#c9a2ff',
  stasis: '#9cc8ff',
  left: 'var(--friend)',
  right: 'var(--friend)',
  shoot: 'var(--goal)',
  launch: 'var(--goal)',
  tower1: 'var(--friend)',
  tower2: 'var(--hostile)',
  tower3: '#9cc8ff',
  tower4: 'var(--goal)',
  tower5: 'var(--health)',
  tower6: '#c9a2ff',
};

/** The style that gives an action's colour to `--tone`, if it has one. */
export function toneStyle(action: ActionName): string | undefined {
  const colour = MAIN_ACTION_COLOURS[action];
  return colour && `--tone:${colour}`;
}

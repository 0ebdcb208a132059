// Law 3: this one table yields the key bindings, the buttons with their chips, and the pause screen's list.

export interface Action {
  /** As `aria-keyshortcuts` spells them. */
  keys: readonly string[];
  label: string;
  does: string;
  /** It lasts for as long as it is held. */
  held?: boolean;
  /** Said in place of `does` to a player who flies to the finger. */
  toFinger?: string;
}

const TABLE = {
  pulse: { keys: ['Space'], label: 'Pulse', does: 'Hurts, pushes, and chains' },
  turbo: { keys: ['Shift'], label: 'Turbo', does: 'Hold; a crash costs hull', held: true },
  brake: { keys: ['B'], label: 'Brake', does: 'Hold to stop and turn', held: true },
  repair: { keys: ['Q'], label: 'Repair kit', does: 'Mends the hull' },
  emp: { keys: ['E'], label: 'EMP', does: 'Hurts all, clears shots' },
  stasis: { keys: ['F'], label: 'Stasis', does: 'Slows them all for 6 s' },
  next: { keys: ['T'], label: 'Next step', does: 'Does what the card says' },
  details: { keys: ['I'], label: 'Details', does: 'Unfolds the mission card' },
  dock: { keys: ['R'], label: 'Dock or jump', does: 'Or whatever is in reach' },
  map: { keys: ['J'], label: 'Chart', does: 'Tap it to set a course' },
  drones: { keys: ['H'], label: 'Drones', does: 'Mine the ore nearby' },
  build: { keys: ['K'], label: 'Build', does: 'Outposts, guns, lines' },
  formation: { keys: ['G'], label: 'Formation', does: 'On a convoy’s wing' },
  skip: { keys: ['X'], label: 'Skip', does: 'A spoken line' },
  log: { keys: ['L'], label: 'Log', does: 'The story so far' },
  jobs: { keys: ['O'], label: 'Jobs', does: 'Lead or abandon' },
  inventory: { keys: ['Tab'], label: 'Inventory', does: 'All that is aboard' },
  collect: { keys: ['C'], label: 'Collect', does: 'Your pay, at a station' },
  first: { keys: ['1'], label: 'First choice', does: 'Card, world or answer' },
  second: { keys: ['2'], label: 'Second choice', does: 'The one after it' },
  third: { keys: ['3'], label: 'Third choice', does: 'The last card' },
  endless: { keys: ['N'], label: 'Endless', does: 'Goes on after a win' },
  left: { keys: ['ArrowLeft', 'A'], label: 'Left', does: 'Hold, or drag to the left', held: true },
  right: { keys: ['ArrowRight', 'D'], label: 'Right', does: 'Hold, or drag to the right', held: true },
  shoot: { keys: ['Space'], label: 'Shoot', does: 'One shot at a time', held: true },
  launch: { keys: ['Space'], label: 'Launch', does: 'Frees a resting ball' },
  tower1: { keys: ['1'], label: 'Laser', does: 'Cheap and quick' },
  tower2: { keys: ['2'], label: 'Missile', does: 'Blasts crowds' },
  tower3: { keys: ['3'], label: 'Frost', does: 'Slows what is near' },
  tower4: { keys: ['4'], label: 'Arc', does: 'Leaps through a swarm' },
  tower5: { keys: ['5'], label: 'Flak', does: 'For flyers only' },
  tower6: { keys: ['6'], label: 'Rail', does: 'Pierces armour' },
  strike: { keys: ['E'], label: 'Strike', does: 'A missile that you aim' },
  speed: { keys: ['F'], label: 'Speed', does: '1, 2 or 4 times' },
  wave: { keys: ['T'], label: 'Call the wave', does: 'Early pays gold' },
  confirm: { keys: ['Space'], label: 'Confirm', does: 'Builds, or fires' },
  cancel: { keys: ['C'], label: 'Cancel', does: 'Empties your hand' },
  upgrade: { keys: ['U'], label: 'Upgrade', does: 'The chosen tower' },
  branch: { keys: ['Y'], label: 'Other upgrade', does: 'The other last tier' },
  sell: { keys: ['X'], label: 'Sell', does: 'Pays most of it back' },
  priority: { keys: ['Q'], label: 'Target', does: 'Which creep it prefers' },
  start: { keys: ['Space'], label: 'Start', does: 'At its start screen' },
  playback: { keys: ['Space'], label: 'Play', does: 'Plays or pauses a replay' },
  lastSeconds: { keys: ['L'], label: 'Last 10 s', does: 'Of a replay, or all of it' },
  takeOver: { keys: ['T'], label: 'Take over', does: 'Plays on, as practice' },
  saveReplay: { keys: ['S'], label: 'Save the replay', does: 'As a file' },
  pause: { keys: ['P', 'Escape'], label: 'Pause', does: 'Saves, or resumes' },
  zoomIn: { keys: ['Plus'], label: 'Zoom in', does: 'Spread two fingers' },
  zoomOut: { keys: ['-'], label: 'Zoom out', does: 'Pinch them together' },
  sound: { keys: ['M'], label: 'Sound', does: 'On or off' },
  retry: { keys: ['R'], label: 'Retry', does: 'Flies it again' },
  back: { keys: ['Escape'], label: 'Back', does: 'Closes a menu' },
} as const satisfies Record<string, Action>;

export type ActionName = keyof typeof TABLE;
export const ACTIONS: Readonly<Record<ActionName, Action>> = TABLE;

/** What every game offers in play, beside its own actions. */
export const PLAY_ACTIONS: readonly ActionName[] = ['pause', 'zoomIn', 'zoomOut', 'sound'];
export const FLIGHT_ACTIONS: readonly ActionName[] = [
  'pulse',
  'turbo',
  'brake',
  'repair',
  'emp',
  'stasis',
  'next',
  'details',
];

export const REPLAY_ACTIONS: readonly ActionName[] = ['playback', 'speed', 'lastSeconds', 'takeOver', 'saveReplay'];

export const CHOICES = ['first', 'second', 'third'] as const satisfies readonly ActionName[];

export const FLYING: Action = {
  keys: ['WASD', 'Arrows'],
  label: 'Fly',
  does: 'Drag anywhere. Tap to aim',
  toFinger: 'Hold where to go. Tap to aim',
};

/** The stick mirrors these. */
export const STEERING_KEYS: Readonly<Record<string, { x: number; y: number }>> = {
  W: { x: 0, y: 1 },
  A: { x: -1, y: 0 },
  S: { x: 0, y: -1 },
  D: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowDown: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
};

const CHIPS: Readonly<Record<string, string>> = { Plus: '+', Escape: 'Esc', ArrowLeft: '<', ArrowRight: '>' };

export function chipOf(key: string): string {
  return CHIPS[key] ?? key;
}

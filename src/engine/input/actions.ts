// Law 3: this one table yields the key bindings, the buttons with their chips, and the pause screen's list.

export interface Action {
  /** As `aria-keyshortcuts` spells them. */
  keys: readonly string[];
  label: string;
  help: string;
  /** It lasts for as long as it is held. */
  held?: boolean;
  /** Said in place of `does` to a player who flies to the finger. */
  flyToFingerHelp?: string;
}

const TABLE = {
  pulse: { keys: ['Space'], label: 'Pulse', help: 'Hurts, pushes, and chains' },
  turbo: { keys: ['Shift'], label: 'Turbo', help: 'Hold; a crash costs hull', held: true },
  brake: { keys: ['B'], label: 'Brake', help: 'Hold to stop and turn', held: true },
  repair: { keys: ['Q'], label: 'Repair kit', help: 'Mends the hull' },
  emp: { keys: ['E'], label: 'EMP', help: 'Hurts all, clears shots' },
  stasis: { keys: ['F'], label: 'Stasis', help: 'Slows them all for 6 s' },
  next: { keys: ['T'], label: 'Next step', help: 'Does what the card says' },
  details: { keys: ['I'], label: 'Details', help: 'Unfolds the mission card' },
  dock: { keys: ['R'], label: 'Dock or jump', help: 'Or whatever is in reach' },
  map: { keys: ['J'], label: 'Chart', help: 'Tap it to set a course' },
  drones: { keys: ['H'], label: 'Drones', help: 'Mine the ore nearby' },
  build: { keys: ['K'], label: 'Build', help: 'Outposts, guns, lines' },
  formation: { keys: ['G'], label: 'Formation', help: 'On a convoy’s wing' },
  skip: { keys: ['X'], label: 'Skip', help: 'A spoken line' },
  log: { keys: ['L'], label: 'Log', help: 'The story so far' },
  jobs: { keys: ['O'], label: 'Jobs', help: 'Lead or abandon' },
  inventory: { keys: ['Tab'], label: 'Inventory', help: 'All that is aboard' },
  collect: { keys: ['C'], label: 'Collect', help: 'Your pay, at a station' },
  first: { keys: ['1'], label: 'First choice', help: 'Card, world or answer' },
  second: { keys: ['2'], label: 'Second choice', help: 'The one after it' },
  third: { keys: ['3'], label: 'Third choice', help: 'The last card' },
  endless: { keys: ['N'], label: 'Endless', help: 'Goes on after a win' },
  left: { keys: ['ArrowLeft', 'A'], label: 'Left', help: 'Hold, or drag to the left', held: true },
  right: { keys: ['ArrowRight', 'D'], label: 'Right', help: 'Hold, or drag to the right', held: true },
  shoot: { keys: ['Space'], label: 'Shoot', help: 'One shot at a time', held: true },
  launch: { keys: ['Space'], label: 'Launch', help: 'Frees a resting ball' },
  tower1: { keys: ['1'], label: 'Laser', help: 'Cheap and quick' },
  tower2: { keys: ['2'], label: 'Missile', help: 'Blasts crowds' },
  tower3: { keys: ['3'], label: 'Frost', help: 'Slows what is near' },
  tower4: { keys: ['4'], label: 'Arc', help: 'Leaps through a swarm' },
  tower5: { keys: ['5'], label: 'Flak', help: 'For flyers only' },
  tower6: { keys: ['6'], label: 'Rail', help: 'Pierces armour' },
  strike: { keys: ['E'], label: 'Strike', help: 'A missile that you aim' },
  speed: { keys: ['F'], label: 'Speed', help: '1, 2 or 4 times' },
  wave: { keys: ['T'], label: 'Call the wave', help: 'Early pays gold' },
  confirm: { keys: ['Space'], label: 'Confirm', help: 'Builds, or fires' },
  cancel: { keys: ['C'], label: 'Cancel', help: 'Empties your hand' },
  upgrade: { keys: ['U'], label: 'Upgrade', help: 'The chosen tower' },
  branch: { keys: ['Y'], label: 'Other upgrade', help: 'The other last tier' },
  sell: { keys: ['X'], label: 'Sell', help: 'Pays most of it back' },
  priority: { keys: ['Q'], label: 'Target', help: 'Which creep it prefers' },
  start: { keys: ['Space'], label: 'Start', help: 'At its start screen' },
  playback: { keys: ['Space'], label: 'Play', help: 'Plays or pauses a replay' },
  lastSeconds: { keys: ['L'], label: 'Last 10 s', help: 'Of a replay, or all of it' },
  takeOver: { keys: ['T'], label: 'Take over', help: 'Plays on, as practice' },
  saveReplay: { keys: ['S'], label: 'Save the replay', help: 'As a file' },
  pause: { keys: ['P', 'Escape'], label: 'Pause', help: 'Saves, or resumes' },
  zoomIn: { keys: ['Plus'], label: 'Zoom in', help: 'Spread two fingers' },
  zoomOut: { keys: ['-'], label: 'Zoom out', help: 'Pinch them together' },
  sound: { keys: ['M'], label: 'Sound', help: 'On or off' },
  retry: { keys: ['R'], label: 'Retry', help: 'Flies it again' },
  back: { keys: ['Escape'], label: 'Back', help: 'Closes a menu' },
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

export const CHOICE_ACTIONS = ['first', 'second', 'third'] as const satisfies readonly ActionName[];

export const FLIGHT_STEERING: Action = {
  keys: ['WASD', 'Arrows'],
  label: 'Fly',
  help: 'Drag anywhere. Tap to aim',
  flyToFingerHelp: 'Hold where to go. Tap to aim',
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

// Every key has a button. This one table yields the key bindings, the buttons with their chips, and the pause screen's list.

import { msg, type Text } from '../i18n/messages';

export interface Action {
  /** Key names, as `aria-keyshortcuts` spells them. */
  keys: readonly string[];
  label: Text;
  help: Text;
  /** The action lasts for as long as it is held. */
  held?: boolean;
  /** It is a stepper, a switch or a trigger, so a quick second tap acts too. A held action always does. */
  repeats?: boolean;
  /** Shown in place of `help` to a player who flies to the finger. */
  flyToFingerHelp?: Text;
}

function editorTool(key: string): Action {
  return { keys: [key], label: msg('Tool'), help: msg('Takes it in hand') };
}

const TABLE = {
  pulse: { keys: ['Space'], label: msg('Pulse'), help: msg('Hurts, pushes, and chains'), repeats: true },
  turbo: { keys: ['Shift'], label: msg('Turbo'), help: msg('Hold; a crash costs hull'), held: true },
  brake: { keys: ['B'], label: msg('Brake'), help: msg('Hold to stop and turn'), held: true },
  repair: { keys: ['Q'], label: msg('Repair kit'), help: msg('Mends the hull') },
  emp: { keys: ['E'], label: msg('EMP'), help: msg('Hurts all, clears shots') },
  stasis: { keys: ['F'], label: msg('Stasis'), help: msg('Slows them all for 6 s') },
  next: { keys: ['T'], label: msg('Next step'), help: msg('Does what the card says') },
  details: { keys: ['I'], label: msg('Details'), help: msg('Unfolds the mission card') },
  dock: { keys: ['R'], label: msg('Dock or jump'), help: msg('Or whatever is in reach') },
  map: { keys: ['J'], label: msg('Chart'), help: msg('Tap it to set a course') },
  drones: { keys: ['H'], label: msg('Drones'), help: msg('Mine the ore nearby') },
  build: { keys: ['K'], label: msg('Build'), help: msg('Outposts, guns, lines') },
  formation: { keys: ['G'], label: msg('Formation'), help: msg('On a convoy’s wing') },
  wing: { keys: ['V'], label: msg('Wingmen'), help: msg('Follow, attack or guard'), repeats: true },
  skip: { keys: ['X'], label: msg('Skip'), help: msg('A spoken line') },
  log: { keys: ['L'], label: msg('Log'), help: msg('The story so far') },
  jobs: { keys: ['O'], label: msg('Jobs'), help: msg('Lead or abandon') },
  inventory: { keys: ['Tab'], label: msg('Inventory'), help: msg('All that is aboard') },
  collect: { keys: ['C'], label: msg('Collect'), help: msg('Your pay, at a station') },
  first: { keys: ['1'], label: msg('First choice'), help: msg('Card, world or answer') },
  second: { keys: ['2'], label: msg('Second choice'), help: msg('The one after it') },
  third: { keys: ['3'], label: msg('Third choice'), help: msg('The third card') },
  fourth: { keys: ['4'], label: msg('Fourth choice'), help: msg('In a hand of four') },
  reroll: { keys: ['R'], label: msg('Reroll'), help: msg('Deals other cards') },
  banish: { keys: ['V'], label: msg('Banish'), help: msg('Bars a card from the run') },
  skipHand: { keys: ['X'], label: msg('Skip the hand'), help: msg('Salvage, and no card') },
  endless: { keys: ['N'], label: msg('Endless'), help: msg('Goes on after a win') },
  left: { keys: ['ArrowLeft', 'A'], label: msg('Left'), help: msg('Hold, or drag to the left'), held: true },
  right: { keys: ['ArrowRight', 'D'], label: msg('Right'), help: msg('Hold, or drag to the right'), held: true },
  shoot: { keys: ['Space'], label: msg('Shoot'), help: msg('One shot at a time'), held: true },
  launch: { keys: ['Space'], label: msg('Launch'), help: msg('Frees a resting ball'), repeats: true },
  tower1: { keys: ['1'], label: msg('Laser'), help: msg('Cheap and quick') },
  tower2: { keys: ['2'], label: msg('Missile'), help: msg('Blasts crowds') },
  tower3: { keys: ['3'], label: msg('Frost'), help: msg('Slows what is near') },
  tower4: { keys: ['4'], label: msg('Arc'), help: msg('Leaps through a swarm') },
  tower5: { keys: ['5'], label: msg('Flak'), help: msg('For flyers only') },
  tower6: { keys: ['6'], label: msg('Rail'), help: msg('Pierces armour') },
  strike: { keys: ['E'], label: msg('Strike'), help: msg('A missile that you aim') },
  speed: { keys: ['F'], label: msg('Speed'), help: msg('1, 2 or 4 times'), repeats: true },
  wave: { keys: ['T'], label: msg('Call the wave'), help: msg('Early pays gold') },
  confirm: { keys: ['Space'], label: msg('Confirm'), help: msg('Builds, or fires') },
  cancel: { keys: ['C'], label: msg('Cancel'), help: msg('Empties your hand') },
  upgrade: { keys: ['U'], label: msg('Upgrade'), help: msg('The chosen tower') },
  branch: { keys: ['Y'], label: msg('Other upgrade'), help: msg('The other last tier') },
  sell: { keys: ['X'], label: msg('Sell'), help: msg('Pays most of it back') },
  priority: { keys: ['Q'], label: msg('Target'), help: msg('Which creep it prefers'), repeats: true },
  start: { keys: ['Space'], label: msg('Start'), help: msg('At its start screen') },
  playback: { keys: ['Space'], label: msg('Play'), help: msg('Plays or pauses a replay') },
  lastSeconds: { keys: ['L'], label: msg('Last 10 s'), help: msg('Of a replay, or all of it') },
  takeOver: { keys: ['T'], label: msg('Take over'), help: msg('Plays on, as practice') },
  saveReplay: { keys: ['S'], label: msg('Save the replay'), help: msg('As a file') },
  undo: { keys: ['Z'], label: msg('Undo'), help: msg('The last stroke'), repeats: true },
  redo: { keys: ['Y'], label: msg('Redo'), help: msg('What was undone'), repeats: true },
  test: { keys: ['T'], label: msg('Test'), help: msg('Plays the design') },
  tool1: editorTool('1'),
  tool2: editorTool('2'),
  tool3: editorTool('3'),
  tool4: editorTool('4'),
  tool5: editorTool('5'),
  tool6: editorTool('6'),
  tool7: editorTool('7'),
  tool8: editorTool('8'),
  tool9: editorTool('9'),
  tool10: editorTool('0'),
  pause: { keys: ['P', 'Escape'], label: msg('Pause'), help: msg('Saves, or resumes') },
  zoomIn: { keys: ['Plus'], label: msg('Zoom in'), help: msg('Spread two fingers'), repeats: true },
  zoomOut: { keys: ['-'], label: msg('Zoom out'), help: msg('Pinch them together'), repeats: true },
  sound: { keys: ['M'], label: msg('Sound'), help: msg('On or off'), repeats: true },
  retry: { keys: ['R'], label: msg('Retry'), help: msg('Flies it again') },
  back: { keys: ['Escape'], label: msg('Back'), help: msg('Closes a menu') },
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

export const CHOICE_ACTIONS = ['first', 'second', 'third', 'fourth'] as const satisfies readonly ActionName[];
// oxfmt-ignore
export const TOOL_ACTIONS = ['tool1', 'tool2', 'tool3', 'tool4', 'tool5', 'tool6', 'tool7', 'tool8', 'tool9', 'tool10'] as const satisfies readonly ActionName[];
/** What can be done with a hand of cards besides taking one. */
export const HAND_ACTIONS = ['reroll', 'banish', 'skipHand'] as const satisfies readonly ActionName[];

export const FLIGHT_STEERING: Action = {
  keys: ['WASD', 'Arrows'],
  label: msg('Fly'),
  help: msg('Drag anywhere. Tap to aim'),
  flyToFingerHelp: msg('Hold where to go. Tap to aim'),
};

/** The direction of each steering key. The on-screen stick mirrors them. */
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

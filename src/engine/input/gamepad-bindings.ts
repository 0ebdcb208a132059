// What a standard gamepad's buttons do. Each takes the first of its actions that the screen offers.

import type { ActionName } from './actions';

/** The buttons, in the order of the standard gamepad mapping. */
export const BUTTONS = [
  'A',
  'B',
  'X',
  'Y',
  'LB',
  'RB',
  'LT',
  'RT',
  'View',
  'Start',
  'L3',
  'R3',
  'Up',
  'Down',
  'Left',
  'Right',
] as const;
export type PadButton = (typeof BUTTONS)[number];

/** Each button's actions in play. In a menu, A and the d-pad work the focus instead; in flight, View opens More. */
const LAYOUT: Readonly<Record<PadButton, readonly ActionName[]>> = {
  A: ['pulse', 'shoot', 'launch', 'confirm', 'upgrade'],
  B: ['back', 'cancel', 'skip'],
  X: ['dock', 'retry', 'strike', 'sell', 'lastSeconds'],
  Y: ['next', 'speed', 'priority'],
  LB: ['emp'],
  RB: ['stasis', 'branch'],
  LT: ['brake', 'collect'],
  RT: ['turbo', 'shoot', 'launch', 'wave'],
  View: ['sound'],
  Start: ['pause', 'start', 'playback'],
  L3: ['drones'],
  R3: ['formation'],
  Up: ['details'],
  Down: ['repair'],
  Left: [],
  Right: [],
};

/** The actions that the shoulder buttons cycle through. */
export const TOWERS: readonly ActionName[] = ['tower1', 'tower2', 'tower3', 'tower4', 'tower5', 'tower6'];

export const D_PAD = { Up: { x: 0, y: 1 }, Down: { x: 0, y: -1 }, Left: { x: -1, y: 0 }, Right: { x: 1, y: 0 } };
export type Direction = keyof typeof D_PAD;

export function isDirection(button: PadButton): button is Direction {
  return button in D_PAD;
}

export function actionOf(button: PadButton, offered: readonly ActionName[]): ActionName | undefined {
  return LAYOUT[button].find((action) => offered.includes(action));
}

export const CHIPS: Partial<Record<ActionName, string[]>> = { tower1: ['LB'], tower6: ['RB'] };
for (const button of BUTTONS) for (const action of LAYOUT[button]) CHIPS[action] ??= [button];

// What a standard gamepad's buttons do. Each takes the first of its actions that the screen offers.

import { keysOf } from '../sim/key-schema';
import type { ActionName } from './actions';

/** Each button's actions in play. In a menu, A and the d-pad work the focus instead; in flight, View opens More. */
const LAYOUT = {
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
  Left: ['wing'],
  Right: [],
} satisfies Record<string, ActionName[]>;

export type PadButton = keyof typeof LAYOUT;
/** LAYOUT lists the buttons in the order of the standard gamepad mapping. */
export const BUTTONS = keysOf(LAYOUT);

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

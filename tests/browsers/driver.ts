// What the tests need of a browser, whichever protocol it speaks.

import type { Point } from '@/engine/sim/vector';

export const SCREEN = { width: 390, height: 844 };

export interface Driver {
  version: string;
  visit(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Runs a function in the page, unhindered by its content security policy. Values travel as JSON. */
  evaluate<Result, Given = null>(work: (given: Given) => Result, given?: Given): Promise<Awaited<Result>>;
  /** Taps with one pointer, through the browser's own input pipeline. */
  tap(at: Point): Promise<void>;
  /** Presses and moves the pointer, which stays down until `lift`. */
  drag(from: Point, to: Point): Promise<void>;
  lift(): Promise<void>;
  /** A PNG, in base 64. */
  screenshot(): Promise<string>;
  close(): Promise<void>;
}

/** A browser's environment variables: a throwaway home, the virtual display, and software GL on every machine. */
export function environmentIn(home: string): Record<string, string> {
  const { PATH = '', DISPLAY = '', XAUTHORITY = '' } = process.env;
  return { PATH, DISPLAY, XAUTHORITY, HOME: home, LANG: 'C.UTF-8', LIBGL_ALWAYS_SOFTWARE: '1', NO_AT_BRIDGE: '1' };
}

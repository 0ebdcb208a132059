// What the tests need of a browser, whichever protocol it speaks.

import type { Point } from '@/engine/sim/vector';

export const SCREEN = { width: 390, height: 844 };

export interface Driver {
  version: string;
  visit(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Through the protocol, which a content security policy does not govern. Values travel as JSON. */
  evaluate<Result, Given = null>(work: (given: Given) => Result, given?: Given): Promise<Awaited<Result>>;
  /** One pointer, through the browser's own input pipeline. */
  tap(at: Point): Promise<void>;
  /** The pointer stays down until `lift`. */
  drag(from: Point, to: Point): Promise<void>;
  lift(): Promise<void>;
  /** A PNG, in base 64. */
  screenshot(): Promise<string>;
  close(): Promise<void>;
}

/** Keeps a browser in a throwaway home, on the virtual display, and on the same renderer on every machine. */
export function environmentIn(home: string): Record<string, string> {
  const { PATH = '', DISPLAY = '', XAUTHORITY = '' } = process.env;
  return { PATH, DISPLAY, XAUTHORITY, HOME: home, LANG: 'C.UTF-8', LIBGL_ALWAYS_SOFTWARE: '1', NO_AT_BRIDGE: '1' };
}

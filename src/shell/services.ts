import type { NoticeStore } from './notice-store';
import type { Router } from './router';
import type { SaveStore } from './save-store';
import type { Display, SessionRunner } from './session/session-runner';

/** The shell's basic parts, on which the launcher and the lazy-loaded screens are built. */
export interface Services {
  readonly router: Router;
  readonly notices: NoticeStore;
  readonly saves: SaveStore;
  readonly runner: SessionRunner;
  /** Resolves to null if nothing can be drawn, in which case the failure screen is up. */
  readonly displayReady: Promise<Display | null>;
}

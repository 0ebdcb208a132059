// Bundled into a page by save.ts.

import { rules as arcade } from '@/games/arcade/rules';
import { rules as campaign } from '@/games/campaign/rules';
import { SaveStore } from '@/shell/save-store';

const GAMES = { arcade: [arcade, 'arcade'], campaign: [campaign, 'campaign3'] };

/** Returns a function that saves the state through the game's own store, with every record changed each time. */
async function saver(name, json) {
  const [{ game, formats }, slot] = GAMES[name];
  const saves = new SaveStore((trouble) => console.error(trouble), { isStarting: () => false, isInHand: () => false });
  const state = JSON.parse(json);
  // The page's own store holds the tab lock.
  await saves.tabLock.claim(false);
  await saves.ready;
  return () => {
    state.flight.tick++;
    for (const { posts } of state.worlds ?? []) posts[0] = state.flight.tick;
    const { head, parts } = formats.layout.split(state);
    const { tick, score } = game.status(state);
    const stored = { slot: { outcome: 'playing', tick, score, state: head }, parts };
    return saves.save(slot, { game: stored, layout: formats.layout, recording: null });
  };
}

Object.assign(window, { saver });

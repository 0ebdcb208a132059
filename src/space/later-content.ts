import { loadThemes } from './audio/flight-music';
import { loadPlaces } from './view/world-environments';

/** Fetches what the first fight does not wait for. A game is as playable without it, so a failure stops nothing. */
export async function loadLaterContent(): Promise<void> {
  await Promise.all([loadPlaces(), loadThemes()]).catch(console.warn);
}

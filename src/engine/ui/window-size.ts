// What a window has room for. A zoomed page is a small window.

/** The controls of a game in play are laid out for at least this width and height. */
const MIN_SIDE_PIXELS = 320;

/** The style sheets repeat this query. A small, squarish window has no room beside a cabinet's field. */
const ROOM_BESIDE_FIELD = '(orientation: landscape) and (min-width: 490px), (min-aspect-ratio: 3 / 2)';

/** A menu fits one screen upright, on a phone's side, or in a large window. */
const ROOM_FOR_MENUS = [
  '(orientation: portrait) and (min-width: 300px) and (min-height: 540px)',
  '(min-aspect-ratio: 17 / 10) and (min-width: 568px) and (min-height: 300px)',
  '(min-width: 800px) and (min-height: 300px)',
].join();

/** A tablet or a desktop, where menus have layouts of their own. */
const LARGE_WINDOW =
  '(orientation: portrait) and (min-width: 700px) and (min-height: 900px), (min-width: 960px) and (min-height: 600px)';

export function isLargeWindow(): boolean {
  return matchMedia(LARGE_WINDOW).matches;
}

export function hasRoomForMenus(): boolean {
  return matchMedia(ROOM_FOR_MENUS).matches;
}

/** Controls in play cannot scroll, so they shrink. On a zoomed page that leaves them no smaller under the finger. */
export function controlsScale(): number {
  return Math.min(1, innerWidth / MIN_SIDE_PIXELS, innerHeight / MIN_SIDE_PIXELS);
}

/** The style sheets repeat this query. A laptop whose screen takes touches is worked by its keys, and does not count. */
export function isTouchScreen(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}

export function hasRoomBesideField(): boolean {
  return matchMedia(ROOM_BESIDE_FIELD).matches;
}

// The room that a cabinet's frame leaves for its field. frame.css lays the frame out in the rest.

import type { ClearArea } from '../render/camera';
import { controlsScale, hasRoomBesideField, isLargeWindow } from '../ui/window-size';

/** Pixels that controls need: under the field when upright, and to each side of it when sideways. */
export interface Margins {
  below: number;
  beside: number;
}

const ABOVE_PIXELS = 54;
/** On a tablet or a desktop every cabinet has the same room for its controls. */
const LARGE_MARGINS = { above: 74, below: 112, beside: 240 };

/** `margins` are those of a phone. */
export function fieldBounds({ left, top, right, bottom }: ClearArea, margins: Margins): ClearArea {
  const { above, below, beside } = isLargeWindow() ? LARGE_MARGINS : { above: ABOVE_PIXELS, ...margins };
  const scale = controlsScale();
  if (hasRoomBesideField()) return { left: left + beside * scale, right: right - beside * scale, top, bottom };
  return { left, right, top: top + above * scale, bottom: bottom - below * scale };
}

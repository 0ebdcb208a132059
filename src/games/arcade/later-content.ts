// All of the arcade that a run's first seconds do not need. Only load-later-content.tsx imports this, lazily.

export { STAGE_SCREENS } from './ui/stage-screens';
export { InventoryPanel } from './ui/inventory-panel';
export { ArcadeResultScreen } from './ui/result-screen';
export { ArcadeStartScreen } from './ui/start-screen';
export { prefetchPictures } from './ui/card-pictures';
export { prizeToastFor } from './text/prizes';
export { drawGrace, presentHandEvent } from './view/hand-effects';
export { drawFinale } from './view/fireworks';

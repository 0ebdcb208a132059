// The arcade's gun hint, and the effects of its own events.

import type { ArcadeEvent, ArcadeState } from '../sim/state';
import { flash, halo, rings, sparks, type FlightEffects } from '@/space/view/explosions';
import { PALETTE } from '@/engine/render/palette';
import { t } from '@/engine/i18n/messages';
import type { Point } from '@/engine/sim/vector';

const ABOVE_METRES = 40;
const POINTS_ABOVE_METRES = 50;
const GUN_HINT_KILLS = 5;
/** Kills come about this much faster with a crowd, and the hints need as long to be read. */
const CROWD_KILLS_PER_KILL = 3;

/** There is no fire button, so a new player is told why during the first kills. */
export function gunHintFor({ reports, wave, stage, tally, crowd }: ArcadeState): string | null {
  const kills = tally.kills / (crowd ? CROWD_KILLS_PER_KILL : 1);
  if (reports.length > 0 || wave !== 'assault' || stage !== 'fight' || kills >= GUN_HINT_KILLS) return null;
  return kills < 2 ? t('Guns fire by themselves') : t('Guns hit hardest ahead');
}

/** Shows a near miss, or a task's goal being met or lost. */
export function showArcadeEvent(effects: FlightEffects, event: ArcadeEvent): void {
  const { text } = effects;
  if (event.type === 'nearMiss') {
    rings(effects, event, PALETTE.stasis, { count: 1, size: 30, seconds: 0.3 });
    sparks(effects, event, PALETTE.stasis, { count: 5, size: 2, speed: 260, seconds: 0.3 });
    text.add({ x: event.x, y: event.y + ABOVE_METRES, id: 'nearMiss', text: t('Close!'), colour: PALETTE.stasis });
  } else if (event.type === 'goal') {
    const colour = event.lost ? PALETTE.hostile : PALETTE.goal;
    halo(effects, event, 130, colour);
    flash(effects, event, 90, colour);
    const { x, y, done, of: total } = event;
    if (event.lost) text.add({ x, y, id: 'goalLost', text: t('Burnt!'), colour });
    else text.add({ x, y, id: `goal${done}`, text: t('{done} of {total}', { done, total }), colour });
  }
}

export function showPoints({ text }: FlightEffects, { x, y, points }: Point & { points: number }): void {
  text.add({ x, y: y + POINTS_ABOVE_METRES, id: 'points', amount: points, colour: PALETTE.white });
}

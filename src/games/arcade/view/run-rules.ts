// The effects of the ladder's rules. A charge's lines are marks of the scene, and are drawn with the others.

import { t } from '@/engine/i18n/messages';
import { PALETTE } from '@/engine/render/palette';
import { rings, sparks, type FlightEffects } from '@/space/view/explosions';
import type { ArcadeEvent } from '../sim/state';

export function showRuleEvent(effects: FlightEffects, event: ArcadeEvent): void {
  if (event.type !== 'rungActed') return;
  const { rule, x, y } = event;
  if (rule === 'partingShots' || rule === 'lastStand')
    rings(effects, event, PALETTE.hostile, { count: 2, size: 60, seconds: 0.5 });
  if (rule !== 'pilferers') return;
  sparks(effects, event, PALETTE.goal, { count: 4, size: 2, speed: 120, seconds: 0.3 });
  effects.text.add({ x, y, id: 'stolen', text: t('Stolen'), colour: PALETTE.hostile });
}

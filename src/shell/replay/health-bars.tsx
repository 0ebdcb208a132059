// The hull and shield of the ship in a replay.

import { signal } from '@preact/signals';
import { Heart, Shield } from 'lucide-preact';
import type { VNode } from 'preact';
import type { ShipHealth } from '@/engine/game/definition';
import { t } from '@/engine/i18n/messages';

/** Health in whole points, so that a bar renders only when its number changes. */
export class HealthStore {
  readonly hull = { now: signal(0), max: signal(0) };
  readonly shield = { now: signal(0), max: signal(0) };

  show(ship: ShipHealth | undefined): void {
    if (!ship) return;
    this.hull.now.value = Math.ceil(ship.hull);
    this.hull.max.value = Math.ceil(ship.maxHull);
    this.shield.now.value = Math.ceil(ship.shield);
    this.shield.max.value = Math.ceil(ship.maxShield);
  }
}

function Bar({ kind, health }: { kind: 'hull' | 'shield'; health: HealthStore }): VNode | null {
  const [now, max] = [health[kind].now.value, health[kind].max.value];
  const [name, Icon] = kind === 'hull' ? [t('Hull'), Heart] : [t('Shield'), Shield];
  if (max === 0) return null;
  return (
    <p class={`vital ${kind}`} role="meter" aria-label={name} aria-valuenow={now} aria-valuemax={max}>
      <Icon />
      <i class="bar" style={{ '--share': now / max }} />
      <b>{now}</b>
    </p>
  );
}

/** Renders nothing for a game with no ship. */
export function HealthBars({ health }: { health: HealthStore }): VNode | null {
  if (health.hull.max.value === 0) return null;
  return (
    <div class="vitals">
      <Bar kind="hull" health={health} />
      <Bar kind="shield" health={health} />
    </div>
  );
}

// The hull and shield of the ship in a replay.

import { signal, type ReadonlySignal } from '@preact/signals';
import { Heart, Shield, type LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';

export interface ShipHealth {
  hull: number;
  maxHull: number;
  shield: number;
  maxShield: number;
}

/** Whole points, so that a bar renders only when its figure changes. */
interface Level {
  now: ReadonlySignal<number>;
  most: ReadonlySignal<number>;
}

export class HealthStore {
  readonly hull = { now: signal(0), most: signal(0) };
  readonly shield = { now: signal(0), most: signal(0) };

  show(ship: ShipHealth | undefined): void {
    if (!ship) return;
    this.hull.now.value = Math.ceil(ship.hull);
    this.hull.most.value = Math.ceil(ship.maxHull);
    this.shield.now.value = Math.ceil(ship.shield);
    this.shield.most.value = Math.ceil(ship.maxShield);
  }
}

function Bar({ name, icon: Icon, level }: { name: string; icon: LucideIcon; level: Level }): VNode | null {
  const [now, most] = [level.now.value, level.most.value];
  if (most === 0) return null;
  return (
    <p class={`vital ${name.toLowerCase()}`} role="meter" aria-label={name} aria-valuenow={now} aria-valuemax={most}>
      <Icon />
      <i class="bar" style={{ '--share': now / most }} />
      <b>{now}</b>
    </p>
  );
}

/** Nothing, for a game with no ship. */
export function HealthBars({ vitals: { hull, shield } }: { vitals: HealthStore }): VNode | null {
  if (hull.most.value === 0) return null;
  return (
    <div class="vitals">
      <Bar name="Hull" icon={Heart} level={hull} />
      <Bar name="Shield" icon={Shield} level={shield} />
    </div>
  );
}

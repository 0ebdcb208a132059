import type { VNode } from 'preact';

const LEVELS = [1, 2, 3];

/** Three arcs round its parent, of which so many are lit. */
export function LevelRing({ level }: { level: number }): VNode {
  return (
    <svg class="level-ring" viewBox="-50 -50 100 100" aria-hidden="true">
      {LEVELS.map((arc) => (
        <circle
          key={arc}
          class={arc <= level ? 'on' : ''}
          r="46"
          pathLength={36}
          transform={`rotate(${arc * 120 - 200})`}
        />
      ))}
    </svg>
  );
}

// Remix's guns and capsules. Speeds are in field units a tick.

interface Gun {
  reloadTicks: number;
  speed: number;
  damage: number;
  /** One shot leaves at each of these angles from straight up, in radians. */
  angles: readonly number[];
  /** Its shots pass through all that they hit, shields and mirrors too. */
  pierces?: boolean;
  /** How far its shots turn toward an enemy in a tick, in radians. */
  turn?: number;
}

const TABLE = {
  cannon: { reloadTicks: 14, speed: 7, damage: 1, angles: [0] },
  rapid: { reloadTicks: 8, speed: 8, damage: 1, angles: [0] },
  spread: { reloadTicks: 24, speed: 6.5, damage: 1, angles: [-0.2, 0, 0.2] },
  homing: { reloadTicks: 14, speed: 5, damage: 1, angles: [0], turn: 0.07 },
  lance: { reloadTicks: 24, speed: 9, damage: 2, angles: [0], pierces: true },
} as const satisfies Record<string, Gun>;

export type GunId = keyof typeof TABLE;
export const GUNS: Record<GunId, Gun> = TABLE;

/** The first wave in which a carrier may hold each. A wingman is only ever freed from a jailer. */
export const POWER_UPS = { spread: 1, rapid: 1, shield: 2, bomb: 3, homing: 4, lance: 6, wingman: Infinity } as const;

export type PowerUp = keyof typeof POWER_UPS;

export const SHIP_SPEED = 3;
export const CAPSULE = { radius: 7, fallSpeed: 1.1, reach: 16 };
export const BOMB_DAMAGE = 2;

// Who can fly on the pilot's wing.

/** One is lost in each world, in the worlds' order. */
export const LOST_PILOTS = ['tansy', 'odo', 'marl', 'zia', 'corvin', 'edda', 'pyke', 'wren'] as const;
const HIRED_PILOTS = ['bram', 'nix', 'sable'] as const;
export const WINGMAN_IDS = [...LOST_PILOTS, ...HIRED_PILOTS, 'glim'] as const;
export type WingmanId = (typeof WINGMAN_IDS)[number];

export const shipOf = <Id extends WingmanId>(id: Id): `${Id}Ship` => `${id}Ship`;

export const WING_PLACES = 2;

/** In the order that the button steps through them. */
export const STANCES = ['follow', 'attack', 'guard'] as const;
export type Stance = (typeof STANCES)[number];

/** The station where each pilot for hire waits, and the fee, which is paid once. */
export const HIRES: Readonly<Partial<Record<WingmanId, { world: number; price: number }>>> = {
  bram: { world: 2, price: 700 },
  nix: { world: 5, price: 2600 },
  sable: { world: 7, price: 5200 },
};

/** The experience at which each level begins. */
export const LEVEL_EXPERIENCE = [0, 15, 45, 95, 170, 280, 430, 620] as const;
export const EXPERIENCE = { raider: 1, elite: 4, flagship: 15, newWorld: 8 };
/** Each level adds this share to a wingman's damage and hull, and to how often the habit comes round. */
export const GAIN_PER_LEVEL = 0.08;

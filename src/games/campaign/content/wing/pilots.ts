// Who can fly on the pilot's wing.

/** One is lost in each world, in the worlds' order. */
export const LOST_PILOTS = ['tansy', 'odo', 'marl', 'zia', 'corvin', 'edda', 'pyke', 'wren'] as const;
const HIRED_PILOTS = ['bram', 'nix', 'sable'] as const;
export const WINGMAN_IDS = [...LOST_PILOTS, ...HIRED_PILOTS, 'glim'] as const;
export type WingmanId = (typeof WINGMAN_IDS)[number];

export const shipOf = <Id extends WingmanId>(id: Id): `${Id}Ship` => `${id}Ship`;

export const GOOD_NAMES = [
  'ferrite',
  'tidesalt',
  'ochre',
  'voltglass',
  'jet',
  'frostgem',
  'sunstone',
  'umbrite',
  'rations',
  'parts',
  'medicine',
  'circuits',
] as const;
export type Good = (typeof GOOD_NAMES)[number];

/** The first eight are mined, one in each world. A price is what a market that neither makes nor wants it settles at. */
export const GOODS: Readonly<Record<Good, { name: string; price: number }>> = {
  ferrite: { name: 'Ferrite', price: 14 },
  tidesalt: { name: 'Tidesalt', price: 18 },
  ochre: { name: 'Ochre', price: 22 },
  voltglass: { name: 'Voltglass', price: 28 },
  jet: { name: 'Jet', price: 34 },
  frostgem: { name: 'Frostgem', price: 42 },
  sunstone: { name: 'Sunstone', price: 50 },
  umbrite: { name: 'Umbrite', price: 64 },
  rations: { name: 'Rations', price: 16 },
  parts: { name: 'Parts', price: 30 },
  medicine: { name: 'Medicine', price: 44 },
  circuits: { name: 'Circuits', price: 56 },
};

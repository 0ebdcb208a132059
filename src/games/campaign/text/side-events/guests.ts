// The people who are met on the way. Several turn up in more than one kind of event.

import { msg, type Text } from '@/engine/i18n/messages';
import type { Face, Guest } from '../speakers';

type Colours = readonly [tone: string, skin: string, hair: string, coat: string];
type Features = readonly [Face['head'], Face['top'], Face['eyes'], Face['mouth']];

function guest(name: Text, [tone, skin, hair, coat]: Colours, [head, top, eyes, mouth]: Features): Guest {
  return { name, face: { tone, skin, hair, coat, head, top, eyes, mouth } };
}

// Travellers
export const BUNTY = guest(
  msg('Bunty'),
  ['#ffb3d1', '#f0c9ac', '#e8e4f0', '#a04a78'],
  ['round', 'bun', 'spectacles', 'smile'],
);
export const FENWICK = guest(
  msg('Fenwick'),
  ['#9fd0ff', '#c98c62', '#3a3140', '#2c4a7a'],
  ['long', 'cap', 'open', 'moustache'],
);
export const IDRIS = guest(
  msg('Idris'),
  ['#ffd98a', '#7a4a32', '#231f2e', '#c2762a'],
  ['round', 'crop', 'open', 'grin'],
);

// Rogues
export const SCRAG = guest(
  msg('Scrag'),
  ['#ff8a6a', '#d6a184', '#4a3a36', '#6b2a26'],
  ['square', 'bald', 'patch', 'beard'],
);
export const VETCH = guest(
  msg('Vetch'),
  ['#ff7fae', '#e6c0a6', '#b8283f', '#3a2238'],
  ['long', 'mane', 'narrow', 'flat'],
);
export const LUG = guest(
  msg('Lug'),
  ['#ffb070', '#9aa0b0', '#6a4a3a', '#54402f'],
  ['robot', 'helmet', 'visor', 'mask'],
);

// Rivals
export const JACKDAW = guest(
  msg('Jackdaw'),
  ['#d9a6ff', '#b57a56', '#22203a', '#46346e'],
  ['long', 'hood', 'narrow', 'grin'],
);
export const DOLLY = guest(
  msg('Dolly'),
  ['#ffc36a', '#f2c4a0', '#e0702a', '#b03a4a'],
  ['square', 'braids', 'goggles', 'grin'],
);
export const BARON = guest(
  msg('Baron'),
  ['#c8e07a', '#8a5a3e', '#d8d4c4', '#3f5a34'],
  ['round', 'brim', 'spectacles', 'moustache'],
);

// Guild officers
export const OKE = guest(
  msg('Sgt Oke'),
  ['#7fd4ff', '#6b4130', '#27407a', '#e4ebf5'],
  ['square', 'cap', 'narrow', 'moustache'],
);
export const LARK = guest(
  msg('Lt Lark'),
  ['#8ff0e0', '#e9b48c', '#e4ebf5', '#27407a'],
  ['long', 'helmet', 'open', 'smile'],
);
export const PRUITT = guest(
  msg('Pruitt'),
  ['#b0c4ff', '#f0d0b8', '#a5642e', '#27407a'],
  ['round', 'crop', 'spectacles', 'flat'],
);

// Pedlars
export const SAFFRON = guest(
  msg('Saffron'),
  ['#ffcf5a', '#a86c48', '#c2432e', '#d08a26'],
  ['round', 'hood', 'open', 'smile'],
);
export const OLD_NAB = guest(
  msg('Old Nab'),
  ['#b9e3a0', '#dcae8e', '#6a6a52', '#5a4a32'],
  ['long', 'brim', 'closed', 'beard'],
);
export const TUPPENCE = guest(
  msg('Tuppence'),
  ['#8fe6ff', '#d8b878', '#8a6a3a', '#35606e'],
  ['robot', 'cap', 'goggles', 'smile'],
);

// Hitch-hikers
export const MABS = guest(
  msg('Mabs'),
  ['#e6b8ff', '#8d5a3e', '#f0eef6', '#6a3f8f'],
  ['round', 'mane', 'goggles', 'grin'],
);
export const MOSS = guest(
  msg('Moss'),
  ['#9be0b0', '#e2b08a', '#55703a', '#7a6244'],
  ['long', 'mane', 'closed', 'smile'],
);
export const CULPIN = guest(
  msg('Culpin'),
  ['#d0d6e4', '#e8c6b0', '#30344a', '#4a5068'],
  ['square', 'brim', 'spectacles', 'flat'],
);

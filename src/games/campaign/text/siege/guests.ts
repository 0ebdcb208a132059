import { msg } from '@/engine/i18n/messages';
import type { Guest } from '../speakers';

/** Captain Sable's elder daughter, who leads his diehards. */
export const LINNET: Guest = {
  name: msg('Linnet'),
  face: {
    tone: '#d79bff',
    skin: '#e3c9bd',
    hair: '#3d2a5c',
    coat: '#241a38',
    head: 'round',
    top: 'hood',
    eyes: 'narrow',
    mouth: 'flat',
  },
};

export const SABLE: Guest = {
  name: msg('Sable'),
  face: {
    tone: '#a9a3d6',
    skin: '#d2b3a2',
    hair: '#8d8fa6',
    coat: '#241a38',
    head: 'long',
    top: 'crop',
    eyes: 'closed',
    mouth: 'beard',
  },
};

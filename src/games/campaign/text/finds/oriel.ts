import { msg } from '@/engine/i18n/messages';
import type { Guest } from '../speakers';

/** The first lamplighter, whose voice is on each part of the relic. */
export const ORIEL: Guest = {
  name: msg('Oriel'),
  face: {
    tone: '#ffd98a',
    skin: '#c9a06a',
    hair: '#f0dcae',
    coat: '#6b5230',
    head: 'long',
    top: 'braids',
    eyes: 'spectacles',
    mouth: 'smile',
  },
};

/** The word that begins a link's fragment. It is apart from the codec, so that the title can spot a link without it. */
export const LINK_WORD = 'challenge';

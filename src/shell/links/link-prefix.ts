/** What a link's fragment begins with. It stands apart so that the title can spot a link without loading the codec. */
export const LINK_WORD = 'challenge';

// Links and moving saves share a codec and a screen, and weigh less as one chunk than as two.

export { opening, sharing } from './links/pages';
export { TransferFlow as Mover } from './transfer/transfer-flow';

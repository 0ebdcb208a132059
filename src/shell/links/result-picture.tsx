// Draws a result as a picture to share: what was played, the time or score, the player, and the link as a QR code.

import { render, type VNode } from 'preact';
import { t } from '@/engine/i18n/messages';
import { qrSquares } from './qr-code';

const [WIDTH, HEIGHT] = [1080, 1350];
const MARGIN = 56;
const SCENE = { top: 130, height: 700 };
const QR_SIZE = 400;
const COLOURS = { night: '#050814', glow: '#16275a', text: '#eaf3ff', quiet: '#a9bcdc', gold: '#ffc65e' };

export interface ResultCard {
  /** A design's picture, or else a frame of the game, which fills the card. */
  scene: HTMLImageElement | HTMLCanvasElement;
  title: string;
  gameLabel: string;
  resultText: string;
  player: string;
  link: string;
}

interface Line {
  text: string;
  y: number;
  pixels: number;
  colour: string;
}

/** Turns an `<svg>` into an image of this shape. */
export async function imageOfSvg(
  svg: VNode,
  { width, height }: Record<'width' | 'height', number>,
): Promise<HTMLImageElement> {
  const holder = document.createElement('div');
  render(svg, holder);
  const root = holder.firstElementChild ?? holder;
  root.setAttribute('width', String(Math.round((SCENE.height * width) / height)));
  root.setAttribute('height', String(SCENE.height));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(root))}`;
  render(null, holder);
  await image.decode();
  return image;
}

function drawScene(pen: CanvasRenderingContext2D, scene: ResultCard['scene']): void {
  const { width, height } = scene;
  const fills = scene instanceof HTMLCanvasElement;
  const scale = fills
    ? Math.max(WIDTH / width, (SCENE.height + 2 * SCENE.top) / height)
    : Math.min((WIDTH - 2 * MARGIN) / width, 1);
  const middle = SCENE.top + SCENE.height / 2;
  const glow = pen.createRadialGradient(WIDTH / 2, middle, 0, WIDTH / 2, middle, WIDTH * 0.8);
  glow.addColorStop(0, COLOURS.glow);
  glow.addColorStop(1, COLOURS.night);
  pen.fillStyle = glow;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  pen.drawImage(scene, (WIDTH - width * scale) / 2, middle - (height * scale) / 2, width * scale, height * scale);
  if (!fills) return;
  const shade = pen.createLinearGradient(0, 0, 0, SCENE.height + 2 * SCENE.top);
  for (const [at, opacity] of [
    [0, 'cc'],
    [0.2, '00'],
    [0.75, '00'],
    [1, 'ff'],
  ] as const)
    shade.addColorStop(at, COLOURS.night + opacity);
  pen.fillStyle = shade;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
}

/** A long line is set smaller. */
function write(pen: CanvasRenderingContext2D, { text, y, pixels, colour }: Line, room: number): void {
  const setSize = (size: number): void => void (pen.font = `800 ${size}px Oxanium, system-ui, sans-serif`);
  setSize(pixels);
  setSize(pixels * Math.min(1, room / pen.measureText(text).width));
  pen.fillStyle = colour;
  pen.fillText(text, MARGIN, y);
}

/** Returns its width. Each square is a whole number of pixels, which keeps it sharp. */
function drawQrCode(pen: CanvasRenderingContext2D, squares: readonly boolean[][]): number {
  const pixels = Math.round(QR_SIZE / squares.length);
  const size = pixels * squares.length;
  const [left, top] = [WIDTH - MARGIN - size, HEIGHT - MARGIN - size];
  for (const [y, row] of squares.entries())
    for (const [x, dark] of row.entries()) {
      pen.fillStyle = dark ? '#000' : '#fff';
      pen.fillRect(left + x * pixels, top + y * pixels, pixels, pixels);
    }
  return size;
}

export async function drawResultPicture(card: ResultCard): Promise<{ file: File; url: string }> {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('There is no canvas to draw the picture on.');
  drawScene(pen, card.scene);
  const squares = qrSquares(card.link);
  const room = WIDTH - 2 * MARGIN - (squares ? drawQrCode(pen, squares) + MARGIN / 2 : 0);
  write(pen, { text: t('World Explorer').toUpperCase(), y: 92, pixels: 56, colour: COLOURS.text }, WIDTH);
  const lines: Line[] = [
    { text: card.title, y: 955, pixels: 56, colour: COLOURS.text },
    { text: card.gameLabel, y: 1012, pixels: 36, colour: COLOURS.quiet },
    { text: card.resultText, y: 1155, pixels: 136, colour: COLOURS.gold },
    { text: card.player, y: 1225, pixels: 48, colour: COLOURS.text },
    { text: squares ? t('Scan it, and beat it') : t('Can you beat it?'), y: 1290, pixels: 36, colour: COLOURS.quiet },
  ];
  for (const line of lines) write(pen, line, room);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error('The picture could not be encoded.');
  return { file: new File([blob], 'world-explorer.png', { type: blob.type }), url: URL.createObjectURL(blob) };
}

import { expect, test } from 'vitest';
import { PointLights } from '@/engine/render/point-lights';
import { poseAt, writeMatrix } from '@/engine/render/pose';

/** The lamp that a hull of radius 20 at the origin gets from some lights. */
function lampFrom(...lit) {
  const [lights, instanceData] = [new PointLights(), new Float32Array(16)];
  for (const [x, colour, strength = 1] of lit) lights.add({ x, y: 0, radius: 100 }, colour, strength);
  writeMatrix(instanceData, 0, poseAt({ x: 0, y: 0, radius: 20 }));
  lights.shineOn({ count: 1, instanceData });
  return { x: instanceData[3], bytes: [16, 8, 0].map((shift) => (instanceData[15] >> shift) & 255) };
}

const [RED, BLUE] = [
  [1, 0, 0],
  [0, 0, 1],
];

test('a hull is lit from the side and in the colour of the light that reaches it, and by no other', () => {
  expect(lampFrom([60, RED], [-121, BLUE])).toEqual({ x: 60, bytes: [115, 0, 0] });
  expect(lampFrom([121, RED]).bytes).toEqual([0, 0, 0]);
});

test('of two lights the nearer counts for more', () => {
  const { x, bytes } = lampFrom([30, RED], [-90, BLUE]);
  expect([x, bytes[0] > bytes[2] * 2, bytes[2] > 0]).toEqual([0, true, true]);
});

test('no light is so strong that one colour spills into the next', () => {
  expect(lampFrom([10, BLUE, 50], [20, BLUE, 50]).bytes.slice(0, 2)).toEqual([0, 0]);
  expect(lampFrom([10, [0, 0, 1.4], 50]).bytes).toEqual([0, 0, 255]);
});

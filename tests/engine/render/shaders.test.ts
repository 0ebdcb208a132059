// Scans every shader for what GLSL leaves undefined. One GPU draws it as meant, and another draws nothing or NaN.

import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEFINED_MATHS } from '@/engine/render/shaders/defined-maths';

const FOLDER = 'src/engine/render/shaders';

/** Every call in a source, as its name and its arguments. */
function callsIn(source) {
  return [...source.matchAll(/\b(\w+)\(/g)].map(({ 0: opening, 1: name, index }) => {
    const given = [''];
    let depth = 0;
    for (const character of source.slice(index + opening.length)) {
      if (character === ')' && depth === 0) break;
      depth += Number(character === '(') - Number(character === ')');
      if (character === ',' && depth === 0) given.push('');
      else given[given.length - 1] += character;
    }
    return { name, given: given.map((one) => one.trim()) };
  });
}

const ascending = (low, high) => Number(low) < Number(high);
const never = () => false;

/** When a call is known to be defined. Edges must be numbers: to compute one, scale the last argument instead. */
const IS_DEFINED = {
  smoothstep: ([low, high]) => ascending(low, high),
  clamp: ([, low, high]) => ascending(low, high),
  sqrt: ([value]) => /^max\(0\.0, [^()]*\)$/.test(value),
  // These two are lengths.
  log: ([value]) => /^(away|cores) \+ 0\.\d*[1-9]$/.test(value),
  mod: ([, divisor]) => Number(divisor) > 0 || ['tile', 'field.z'].includes(divisor),
  // Zero to the power of zero or less is undefined too. Flames are at most 1.
  power: ([, exponent]) => Number(exponent) > 0 || exponent === '22.0 - flames * 20.0',
  ...Object.fromEntries(
    ['pow', 'atan', 'normalize', 'inversesqrt', 'asin', 'acos', 'acosh', 'atanh', 'log2'].map((name) => [name, never]),
  ),
};

function undefinedCallsIn(source) {
  return callsIn(source.replace(DEFINED_MATHS, ''))
    .filter(({ name, given }) => IS_DEFINED[name]?.(given) === false)
    .map(({ name, given }) => `${name}(${given.join(', ')})`);
}

test.each([
  'smoothstep(1.0, 0.75, abs(spot.y))',
  'smoothstep(0.5, 0.5, r)',
  'smoothstep(1.0 - extra.x, 1.0, r)',
  'clamp(r, 1.0, 0.0)',
  'pow(1.0 - facing.z, 3.0)',
  'power(r, 0.0)',
  'atan(spot.y, spot.x)',
  'normalize(vec3(0.0))',
  'sqrt(1.0 - r * r)',
  'log(r)',
  'mod(r, form.w)',
])('the scan finds %s', (call) => {
  expect(undefinedCallsIn(`float value = mix(0.0, ${call}, 0.5);`)).toEqual([call]);
});

test('no shader leaves anything to the GPU’s choice', async () => {
  const modules = await Promise.all(readdirSync(FOLDER).map((file) => import(`../../../${FOLDER}/${file}`)));
  const sources = modules
    .flatMap(Object.values)
    .flatMap((value) => [value, ...(typeof value === 'object' ? Object.values(value) : [])])
    .flatMap(({ vertexSource, fragmentSource }) => (vertexSource ? [vertexSource, fragmentSource] : []));
  expect(sources.length).toBeGreaterThanOrEqual(46);
  expect(sources.flatMap(undefinedCallsIn)).toEqual([]);
});

test('every shader is in the folder that is scanned', () => {
  const outside = readdirSync('src', { recursive: true })
    .map((file) => `src/${file.replaceAll('\\', '/')}`)
    .filter((file) => /\.tsx?$/.test(file) && !file.startsWith(FOLDER));
  expect(outside.filter((file) => /gl_(FragColor|Position)/.test(readFileSync(file, 'utf8')))).toEqual([]);
});

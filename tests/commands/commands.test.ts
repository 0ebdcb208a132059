// The commands and the package, run as someone else would run them.

import { execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { record } from '@tests/games/arcade/recorded-run';
import { LONG } from '@tests/space/sim/scenario';

const run = (command, cwd) => spawnSync(command, { shell: true, encoding: 'utf8', cwd });

function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'world-explorer-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Starts a server, and resolves when its output matches. */
async function startServer(command, cwd, until = /127\.0\.0\.1:\d+/) {
  const server = spawn(command, { shell: true, cwd, detached: true, stdio: ['ignore', 'pipe', 'inherit'] });
  onTestFinished(() => process.kill(-Number(server.pid)));
  const exited = once(server, 'exit').then(() => Promise.reject(new Error(`${command} stopped`)));
  let output = '';
  while (!until.test(output)) output += String(await Promise.race([once(server.stdout, 'data'), exited]));
  return { output, url: /http:\/\/127\.0\.0\.1:\d+\//.exec(output)[0] };
}

async function expectGameAt(url) {
  const page = await (await fetch(url)).text();
  expect(page).toContain('<canvas id="arena"');
  const files = [/src="(.+?\.js)"/.exec(page)[1], 'sw.js', 'manifest.webmanifest', 'package.json'];
  const responses = await Promise.all(files.map((file) => fetch(url + file)));
  expect(responses.map(({ status }) => status)).toEqual([200, 200, 200, 404]);
  await expectOnlyTheBuildAt(url);
}

/** Requests a path exactly as written. `fetch` would normalise it first. */
async function statusOf(url, path, method = 'GET') {
  const [response] = await once(request(url, { path, method }).end(), 'response');
  return response.resume().statusCode;
}

async function expectOnlyTheBuildAt(url) {
  const outside = ['/../package.json', '/%2e%2e/package.json', '/assets/..%2f..%2fpackage.json', '/..\\package.json'];
  const statuses = await Promise.all([...outside, '/assets/', '/%', '/%00'].map((path) => statusOf(url, path)));
  expect([new Set(statuses), await statusOf(url, '/', 'POST'), await statusOf(url, '/')]).toEqual([
    new Set([404]),
    405,
    200,
  ]);
}

async function expectInstallToServe(source, folder) {
  writeFileSync(join(folder, 'package.json'), '{}');
  execSync(`npm install --prefer-offline "${source}"`, { cwd: folder, stdio: 'pipe' });
  const { url } = await startServer('npx world-explorer --port 0', folder);
  await expectGameAt(url);
  return url;
}

/** Runs the script that begins every npm command, as if under another version of Node. */
function installUnderNode(version) {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
  return spawnSync(process.execPath, ['--import', pretend, 'scripts/install.js'], { encoding: 'utf8' });
}

test.each(['18.20.8', '20.18.3', '21.0.0', '21.7.3', '22.0.0', '22.11.0'])(
  'Node %s is refused with a reason',
  (version) => {
    const { status, stdout, stderr } = installUnderNode(version);
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr).toContain(`needs Node 20.19 or a later 20, or 22.12 or later. This is Node ${version}.`);
  },
);

test.each(['20.19.0', '20.20.2', '22.12.0', '22.20.0', '23.0.0', '24.0.0'])('Node %s is accepted', (version) => {
  expect(installUnderNode(version)).toMatchObject({ status: 0, stderr: '' });
});

test('the package asks for the same versions of Node as Vite does', () => {
  const enginesOf = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')).engines;
  expect(enginesOf('.')).toEqual(enginesOf('node_modules/vite'));
});

test('the bot prints one line of JSON, with the hash that the same run has here', () => {
  const { stdout } = run('npm run -s bot -- arcade --seed 3 --level normal --skill circler');
  const { commands, hash } = record('circler', 3);
  expect(stdout.trim().split('\n')).toHaveLength(1);
  expect(JSON.parse(stdout)).toEqual({ outcome: 'lost', ticks: commands.length, score: expect.any(Number), hash });
});

test('a bot that gets nowhere in the campaign gives up after ten minutes of play', () => {
  const { stdout } = run('npm run -s bot -- campaign --skill idle');
  expect(JSON.parse(stdout)).toMatchObject({ outcome: 'stuck', ticks: 36_000 });
});

test.each([
  ['npm run -s bot -- chess', 'The game must be'],
  ['npm run -s bot -- arcade --seed 1.5', 'whole number'],
  ['npm run -s bot -- arcade --skill god', 'The skill must be'],
  ['node bin/world-explorer.js --port eighty', 'whole number'],
  ['node bin/world-explorer.js --prot 80', 'Usage'],
])('`%s` is refused with a reason', (command, reason) => {
  expect(run(command)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(reason) });
});

test('installed from npm pack, it serves the game, says when its port is taken, and with --host prints its address and QR code', async () => {
  const folder = temporaryFolder();
  const tarball = execSync(`npm pack --silent --pack-destination "${folder}"`, { encoding: 'utf8' }).trim();
  const url = await expectInstallToServe(join(folder, tarball), folder);
  expect(run(`npx world-explorer --port ${new URL(url).port}`, folder).stderr).toContain('Choose another with --port');
  const { output } = await startServer('npx world-explorer --port 0 --host', folder, /HTTPS|no network/);
  expect(output).toMatch(/network: http:\/\/[\d.]+:\d+\/[^]+[█▀▄ ]{25}|on no network/);
});

// These two tests install every dependency afresh, and see only what is committed.
test.runIf(LONG)('installed from a git URL, it serves the game', async () => {
  await expectInstallToServe(`git+${pathToFileURL('.').href}`, temporaryFolder());
});

test.runIf(LONG)('npm start works alone on a fresh clone', async () => {
  const folder = temporaryFolder();
  execSync(`git clone --quiet . "${folder}"`);
  await expectGameAt((await startServer('npm start -- --port 0', folder)).url);
});

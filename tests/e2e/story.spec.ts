// The story, by touch. The probe only lets time pass and reads what happened.

import { CHAPTERS, earlyCampaign, teleportTo, siteNearestStation } from '@/games/campaign/devtools/fixtures';
import { atEnd, atJob, atQuestion, atLongestLine } from '@/games/campaign/devtools/story-screens';
import { seconds } from '@/engine/sim/ticks';
import { bearing, distance, offset } from '@/engine/sim/vector';
import { addRaider } from '@/space/sim/spawn';
import { offeredContracts } from '@/games/campaign/sim/jobs/contract-board';
import { isAtStepPlace, currentGuideStep } from '@/games/campaign/sim/guide/guide';
import { settingOf } from '@/games/campaign/sim/flight-rules';
import { heardCount, storyPosition, linesInChapter, linesSoFar, nextLine } from '@/games/campaign/sim/story/queries';
import { ANCHORAGE_FINDS } from '@/games/campaign/content/finds/anchorage';
import { outcomeOf } from '@/games/campaign/sim/discovery/queries';
import { FADE_TICKS } from '@/space/hud/button-roster';
import { expect, goOffline, stored, test } from './phone';
import { describeSlot } from '@tests/fixtures/sample-saves';
import { isBriefing } from '@/games/campaign/content/story/lasting-lines';
import { EPILOGUE } from '@/games/campaign/content/story/epilogue';
import { STORY_JOB_TITLES, LINE_TEXT, CHAPTER_TEXT } from '@/games/campaign/text/story';
import { JOB_TEXT } from '@/games/campaign/text/story/jobs';
import { CHOICE_TEXT } from '@/games/campaign/text/story/cast';

const THUMB = { x: 110, y: 640 };

const textOf = ({ id }) => LINE_TEXT[id]();
const beforeLastLine = (campaign) => (campaign.story.lastHeard = linesSoFar(campaign).at(-2).id);

const press = async (phone, ...names) => {
  for (const name of names) {
    await phone.tap(name);
    await phone.run(1);
  }
};

/** A left thumb, which pushes the stick along a bearing, or lifts. */
function thumbOn({ fingers }) {
  let down = false;
  return async (direction?: number) => {
    if (direction === undefined && down) await fingers.up(1);
    if (direction !== undefined && !down) await fingers.down(1, THUMB);
    down = direction !== undefined;
    if (direction !== undefined) await fingers.move(1, offset(THUMB, -direction, 45));
  };
}

/** One moment of a player who does what the card says, flies jobs by hand, and hears every line out. */
async function play(phone, campaign, steer) {
  const { visit, flight, story, attempt } = campaign;
  const step = currentGuideStep(campaign);
  const order = isAtStepPlace(campaign, step) ? step.order?.type : undefined;
  const byHand = step.place && (step.advice || story.beat === 'flyToBeacon');
  const near = { survey: 60, mine: 280 }[attempt?.job.kind] ?? 110;
  const flying = byHand && distance(flight.player, step.place) > near;
  await steer(flying ? bearing(flight.player, step.place) : undefined);
  const hold = async (name) => {
    await phone.fingers.down(2, await phone.middleOf(name));
    await phone.run(12);
    await phone.fingers.up(2);
  };
  if (byHand && !flying && attempt?.job.kind === 'survey') return hold('Brake');
  if (flying && step.targetId && distance(flight.player, step.place) > 330) return hold('Turbo');
  if (order === 'drones') await phone.tap('Drones');
  else if (visit.docked) await phone.tap('Next step');
  else if (!byHand && !visit.course && order !== 'skip') await phone.page.locator('.card .step').tap({ force: true });
  return phone.run(visit.docked || (visit.course && !visit.encounter) ? 60 : 12);
}

async function finish(phone, reached, watch?) {
  const steer = thumbOn(phone);
  const { tick } = await phone.status();
  for (let campaign = await phone.state(); !reached(campaign); campaign = await phone.state()) {
    expect(campaign.flight.tick - tick, JSON.stringify(currentGuideStep(campaign).instruction)).toBeLessThan(
      seconds(600),
    );
    await watch?.(campaign);
    await play(phone, campaign, steer);
  }
  await steer();
}

test('chapter 1 is finished by touch and offline, with one hint at a time and no line in a fight', async ({
  phone,
  page,
  site,
}) => {
  test.slow();
  await goOffline(phone, site);
  await phone.open();
  await phone.tap('Campaign');
  await expect(phone.button('Turbo')).toBeVisible();
  await expect(phone.button('Dock')).toHaveClass(/unasked/);
  const first = { kill: Infinity, docking: Infinity, purchase: Infinity };
  const [hints, lines] = [new Set(), new Set()];
  const told = CHAPTERS[0].beats.flatMap((beat) => beat.lines);
  await finish(
    phone,
    (campaign) => storyPosition(campaign).chapterIndex === 1,
    async ({ pilot, visit, flight }) => {
      const done = { kill: pilot.tally.kills > 0, docking: visit.docked, purchase: pilot.owned.cannon > 1 };
      for (const name of Object.keys(first)) if (done[name]) first[name] = Math.min(first[name], flight.tick);
      const { urged, line } = await page.evaluate(() => ({
        urged: [...document.querySelectorAll('.urged:not(.repair), .showing-hint')].map((one) =>
          one.matches('button') ? firstWords(one) : 'Stick',
        ),
        line: document.querySelector('.dialogue-strip q')?.textContent,
      }));
      expect(urged.length, urged.join()).toBeLessThan(2);
      // A line of the story runs over a job, but stops once the ship is under fire.
      if (flight.player.calmTicks < 12 && flight.raiders.some((raider) => distance(raider, flight.player) < 300))
        expect(told.map(textOf)).not.toContain(line);
      // The gun is on show from the moment of docking, before the pay for it is collected.
      if (visit.docked && !done.purchase) await expect(page.locator('.item-info h2')).toHaveText('Cannon');
      for (const hint of urged) hints.add(hint);
      lines.add(line);
    },
  );
  expect(first.kill).toBeLessThan(seconds(30));
  expect(Math.max(first.docking, first.purchase)).toBeLessThan(seconds(240));
  expect([...hints][0]).toBe('Stick');
  expect([...hints]).toEqual(expect.arrayContaining(['Brake', 'Drones', 'Autopilot']));
  // Only a briefing for what is already done goes to the log unspoken.
  const unspoken = told.slice(0, heardCount(await phone.state())).filter((line) => !lines.has(textOf(line)));
  expect([lines.has(textOf(told[0])), unspoken.filter((line) => !isBriefing(line))]).toEqual([true, []]);
  await expect(page.locator('.climax h1')).toHaveText(CHAPTER_TEXT[CHAPTERS[0].id].landmark());
  await phone.run(seconds(5));
  const banner = page.locator('.banner').filter({ hasText: CHAPTER_TEXT[CHAPTERS[1].id].title() });
  for (let turns = 0; turns < 12 && !(await banner.isVisible()); turns++) await phone.run(seconds(1));
  await expect(banner).toBeVisible();
  await expect
    .poll(async () => describeSlot('campaign1', JSON.parse((await stored(page, 'campaign1')).json)))
    .toBe('Anchorage · Chapter 2');
});

test.describe(() => {
  test.use({ serviceWorkers: 'block' });
  test.beforeEach(({ phone }) => phone.open());

  test('the first five minutes hold a find, a choice and a real fight', async ({ phone, page }) => {
    const barge = ANCHORAGE_FINDS.places.derelict;
    await phone.tap('Campaign');
    await expect(phone.button('Turbo')).toBeVisible();
    let mostRaiders = 0;
    const count = ({ flight }) => (mostRaiders = Math.max(mostRaiders, flight.raiders.length));
    // On the card's own way the barge is sighted and remarked on.
    await finish(phone, ({ visit, flight }) => visit.encounter && flight.raiders.length === 0, count);
    expect((await phone.state()).visit.encounter.id).toBe('anchorage.derelict');
    const steer = thumbOn(phone);
    for (let turns = 0; turns < 40; turns++) {
      const { player } = await phone.flight();
      await steer(bearing(player, barge));
      await phone.run(6);
      if (distance(player, barge) < 165) break;
    }
    await steer();
    await phone.run(FADE_TICKS);
    await page.locator('.hud button.dock').tap();
    await phone.linger();
    await press(phone, 'Light the oven');
    await finish(phone, ({ story }) => story.beat === 'catchRunner', count);
    const campaign = await phone.state();
    expect([outcomeOf(campaign, 'anchorage.derelict'), mostRaiders >= 15]).toEqual(['light', true]);
    expect(campaign.flight.tick).toBeLessThan(seconds(300));
  });

  test('a tap on the strip skips a line, in flight and docked, and the log keeps it', async ({ phone, page }) => {
    const campaign = atLongestLine(earlyCampaign());
    const lines = linesSoFar(campaign).map(textOf);
    const heard = heardCount(campaign);
    await phone.campaignFrom(campaign);
    await expect(page.locator('.hud .dialogue-strip q')).toHaveText(lines[heard]);
    await press(phone, 'Skip', 'Dock');
    await expect(page.locator('.station .dialogue-strip q')).toHaveText(lines[heard + 1]);
    await press(phone, 'Skip');
    // Briefings for jobs that are already done go to the log unspoken.
    const shown = heardCount(await phone.state());
    expect(shown).toBeGreaterThan(heard + 1);
    await expect(page.locator('.dialogue-strip q')).toHaveText(lines[shown]);
    await press(phone, 'Goals', 'Log');
    await expect(page.locator('.transcript h2')).toHaveCount(
      CHAPTERS.findIndex((_, chapter) =>
        linesInChapter(campaign, chapter).some((line) => textOf(line) === lines[shown]),
      ) + 1,
    );
    await expect(page.locator('.transcript q')).toHaveText(lines.slice(0, shown + 1));
    await expect(page.getByText(lines[0])).not.toBeInViewport();
    await expect(page.locator('.transcript q').last()).toBeInViewport();
  });

  test('a line waits out a fight, and cannot be skipped unseen', async ({ phone, page }) => {
    const campaign = atLongestLine(earlyCampaign());
    const { flight } = teleportTo(campaign, siteNearestStation(campaign, 'field'));
    addRaider({ state: flight, rules: settingOf(campaign).rules }, 'chaser', offset(flight.player, -1.5, 300));
    await phone.campaignFrom(campaign);
    await page.keyboard.press('x');
    await phone.run(1);
    await expect(page.locator('.dialogue-strip')).toHaveCount(0);
    for (let turns = 0; (await phone.flight()).raiders.length > 0 && turns < 60; turns++) await phone.run(30);
    // A remark about a signal may have its turn first.
    for (let turns = 0; (await phone.state()).story.lineTicks === 0 && turns < 20; turns++) await phone.run(30);
    await expect(page.locator('.dialogue-strip q')).toHaveText(textOf(nextLine(campaign)));
  });

  for (const [width, height, screen] of [
    [320, 568, 'speech'],
    [568, 320, 'speech'],
    [568, 320, 'speech-docked'],
  ] as const)
    test(`every line fits the strip at 13 px: ${screen}, ${width} by ${height}`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      // Sideways, notches leave 474 by 299.
      const insets = width > height ? { left: 47, right: 47, bottom: 21 } : {};
      await (await page.context().newCDPSession(page)).send('Emulation.setSafeAreaInsetsOverride', { insets });
      await page.evaluate((name) => probe.show(name), screen);
      const said = CHAPTERS.flatMap(({ beats, closing }) => [...beats.flatMap((beat) => beat.lines), ...closing]);
      await expect(page.locator('.dialogue-strip q')).toHaveCSS('font-size', '13px');
      const tooLong = await page
        .locator('.dialogue-strip q')
        .evaluate(
          (strip: HTMLElement, texts) => texts.filter((text) => ((strip.textContent = text), strip.offsetHeight > 48)),
          said.map(textOf),
        );
      expect(tooLong).toEqual([]);
    });

  test('a question needs a fresh press, can be put off, and its answer is logged', async ({ phone, page }) => {
    const [question, answers] = [CHOICE_TEXT.vesper.question(), CHOICE_TEXT.vesper.answers.map((answer) => answer())];
    const campaign = atQuestion();
    beforeLastLine(campaign);
    await page.evaluate(() => (performance.now = () => 0));
    await phone.campaignFrom(campaign);
    await press(phone, 'Skip', answers[0]);
    await page.keyboard.press('1');
    expect((await phone.state()).story.answers).toEqual({});
    await phone.linger();
    await press(phone, 'Later');
    await expect(page.locator('.hud .dialogue-strip q')).toHaveText(question);
    await press(phone, 'Reply');
    await phone.linger();
    await press(phone, answers[1]);
    expect((await phone.state()).story.answers).toEqual({ vesper: 1 });
    await press(phone, 'More', 'Log');
    await expect(page.locator('.transcript-line:has(+ .transcript-answer) q')).toHaveText(question);
    await expect(page.locator('.transcript-answer')).toHaveText(answers[1]);

    await phone.campaignFrom(atQuestion());
    await phone.run(1);
    await phone.linger();
    await expect(phone.button(answers[0]).locator('kbd')).toHaveText('1');
    await page.keyboard.press('1');
    expect((await phone.state()).story.answers).toEqual({ vesper: 0 });
  });

  test('a contract is signed, flown and collected', async ({ phone, page }) => {
    const campaign = earlyCampaign();
    const contracts = Array.from({ length: 13 }, (_, serial) => {
      campaign.worlds[0].notices = [serial];
      return offeredContracts(campaign)[0];
    });
    const number = contracts.findIndex(({ job }) => job.kind === 'survey');
    const { pay } = contracts[number];
    campaign.worlds[0].notices = [number, number + 1, number + 2];
    await phone.campaignFrom(campaign);
    await press(phone, 'Dock', 'Contracts', JOB_TEXT.survey.title());
    await expect(page.locator('.item-info')).toContainText(JOB_TEXT.survey.brief());
    await press(phone, 'Sign');
    await finish(phone, ({ pilot }) => pilot.contracts.length === 0);
    const { pilot } = await phone.state();
    expect([pilot.rewards >= pay, pilot.merit > 0]).toEqual([true, true]);
    await phone.campaignFrom(teleportTo(await phone.state(), campaign.flight.player));
    await press(phone, 'Dock');
    const docked = await phone.state();
    await press(phone, 'Collect', 'Contracts');
    expect((await phone.status()).score).toBe(docked.flight.kit.salvage + docked.pilot.rewards);
    await expect(page.locator('.rank-progress')).toContainText(`${docked.pilot.merit} of 10 merit`);
  });

  test('the mission’s key shows a notice before it signs it, and Jobs leads and abandons', async ({ phone, page }) => {
    const campaign = earlyCampaign();
    // The next goal is a second ship, which a deckhand may not buy.
    campaign.pilot.reached = { explorer: 6, prospector: 10 };
    await phone.campaignFrom(campaign);
    await press(phone, 'Dock', 'Hangar', 'Next step');
    await expect(phone.button('Sign')).toBeVisible();
    expect((await phone.state()).pilot.contracts).toEqual([]);
    await press(phone, 'Next step', 'Launch', 'More', 'Jobs', STORY_JOB_TITLES.flyToBeacon(), 'Follow');
    expect((await phone.state()).pilot).toMatchObject({ following: 'story', contractId: 0, contracts: [{}] });
    await page.locator('.shop-item.owned').tap();
    await press(phone, 'Abandon');
    expect((await phone.state()).pilot.contracts).toHaveLength(1);
    await press(phone, 'Tear it up');
    expect((await phone.state()).worlds[0].notices.slice(0, 3)).toEqual([0, 1, 2]);
    expect((await phone.state()).pilot.contracts).toEqual([]);
  });

  test('G says why it cannot act, takes over from a thumb on the stick, and lets go when that moves', async ({
    phone,
    page,
  }) => {
    await phone.campaignFrom(earlyCampaign());
    await phone.tap('More');
    await expect(phone.button('Formation')).toHaveAttribute('data-dimmed');
    await press(phone, 'Formation');
    await expect(page.locator('.toast')).toHaveText('No convoy to join');
    await phone.campaignFrom(atJob('escort'));
    await phone.steerEast();
    await phone.run(FADE_TICKS);
    await phone.tap('Formation');
    await phone.run(20);
    await expect(phone.button('Formation')).toHaveAttribute('aria-pressed', 'true');
    await phone.fingers.move(1, { x: 70, y: 520 });
    await phone.run(1);
    await expect(phone.button('Formation')).toHaveAttribute('aria-pressed', 'false');
  });

  test('the ending waits, outlasts a thumb that was skipping, tells what was chosen, and flies on', async ({
    phone,
    page,
  }) => {
    const campaign = atEnd();
    Object.assign(campaign.story.answers, { vesper: 1, ilse: 1 });
    beforeLastLine(campaign);
    const told = EPILOGUE.filter(({ when }) => !when || campaign.story.answers[when[0]] === when[1]);
    await page.evaluate(() => (performance.now = () => 0));
    await phone.campaignFrom(campaign);
    await press(phone, 'Skip', 'Next');
    expect((await phone.status()).paused).toBe(true);
    for (const text of told.map(textOf)) {
      await expect(page.locator('.ending q')).toHaveText(text);
      await phone.linger();
      await phone.tap('Next');
    }
    await expect(page.locator('.ending-summary dd')).toHaveText(['12:34:56', '12,888', 'Lamplighter']);
    await phone.linger();
    await press(phone, 'Fly on');
    expect([(await phone.state()).story.closed, (await phone.status()).paused]).toEqual([true, false]);
  });
});

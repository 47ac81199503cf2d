import { expect, it } from 'vitest';
import { SPOTS, spotById } from '../../src/games/roulette/spots.ts';
import { chipsAt, GRIDS, numeralAt } from '../../src/live/roulette/grid.ts';
import { FRAME_ALLOWANCE_MS } from '../../src/tables/clocks.ts';
import { useLive } from '../support/live.ts';
import { KEYBOARD, TOUCH, useLivePages } from '../support/live-page.ts';
import { NO_MORE_BETS_IN_TESTS_MS } from '../support/rigging.ts';

const { casino, live } = useLive();
const open = useLivePages();

const onPhone = (id) => chipsAt(GRIDS.tall, spotById(id));

/** Bob sits down in Discord with 200 on Black, and Ann opens the page as a watcher. */
async function watching(options) {
  await casino.admin.run('/casino set roulette.betting_seconds 120');
  await casino.bob.run('/roulette black 200');
  await casino.tableShows('200 on Black');
  return open(await live.link(casino.ann), options);
}

/** A finger that can rest on the glass, which Playwright's own tap cannot. */
async function fingerOn({ page, inWindow }) {
  const session = await page.context().newCDPSession(page);
  const touch = (type) => (point) => {
    const [x, y] = point ? inWindow(point) : [];
    return session.send('Input.dispatchTouchEvent', { type, touchPoints: point ? [{ x, y }] : [] });
  };
  return { press: touch('touchStart'), slide: touch('touchMove'), lift: touch('touchEnd') };
}

it('plays a round by touch, beside a member who presses buttons in Discord', async () => {
  casino.rig('17');
  const ann = await watching(TOUCH);
  const finger = await fingerOn(ann);
  await ann.shows('You are watching');
  await ann.snap('roulette-phone-watching');
  await ann.tap('Sit down');
  await ann.shows('Pick a spot');

  // Lifting off the felt stakes nothing.
  await finger.press(numeralAt(GRIDS.tall, '5'));
  await ann.shows(/Straight 5Pays 35:1InsideLimit 1,000Yours here 0Lift to add 100/);
  await finger.slide({ x: 200, y: 30 });
  await finger.lift();

  await ann.tapAt(onPhone('red'));
  await ann.tap('Chip: 50');
  await ann.tapAt(onPhone('17-20'));
  await ann.shows('Yours here 50');
  await finger.press(onPhone('11'));
  await finger.slide(onPhone('17-20'));
  await ann.shows('Lift to add 50');
  await ann.snap('roulette-phone-aiming');
  await finger.lift();
  await ann.tapAt(onPhone('36'));
  await expect.poll(ann.wallet).toBe(19_750);
  await ann.tap('Undo');
  await casino.tableShows('100 on Red and 100 on Split 17-20');

  await ann.tap('Chip: 5,000');
  await ann.tapAt(onPhone('1'));
  await ann.shows('The most on one number is 1,000');
  await ann.snap('roulette-phone-refused');

  await ann.tap('Ready');
  await casino.bob.press(casino.table(), 'Ready');
  await ann.announces('No more bets');
  const tonesBefore = await ann.tones();
  await ann.snap('roulette-phone-spin');
  await ann.announces('17 Black');
  expect(await ann.tones()).toBeGreaterThan(tonesBefore + 15);
  await ann.snap('roulette-phone-landed');

  await casino.playUntil(async () => (await ann.wallet()) === 21_600);
  await ann.shows(/17 Black · You won 1,600\.100 on Split 17-20 \+1,700100 on Red −100/);
  await ann.snap('roulette-phone-paid');
  expect(await casino.bob.balance()).toEqual({ wallet: 20_200, onTables: 0 });

  await ann.page.reload();
  await ann.tap('Repeat');
  await expect.poll(ann.wallet).toBe(21_400);
  expect(await ann.cutLines()).toEqual([]);
});

it('plays a round by keyboard and mouse, with reduced motion and no sound', async () => {
  casino.rig('20');
  const ann = await watching({ ...KEYBOARD, reducedMotion: 'reduce' });
  const { keyboard, mouse } = ann.page;
  const type = async (...keys) => {
    for (const key of keys) await keyboard.press(key);
  };
  await ann.press('M');
  await ann.press('F1');
  await ann.shows(/BackspaceHold to leave/);
  await ann.snap('roulette-desktop-keys');
  await type('Escape');
  await ann.page.locator('dialog').waitFor({ state: 'detached' });

  // The first key shows the cursor, and stakes nothing.
  await type('Enter', 'ArrowRight');
  await ann.shows('Split 17-20');
  await type('Enter', 'd', '+', 'Enter');
  await ann.shows(/Straight 20.*Yours here 500/);
  await type('Space');
  await ann.shows(/Straight 20.*Yours here 0/);
  await ann.press('C');
  await expect.poll(ann.wallet).toBe(20_000);
  await type('-', 'Enter');

  const dozen = ann.inWindow(chipsAt(GRIDS.wide, spotById('dozen1')));
  await mouse.move(...dozen);
  await mouse.wheel(0, 100);
  await expect.poll(() => ann.button('Chip: 50').getAttribute('aria-pressed')).toBe('true');
  await mouse.dblclick(...dozen);
  await ann.shows(/1st 12Pays 2:1OutsideLimit 10,000Yours here 100/);
  await ann.snap('roulette-desktop-aiming');
  await mouse.click(...dozen, { button: 'right' });
  await ann.shows('Yours here 0');
  await ann.press('V');
  await ann.snap('roulette-desktop-wheel');
  await ann.press('V');

  await casino.tableShows('100 on Straight 20');
  await ann.press('R');
  await casino.bob.press(casino.table(), 'Ready');
  await ann.announces('No more bets');
  casino.time.skip(NO_MORE_BETS_IN_TESTS_MS + FRAME_ALLOWANCE_MS);
  await casino.playUntil(async () => (await ann.wallet()) === 23_500);
  await ann.shows('100 on Straight 20 +3,500');
  await ann.snap('roulette-desktop-paid');
  expect(await ann.tones()).toBe(0);

  await type('Backspace');
  await ann.page.waitForTimeout(1200);
  expect(await ann.button('Sit down').count()).toBe(0);
  await keyboard.down('Backspace');
  await ann.button('Sit down').waitFor();
  expect(await ann.cutLines()).toEqual([]);
});

it('lets a finger hit each of the 161 spots on the smallest phone', async () => {
  const ann = await watching({ ...TOUCH, viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' });
  const finger = await fingerOn(ann);
  await ann.tap('Chip: 10');
  await ann.tap('Sit down');
  for (const [index, spot] of SPOTS.entries()) {
    await finger.press(onPhone(spot.id));
    await finger.lift();
    if (index % 20 !== 19) continue;
    // No hand taps this fast, so the rate limit is given time to refill.
    await expect.poll(ann.wallet).toBe(20_000 - 10 * (index + 1));
    casino.time.skip(5000);
  }
  await expect.poll(ann.wallet).toBe(20_000 - 1610);
  await ann.snap('roulette-phone-full');
  const { seatView } = (await live.open(casino.ann)).sight();
  expect(seatView.seat.stacks).toEqual(SPOTS.map(({ id }) => ({ spot: id, amount: 10 })));
  await ann.shows('you have opened a newer one');
});

it('keeps its proportions on a screen of 32 to 9, and says so when a link has been used', async () => {
  await casino.bob.run('/roulette');
  await casino.tableShows('Place your bets');
  const link = await live.link(casino.ann);
  const ann = await open(link, { viewport: { width: 1600, height: 450 } });
  expect(await ann.page.locator('main').boundingBox()).toEqual({ x: 400, y: 0, width: 800, height: 450 });
  expect(ann.page.url()).toBe(live.url);
  const other = await open(link, TOUCH);
  await other.shows('This link has been used');
  await other.snap('used-link');
});

import { readFileSync, writeFileSync } from 'node:fs';
import { type Image, loadImage } from '@napi-rs/canvas';
import { spotById } from '../src/games/roulette/spots.ts';
import { STAGE } from '../src/live/layout.ts';
import { chipsAt, GRIDS } from '../src/live/roulette/grid.ts';
import { drawCanvas } from '../src/render/canvas.ts';
import { rectangle } from '../src/render/shapes.ts';
import { PALETTE } from '../src/render/theme.ts';
import { launchChromium } from '../test/support/chromium.ts';
import { stagePage } from '../test/support/staged-page.ts';
import { drawBaccarat, sampleBaccarat } from './sample-baccarat.ts';
import { drawBlackjack, sampleBlackjack } from './sample-blackjack.ts';
import { drawPoker, samplePoker } from './sample-poker.ts';
import { drawRoulette, SAMPLE_MEMBER, sampleTable } from './sample-table.ts';
import { settingsTable } from './settings-table.ts';

// Rewrites the parts of the docs that come from the code.

const page = readFileSync('docs/staff/settings.md', 'utf8');
writeFileSync('docs/staff/settings.md', page.replace(/^\| Key \|.*\n(\|.*\n)*/m, settingsTable));

/** The built live page on a phone, with the cursor on a split. It needs Chromium. */
async function livePage(): Promise<Image> {
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: STAGE.tall, deviceScaleFactor: 2 });
  const { betting, seatViews } = sampleTable();
  const clocks = [{ key: 'betting', durationMs: 30_000, leftMs: 18_900 }];
  const view = { ...betting, seats: betting.seats.slice(0, 4) };
  await stagePage(page, { you: SAMPLE_MEMBER, sight: { game: 'roulette', view, seatView: seatViews.betting, clocks } });
  const { x, y } = chipsAt(GRIDS.tall, spotById('20-23'));
  await page.mouse.move(x, y);
  const picture = await page.screenshot();
  await browser.close();
  return loadImage(picture);
}

const tables = [
  drawRoulette(sampleTable().result),
  drawPoker(samplePoker().holdem),
  drawBlackjack(sampleBlackjack().playing),
  drawBaccarat(sampleBaccarat().result),
];
const phone = await livePage();
// The tables' pictures are 4:3, and stand two by two beside the phone.
const GAP = 8;
const height = (1000 - GAP) / (4 / 3 + phone.width / phone.height);
const table = { width: (height * 2) / 3, height: height / 2 };
const picture = drawCanvas(
  height,
  (pen) => {
    pen.imageSmoothingQuality = 'high';
    rectangle(pen, { x: 0, y: 0, width: 1000, height }, 0, { fill: PALETTE.ink });
    for (const [index, canvas] of tables.entries())
      pen.drawImage(canvas, (index % 2) * table.width, Math.floor(index / 2) * table.height, table.width, table.height);
    pen.drawImage(phone, 2 * table.width + GAP, 0, (height * phone.width) / phone.height, height);
  },
  1600,
);
writeFileSync('docs/tables.jpg', await picture.encode('jpeg', 82));

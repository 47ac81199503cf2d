import { readFileSync, writeFileSync } from 'node:fs';
import { tableScene } from '../src/commands/roulette/pictures.ts';
import { drawCanvas, toJpeg } from '../src/render/canvas.ts';
import { drawTable } from '../src/render/roulette/table.ts';
import { drawWheel } from '../src/render/roulette/wheel.ts';
import { sampleTable } from './sample-table.ts';
import { settingsTable } from './settings-table.ts';

// Rewrites the parts of the docs that come from the code.

const page = readFileSync('docs/settings.md', 'utf8');
writeFileSync('docs/settings.md', page.replace(/^\| Key \|.*\n(\|.*\n)*/m, settingsTable));

const { betting, result } = sampleTable();
const panels = [drawTable(tableScene(betting)), drawWheel({ ball: { pocket: '17' } }), drawTable(tableScene(result))];
const side = 1000 / panels.length;
const strip = drawCanvas(
  side,
  (pen) => {
    pen.imageSmoothingQuality = 'high';
    for (const [index, panel] of panels.entries()) pen.drawImage(panel, index * side, 0, side, side);
  },
  1800,
);
writeFileSync('docs/roulette.jpg', (await toJpeg(strip)).bytes);

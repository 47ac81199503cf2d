import type { Translator } from '../../i18n/translator.ts';
import type { Canvas } from '../canvas.ts';
import { toJpeg } from '../jpeg.ts';
import { portable } from '../thread/portable.ts';
import { drawBoardTable } from './board-table.ts';
import { drawHand } from './hand.ts';
import { drawRowsTable } from './rows-table.ts';
import type { BoardScene, HandScene, RowsScene } from './scene.ts';

export type TableScene = BoardScene | RowsScene;

export const drawTable = (scene: TableScene, t: Translator): Canvas =>
  'board' in scene ? drawBoardTable(scene, t) : drawRowsTable(scene, t);

export const DRAWINGS = portable(import.meta.url, {
  table: (scene: TableScene, t) => toJpeg(drawTable(scene, t)),
  hand: (scene: HandScene, t) => toJpeg(drawHand(scene, t)),
});

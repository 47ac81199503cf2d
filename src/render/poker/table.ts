import type { Translator } from '../../i18n/translator.ts';
import type { Sketch } from '../canvas.ts';
import { drawBoardTable } from './board-table.ts';
import { drawRowsTable } from './rows-table.ts';
import type { BoardScene, RowsScene } from './scene.ts';

export type TableScene = BoardScene | RowsScene;

export const drawTable = (scene: TableScene, t: Translator): Sketch =>
  'board' in scene ? drawBoardTable(scene, t) : drawRowsTable(scene, t);

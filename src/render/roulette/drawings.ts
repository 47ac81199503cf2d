import { toJpeg } from '../jpeg.ts';
import { portable } from '../thread/portable.ts';
import type { Felt } from './felt.ts';
import { drawPanelFelt, drawTable, jpegQuality, type TableScene } from './table.ts';
import { drawWheel, type WheelScene } from './wheel.ts';

export const DRAWINGS = portable(import.meta.url, {
  table: (scene: TableScene, t) => toJpeg(drawTable(scene, t), jpegQuality(scene)),
  panel: (felt: Felt, t) => toJpeg(drawPanelFelt(felt, t)),
  wheel: (scene: WheelScene) => toJpeg(drawWheel(scene)),
});

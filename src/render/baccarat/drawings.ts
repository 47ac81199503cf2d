import { toJpeg } from '../jpeg.ts';
import { portable } from '../thread/portable.ts';
import type { FeltScene, TableScene } from './scene.ts';
import { drawPanel, drawTable } from './table.ts';

export const DRAWINGS = portable(import.meta.url, {
  table: (scene: TableScene, t) => toJpeg(drawTable(scene, t)),
  panel: (scene: FeltScene, t) => toJpeg(drawPanel(scene, t)),
});

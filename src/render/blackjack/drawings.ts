import { toJpeg } from '../jpeg.ts';
import { portable } from '../thread/portable.ts';
import type { PanelScene, TableScene } from './scene.ts';
import { drawPanel, drawTable } from './table.ts';

export const DRAWINGS = portable(import.meta.url, {
  table: (scene: TableScene, t) => toJpeg(drawTable(scene, t)),
  panel: (scene: PanelScene, t) => toJpeg(drawPanel(scene, t)),
});

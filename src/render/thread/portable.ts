import type { Translator } from '../../i18n/translator.ts';
import type { Image } from '../canvas.ts';

/** Where another thread finds a drawing: under this name in the `DRAWINGS` that this module exports. */
interface Address {
  module: string;
  name: string;
}

export type Drawing<Scene> = ((scene: Scene, t: Translator) => Promise<Image>) & { address?: Address };

/** All that another thread needs to draw one picture. */
export interface Order extends Address {
  scene: unknown;
  language: string;
}

/**
 * Lets the drawing thread do these drawings. Pass `import.meta.url`, and export the result as `DRAWINGS`. That thread
 * gets a copy of the scene, so a drawing must compare its parts by value.
 */
export function portable<All extends Record<string, Drawing<never>>>(module: string, drawings: All): All {
  for (const [name, drawing] of Object.entries(drawings)) drawing.address = { module, name };
  return drawings;
}

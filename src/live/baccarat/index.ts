export { openScene } from './scene.ts';

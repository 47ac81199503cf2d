import './scene.css';

export { openScene } from './scene.tsx';

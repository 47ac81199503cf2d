import './board.css';

export { openScene } from './scene.tsx';

import './papers.css';

export { openScene } from './scene.tsx';

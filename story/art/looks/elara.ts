export { elara as default } from './parts/vales.ts';

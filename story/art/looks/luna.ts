export { luna as default } from './parts/vales.ts';

export { masked as default } from './parts/lucan.ts';

export { lucan as default } from './parts/lucan.ts';

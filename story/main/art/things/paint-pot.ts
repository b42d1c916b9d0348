export { paintPot as default } from '../props/case-clues.ts';

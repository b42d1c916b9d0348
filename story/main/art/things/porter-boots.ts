export { porterBoots as default } from '../props/case-clues.ts';

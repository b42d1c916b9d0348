export { breadCart as default } from '../props/gate-clues.ts';

export { wheelTrack as default } from '../props/gate-clues.ts';

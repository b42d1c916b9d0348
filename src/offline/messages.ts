/** Sent by a page to a worker that is waiting, to make it take over at once. */
export const TAKE_OVER = 'take-over';

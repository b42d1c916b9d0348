/** Sent by a page to a worker that is waiting, to make it take over at once. */
export const TAKE_OVER = 'take-over';
/** Sent by a page to its worker, with a port on which it answers with the addresses of the emblem's files. */
export const LIST_EMBLEMS = 'list-emblems';

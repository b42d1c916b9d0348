import { parseArgs } from 'node:util';
import { transcript } from '../../src/compiler/routes/transcript.ts';
import { runCommand } from './command.ts';
import { ROUTE_OPTIONS, ROUTE_USAGE, routeFrom } from './route-options.ts';

const USAGE = `npm run story:read -- [choice ids] [options]   Prints one route as a transcript.
${ROUTE_USAGE}`;

runCommand(() => {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: ROUTE_OPTIONS });
  if (values.help) {
    console.log(USAGE);
    return true;
  }
  const { story, book, start, moves, typed, isSound } = routeFrom(values, positionals);
  console.log(`# ${book.title}\n\n${transcript(story, start, moves, typed)}`);
  return isSound;
});

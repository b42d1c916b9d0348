/** Runs a command line tool. What it throws is the author's mistake, so it is printed without a stack. */
export function runCommand(main: () => boolean): void {
  try {
    process.exitCode = main() ? 0 : 1;
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}

/** Runs a command line tool. What it throws is the author's mistake, so it is printed without a stack. */
export async function runCommand(main: () => boolean | Promise<boolean>): Promise<void> {
  try {
    process.exitCode = (await main()) ? 0 : 1;
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}

/** Runs the parts of a benchmark that are named on the command line, or else the `usual` ones. */
export async function runParts(
  parts: Readonly<Record<string, () => unknown>>,
  usual: readonly string[] = Object.keys(parts),
): Promise<void> {
  const named = process.argv.slice(2);
  if (!named.every((name) => Object.hasOwn(parts, name))) {
    console.error(`The parts of this benchmark: ${Object.keys(parts).join(', ')}. By default: ${usual.join(', ')}.`);
    process.exitCode = named.includes('--help') ? 0 : 2;
    return;
  }
  for (const name of named.length > 0 ? named : usual) await parts[name]();
}

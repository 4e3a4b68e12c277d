// Checks the layers of .dependency-cruiser.cjs. The tool's own command refuses every odd-numbered Node; its API does not.
import { cruise } from 'dependency-cruiser';
import extractOptions from 'dependency-cruiser/config-utl/extract-depcruise-options';
import extractTsConfig from 'dependency-cruiser/config-utl/extract-ts-config';

const options = await extractOptions('./.dependency-cruiser.cjs');
const { output, exitCode } = await cruise(
  ['shared', 'electron', 'renderer'],
  { ...options, outputType: 'err' },
  undefined,
  { tsConfig: extractTsConfig('tsconfig.json') },
);
console.log(output);
process.exitCode = exitCode === 0 ? 0 : 1;

import { join } from 'node:path';

/** Where electron-builder leaves this system's unpacked app, below its output folder. */
export function unpackedApp(output: string): { program: string; resources: string } {
  const arch = process.arch === 'x64' ? '' : `-${process.arch}`;
  if (process.platform === 'darwin') {
    const contents = join(output, `mac${arch}`, 'Trilane.app', 'Contents');
    return { program: join(contents, 'MacOS', 'Trilane'), resources: join(contents, 'Resources') };
  }
  const [system, program] = process.platform === 'win32' ? ['win', 'Trilane.exe'] : ['linux', 'trilane'];
  const folder = join(output, `${system}${arch}-unpacked`);
  return { program: join(folder, program), resources: join(folder, 'resources') };
}

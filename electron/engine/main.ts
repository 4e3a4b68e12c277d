import { pipeline } from 'node:stream/promises';
import { serve } from './serve';

pipeline(serve(process.stdin, console.error), process.stdout).catch((error: NodeJS.ErrnoException) => {
  // A reader that has heard enough, such as `head`, is no failure.
  if (error.code !== 'EPIPE') console.error(error);
  process.exit(error.code === 'EPIPE' ? 0 : 1);
});

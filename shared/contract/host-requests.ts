import { z } from 'zod';

/** The calls that concern the host itself, and no profile. */
export const HOST_REQUESTS = {
  'app.quit': z.strictObject({}),
  'app.reportError': z.strictObject({ message: z.string().max(4000) }),
  'app.about': z.strictObject({}),
  // A place is named, never given as a path: the page must not choose what the system opens.
  'app.open': z.strictObject({ place: z.enum(['data-folder', 'log']) }),
  'app.saveDownload': z.strictObject({ token: z.string().max(80) }),
} as const;

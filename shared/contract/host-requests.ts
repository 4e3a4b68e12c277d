import { z } from 'zod';

/** The calls that concern the host itself, and no profile. */
export const HOST_REQUESTS = {
  'app.quit': z.strictObject({}),
  'app.reportError': z.strictObject({ message: z.string().max(4000) }),
} as const;

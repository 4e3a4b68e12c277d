import { z } from 'zod';

// Compiling a parser for each schema holds up the launch, and pays only in a worker's imports and checks.
z.config({ jitless: true });

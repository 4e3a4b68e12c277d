import * as fc from 'fast-check';

// Property tests give the same verdict on every run. PROPERTY_SEED explores further.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 20261225) });

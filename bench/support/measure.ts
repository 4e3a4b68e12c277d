import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { tsImport } from 'tsx/esm/api';
import { sumOf } from '@shared/core/numbers';
import { remove } from '../../electron/storage/files';

export interface Estimate {
  readonly value: number;
  /** Half the width of the 95% confidence interval. */
  readonly margin?: number;
}

/** With neither bound it is only reported. */
export interface Figure extends Estimate {
  readonly name: string;
  readonly least?: number;
  readonly most?: number;
  /** A baseline, or whatever else helps to read it. */
  readonly beside?: string;
}

export const brief = (value: number): string => String(Number(value.toPrecision(3)));

/** Prints a Markdown table for the docs. A missed target fails the run. */
export function report(title: string, figures: readonly Figure[]): void {
  console.log(`\n${title}\n\n| Measure | Result | Target | Met | Beside |\n| --- | --- | --- | --- | --- |`);
  for (const { name, value, margin, least = -Infinity, most = Infinity, beside = '' } of figures) {
    const bounds = [least > -Infinity && `at least ${brief(least)}`, most < Infinity && `at most ${brief(most)}`];
    const target = bounds.filter(Boolean).join(', ');
    const isMet = value >= least && value <= most;
    if (!isMet) process.exitCode = 1;
    const result = margin === undefined ? brief(value) : `${brief(value)} ± ${margin.toPrecision(2)}`;
    console.log(`| ${name} | ${result} | ${target} | ${isMet ? target && 'yes' : '**no**'} | ${beside} |`);
  }
}

/** Runs the parts of a benchmark that are named on the command line, or else the `usual` ones. */
export async function runParts(parts: Record<string, () => unknown>, usual = Object.keys(parts)): Promise<void> {
  const named = process.argv.slice(2);
  if (!named.every((name) => Object.hasOwn(parts, name))) {
    console.error(`The parts of this benchmark: ${Object.keys(parts).join(', ')}. By default: ${usual.join(', ')}.`);
    process.exit(2);
  }
  for (const name of named.length > 0 ? named : usual) await parts[name]();
}

/** BENCH_SCALE=0.01 shows quickly that a benchmark works. Its figures then mean little. */
export const scaled = (count: number): number => Math.max(2, Math.round(count * Number(process.env.BENCH_SCALE ?? 1)));

/** A built checkout of an earlier commit, which is measured in the same run. */
export function baselineFolder(): string {
  if (!process.env.BENCH_BASELINE) throw new Error('Name a built checkout to compare with in BENCH_BASELINE.');
  return resolve(process.env.BENCH_BASELINE);
}

/** A module of any checkout, with that checkout's own aliases. */
export function importFrom<Module>(checkout: string, file: string): Promise<Module> {
  const options = { parentURL: import.meta.url, tsconfig: join(checkout, 'tsconfig.json') };
  return tsImport(pathToFileURL(join(checkout, file)).href, options);
}

export const range = (count: number): number[] => [...Array(count).keys()];

export const meanOf = (samples: readonly number[]): number => sumOf(samples) / samples.length;

/** By nearest rank: `percentile(times, 95)`. */
export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((percent / 100) * values.length) - 1];
}

/** For independent samples, and enough of them that their mean is close to normal. */
export function estimateOf(samples: readonly number[]): Required<Estimate> {
  const value = meanOf(samples);
  const variance = sumOf(samples.map((sample) => (sample - value) ** 2)) / (samples.length - 1);
  return { value, margin: 1.96 * Math.sqrt(variance / samples.length) };
}

/** Unless a slack is given it is three standard errors, which a right prediction misses in one row of 370. */
export function predicted(name: string, prediction: number, result: Required<Estimate>, slack?: number): Figure {
  slack ??= (3 * result.margin) / 1.96 + 1e-9;
  return { name, ...result, least: prediction - slack, most: prediction + slack, beside: brief(prediction) };
}

/** In milliseconds. */
export async function timeOf(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function withFolder<Value>(use: (folder: string) => Promise<Value>): Promise<Value> {
  const folder = mkdtempSync(join(tmpdir(), 'trilane-bench-'));
  return use(folder).finally(() => remove(folder));
}

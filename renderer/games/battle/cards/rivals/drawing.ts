import { disc } from '../art/paths';

/** The strokes of a portrait, in a drawing 100 wide and high whose face is at its centre. */

export const INK = '#1a1018';
export const GOLD = '#f4c24a';
export const IVORY = '#fbf3e0';

/** The attributes of one SVG path. */
export interface Shape {
  readonly d: string;
  readonly fill: string;
  readonly stroke?: string;
  readonly 'stroke-width'?: number;
  readonly 'fill-opacity'?: number;
  readonly transform?: string;
}

export function solid(fill: string, d: string, outline = 1.3): Shape {
  return { d, fill, stroke: INK, 'stroke-width': outline };
}

export function flat(fill: string, d: string, opacity = 1): Shape {
  return { d, fill, 'fill-opacity': opacity };
}

export function shade(d: string): Shape {
  return flat('#2a0c2c', d, 0.24);
}

export function shine(d: string): Shape {
  return flat('#fff', d, 0.3);
}

export function line(stroke: string, width: number, d: string): Shape {
  return { d, fill: 'none', stroke, 'stroke-width': width };
}

/** A line with an outline of its own. */
export function cord(colour: string, width: number, d: string): Shape[] {
  return [line(INK, width + 2, d), line(colour, width, d)];
}

export function moved(transform: string, ...shapes: Shape[]): Shape[] {
  return shapes.map((shape) => ({ ...shape, transform: `${transform} ${shape.transform ?? ''}` }));
}

export function mirrored(...shapes: Shape[]): Shape[] {
  return moved('matrix(-1 0 0 1 100 0)', ...shapes);
}

export function both(...shapes: Shape[]): Shape[] {
  return [...shapes, ...mirrored(...shapes)];
}

export function dots(radius: number, ...centres: [x: number, y: number][]): string {
  return centres.map((centre) => disc(centre, radius)).join('');
}

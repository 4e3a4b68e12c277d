/** Small builders of SVG path data. Many shapes share one path, which keeps a card to a few dozen nodes. */

export type Point = readonly [x: number, y: number];

function short(value: number): number {
  return Math.round(value * 10) / 10;
}

export function pointText([x, y]: Point): string {
  return `${short(x)} ${short(y)}`;
}

export function times(count: number, draw: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => draw(index)).join('');
}

export function polygon(...points: Point[]): string {
  return `M${points.map(pointText).join('L')}Z`;
}

export function disc([x, y]: Point, radius: number): string {
  const r = short(radius);
  return `M${pointText([x - r, y])}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;
}

/** `turn` is a fraction of a full circle, clockwise from the top. */
export function around([x, y]: Point, radius: number, turn: number): Point {
  return [x + radius * Math.sin(turn * 2 * Math.PI), y - radius * Math.cos(turn * 2 * Math.PI)];
}

export function star(centre: Point, points: number, outer: number, inner: number): string {
  return polygon(
    ...Array.from({ length: 2 * points }, (_, index) =>
      around(centre, index % 2 ? inner : outer, index / (2 * points)),
    ),
  );
}

/** Wedges round a point. `share` is how much of the circle they fill. */
export function rays(from: Point, radius: number, count: number, share = 0.5): string {
  return times(count, (ray) =>
    polygon(from, around(from, radius, ray / count), around(from, radius, (ray + share) / count)),
  );
}

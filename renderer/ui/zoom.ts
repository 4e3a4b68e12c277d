type Metrics = Pick<Window, 'innerWidth' | 'innerHeight' | 'outerWidth' | 'outerHeight' | 'devicePixelRatio'>;

/** Window borders make the two widths differ a little at any zoom. */
const SMALLEST_ZOOM = 1.07;

/**
 * How far the page is zoomed in. No API says, but the outer size ignores zoom while the inner one shrinks with it.
 * A toolbar or a docked panel shrinks one side only, and the pixel ratio is never below the zoom.
 */
export function zoomOf({ innerWidth, innerHeight, outerWidth, outerHeight, devicePixelRatio }: Metrics): number {
  const zoom = Math.min(outerWidth / innerWidth, outerHeight / innerHeight, devicePixelRatio);
  return zoom >= SMALLEST_ZOOM ? zoom : 1;
}

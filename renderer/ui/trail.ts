import { shallowRef, type Ref } from 'vue';
import type { RouteLocationNormalized, RouteLocationRaw, Router } from 'vue-router';
import { markFocus, restoreFocus, type Finder } from './focus';

declare module 'vue-router' {
  interface RouteMeta {
    /** The screen has no Back, so what came before it is forgotten. */
    startsTrail?: boolean;
  }
}

/** A screen that the player has passed, and can go back to. */
interface Stop {
  route: RouteLocationNormalized;
  readonly kept: Map<string, Ref<unknown>>;
  focus: Finder | null;
}

type Arrival = 'onward' | 'back' | 'instead' | 'fromNowhere';

/** The last is on the screen. No screen is here twice, and Back always shortens it, so it cannot lead in a circle. */
const trail = shallowRef<readonly Stop[]>([]);

function trailAfter(route: RouteLocationNormalized, arrival: Arrival): Stop[] {
  const passed = trail.value;
  const known = passed.findIndex((stop) => stop.route.path === route.path);
  if (known >= 0 && (arrival === 'back' || known === passed.length - 1)) {
    passed[known].route = route;
    return passed.slice(0, known + 1);
  }
  const stop: Stop = { route, kept: new Map(), focus: null };
  if (arrival === 'back' || arrival === 'fromNowhere' || route.meta.startsTrail) return [stop];
  const before = arrival === 'instead' ? passed.slice(0, -1) : passed;
  // By the route and not the address, so that each puzzle takes the place of the last.
  return [...before.filter((other) => other.route.matched[0] !== route.matched[0]), stop];
}

export function followTrail(router: Router): void {
  const { history } = router.options;
  /** How far the browser itself has moved: by the mouse's Back, or not at all for an address that was typed. */
  let jump: number | null = null;
  let position: unknown;
  let stopRestoring: (() => void) | null = null;

  function arrival(): Arrival {
    if (jump !== null) return jump < 0 ? 'back' : jump > 0 ? 'onward' : 'fromNowhere';
    if (history.state.position === position) return 'instead';
    return history.state.goesBack ? 'back' : 'onward';
  }

  history.listen((_to, _from, { delta }) => (jump = delta));
  router.afterEach((to, from, failure) => {
    const left = trail.value.at(-1);
    if (!failure) trail.value = trailAfter(to, arrival());
    jump = null;
    position = history.state.position;
    if (failure || to.path === from.path) return;
    if (left) left.focus = markFocus();
    stopRestoring?.();
    const { focus } = trail.value[trail.value.length - 1];
    stopRestoring = focus && restoreFocus(focus);
  });
}

/** Where Back leads: to where the player came from, or else to `parent`. */
export function wayBack(router: Router, parent: RouteLocationRaw): RouteLocationRaw & { path: string } {
  const { path, query } = trail.value.at(-2)?.route ?? router.resolve(parent);
  return { path, query, state: { goesBack: true } };
}

/** A shallow part of the screen's state that Back brings back. Any other way to the screen starts it at `first`. */
export function useKept<Value>(name: string, first: Value): Ref<Value> {
  const kept = trail.value.at(-1)?.kept;
  const state = (kept?.get(name) ?? shallowRef(first)) as Ref<Value>;
  kept?.set(name, state);
  return state;
}

/** For a change of player, whose games and choices are others. */
export function forgetPlayersPlaces(): void {
  const here = trail.value.at(-1);
  trail.value = trail.value.filter((stop) => stop === here || Object.keys(stop.route.params).length === 0);
  for (const { kept } of trail.value) kept.clear();
}

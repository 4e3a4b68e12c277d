import { types } from 'node:util';

/** Throws on any member that the double does not model, so that the shell cannot use one unnoticed. */
export function strict<T extends object>(name: string, members: T): T {
  return new Proxy(members, {
    get(target, key, receiver) {
      if (typeof key === 'string' && !(key in target) && key !== 'then')
        throw new Error(`${name}.${key} is not modelled`);
      return Reflect.get(target, key, receiver);
    },
    set(target, key, value) {
      if (!(key in target)) throw new Error(`${name}.${String(key)} is not modelled`);
      return Reflect.set(target, key, value);
    },
  });
}

export function must(condition: unknown, rule: string): asserts condition {
  if (!condition) throw new Error(`Electron's rule is broken: ${rule}`);
}

/** An emitter that takes listeners for the named events only. */
export function emitter(name: string, events: string[]) {
  const listeners = new Map(events.map((event) => [event, new Set<any>()]));
  const of = (event: string) => {
    must(listeners.has(event), `${name} has no modelled event "${event}"`);
    return listeners.get(event)!;
  };
  return {
    on: (event, listener) => void of(event).add(listener),
    once(event, listener) {
      const single = (...args) => (of(event).delete(single), listener(...args));
      of(event).add(single);
    },
    removeListener: (event, listener) => void of(event).delete(listener),
    /** Gives false if a listener prevented the default. */
    emit(event: string, fields = {}, ...args) {
      let allowed = true;
      for (const listener of [...of(event)]) listener({ ...fields, preventDefault: () => (allowed = false) }, ...args);
      return allowed;
    },
  };
}

/** As the context bridge does: functions are wrapped, data is copied, and a proxy cannot cross. */
export function acrossBridge(value: any): any {
  if (typeof value === 'function') return (...args) => acrossBridge(value(...args.map(acrossBridge)));
  if (value === null || typeof value !== 'object') return value;
  if (types.isProxy(value)) throw new Error('An object could not be cloned.');
  if (types.isPromise(value)) return value.then(acrossBridge);
  if (Array.isArray(value)) return [...value].map(acrossBridge);
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, acrossBridge(each)]));
}

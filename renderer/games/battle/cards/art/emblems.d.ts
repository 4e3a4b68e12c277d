/** The icons that the cards, charms, talents or scenes name, by name. vite.config.ts gathers them. */
declare module 'virtual:emblems/*' {
  const emblems: Readonly<Record<string, import('vue').Component>>;
  export default emblems;
}

import type { Survey } from './survey';

/** These run in the page, so each is whole in itself. Both give one line for each fault. */

export function smallText({ lines, nameOf }: Survey): string[] {
  const SMALLEST_PX = 10;
  /** Words stand for a scaled-down board. */
  const PICTURES = '.board-frame[role=img]';
  return lines
    .filter(({ element, size }) => size + 0.01 < SMALLEST_PX && !element.closest(PICTURES))
    .map(({ element, text, size }) => `${nameOf(element, text)} is too small to read: ${size.toFixed(1)} px`);
}

/**
 * WCAG's contrast in both themes, against every colour of a gradient. axe gives no verdict on a gradient or a texture,
 * and most text here lies on one. Leaves the page in the other theme, which saves a switch for every screen.
 */
export function faintText({ lines, nameOf }: Survey): string[] {
  type Colour = readonly number[];

  /** A card's text lies on its drawing. */
  const UNJUDGED = 'canvas, [data-card], :disabled, [aria-disabled=true]';
  const COLOURS = /(?:rgba?|color)\([^)]*\)/g;
  const LAYERS = /(?:^|, )(?=url\(|none|[\w-]+-gradient\()/;
  const root = document.documentElement;

  function parse(colour: string): Colour {
    const [red, green, blue, alpha = 1] = colour.match(/[\d.]+(e-\d+)?/g)!.map(Number);
    return [...[red, green, blue].map((part) => (colour.startsWith('rgb') ? part / 255 : part)), alpha];
  }

  const over = ([red, green, blue, alpha]: Colour, below: Colour): Colour =>
    [red, green, blue].map((part, at) => part * alpha + below[at] * (1 - alpha));

  function luminance(colour: Colour): number {
    const [red, green, blue] = colour.map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  }

  function contrast(ink: Colour, ground: Colour): number {
    const both = [luminance(over(ink, ground)) + 0.05, luminance(ground) + 0.05];
    return Math.max(...both) / Math.min(...both);
  }

  /** The colours of each layer that fills the element, from the top down. */
  function layersOf(element: Element): Colour[][] {
    const { backgroundImage, backgroundSize, backgroundColor, backgroundClip } = getComputedStyle(element);
    if (backgroundClip === 'text') return [];
    const sizes = backgroundSize.split(', ');
    const fills = backgroundImage.split(LAYERS).filter((layer, at) => !layer.startsWith('url') && sizes[at] === 'auto');
    return [...fills, backgroundColor].map((layer) => (layer.match(COLOURS) ?? []).map(parse));
  }

  function groundsOf(stack: readonly Element[]): Colour[] {
    const layers: Colour[][] = [];
    for (const element of stack) {
      for (const colours of layersOf(element).filter((layer) => layer.some(([, , , alpha]) => alpha > 0))) {
        if (colours.some(([, , , alpha]) => alpha < 1)) layers.push(colours);
        else return layers.reduceRight((below, top) => top.flatMap((one) => below.map((b) => over(one, b))), colours);
      }
    }
    throw new Error('The page has no background.');
  }

  const lineage = (element: Element | null): Element[] => (element ? [element, ...lineage(element.parentElement)] : []);

  const texts = [...new Map(lines.map((line) => [line.element, line])).values()]
    .filter(({ element }) => !element.closest(UNJUDGED))
    .map(({ element, box, size }) => {
      const hit = document.elementsFromPoint((box.left + box.right) / 2, (box.top + box.bottom) / 2);
      // What is out of view, or takes no pointer, is judged on its ancestors.
      const stack = hit.includes(element) ? hit.slice(hit.indexOf(element)) : lineage(element);
      const opacity = lineage(element)
        .slice(0, -1)
        .reduce((product, outer) => product * Number(getComputedStyle(outer).opacity), 1);
      const isLarge = size >= (Number(getComputedStyle(element).fontWeight) >= 700 ? 18.66 : 24);
      return { element, stack, opacity, least: isLarge ? 3 : 4.5 };
    });

  const inTheme = (): string[] =>
    texts.flatMap(({ element, stack, opacity, least }) => {
      const [red, green, blue, alpha] = parse(getComputedStyle(element).color);
      // Transparent letters are filled by their background.
      if (alpha === 0) return [];
      const worst = Math.min(
        ...groundsOf(stack).map((ground) => contrast([red, green, blue, alpha * opacity], ground)),
      );
      return worst < least ? [`${root.dataset.theme}: ${nameOf(element)} has a contrast of ${worst.toFixed(1)}`] : [];
    });

  const faults = inTheme();
  root.dataset.theme = root.dataset.theme === 'dark' ? 'light' : 'dark';
  for (const change of document.getAnimations()) if (change instanceof CSSTransition) change.finish();
  return [...faults, ...inTheme()];
}

/** These run in the page, so each is whole in itself. They gather what the checks judge. */

export interface Box {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

export interface Piece {
  readonly element: Element;
  readonly box: Box;
  /** Only on a canvas, whose element has no text. */
  readonly text?: string;
}

/** Its size is in the window's pixels. */
type Line = Piece & { readonly size: number };

export type CanvasLines = WeakMap<Element, Line[]>;

export interface Survey {
  /** The top dialog, or else the screen. */
  readonly scope: Element;
  /** Every line of text that is shown, those on canvases too. */
  readonly lines: readonly Line[];
  /** Pixels that rounding may account for. */
  readonly slack: number;
  nameOf(element: Element, text?: string): string;
  isShown(element: Element): boolean;
}

/** Notes each text that is drawn on a canvas, with its place there, until that canvas is cleared. */
export function watchCanvases(): CanvasLines {
  const drawn: CanvasLines = new WeakMap();
  const pen = CanvasRenderingContext2D.prototype;
  const { fillText, clearRect } = pen;
  pen.clearRect = function (...area) {
    drawn.delete(this.canvas);
    clearRect.apply(this, area);
  };
  pen.fillText = function (text, x, y, ...rest) {
    const ink = this.measureText(text);
    const toCanvas = new DOMMatrix().scale(1 / devicePixelRatio).multiply(this.getTransform());
    const from = toCanvas.transformPoint({ x: x - ink.actualBoundingBoxLeft, y: y - ink.actualBoundingBoxAscent });
    const to = toCanvas.transformPoint({ x: x + ink.actualBoundingBoxRight, y: y + ink.actualBoundingBoxDescent });
    const box = { left: from.x, top: from.y, right: to.x, bottom: to.y };
    const size = Number(/([\d.]+)px/.exec(this.font)![1]);
    drawn.set(this.canvas, [...(drawn.get(this.canvas) ?? []), { element: this.canvas, text: `${text}`, box, size }]);
    fillText.call(this, text, x, y, ...rest);
  };
  return drawn;
}

export function surveyScreen(drawn: CanvasLines): Survey {
  const scope = [...document.querySelectorAll('[role=dialog]')].at(-1) ?? document.querySelector('main')!;
  const slack = Math.max(1.5, Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 8);

  const nameOf = (element: Element, text = element.textContent): string =>
    `${[element.localName, ...element.classList].join('.')} "${text.trim().slice(0, 30)}"`;
  const isShown = (element: Element): boolean =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest('.sr-only') &&
    getComputedStyle(element).clipPath !== 'inset(50%)';

  function scaleOf(element: Element | null): number {
    if (!element || element === scope) return 1;
    const { scale, transform } = getComputedStyle(element);
    const { a, b } = new DOMMatrix(transform);
    return (Number.parseFloat(scale) || 1) * Math.hypot(a, b) * knownScale(element.parentElement);
  }
  const scales = new Map<Element | null, number>();
  const knownScale = (element: Element | null): number =>
    scales.get(element) ?? scales.set(element, scaleOf(element)).get(element)!;

  const lines: Line[] = [];
  const range = new Range();
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const element = texts.currentNode.parentElement!;
    if (!texts.currentNode.textContent!.trim() || element.closest('svg, option') || !isShown(element)) continue;
    const size = Number.parseFloat(getComputedStyle(element).fontSize) * knownScale(element);
    range.selectNodeContents(texts.currentNode);
    for (const { left, right, top, bottom, width, height } of range.getClientRects()) {
      // A font's box is taller than its letters.
      const box = { left, right, top: top + height / 4, bottom: bottom - height / 4 };
      if (width > slack) lines.push({ element, box, size });
    }
  }
  for (const canvas of scope.querySelectorAll('canvas')) {
    const { x, y } = canvas.getBoundingClientRect();
    for (const { box, ...line } of drawn.get(canvas) ?? []) {
      lines.push({
        ...line,
        box: { left: box.left + x, right: box.right + x, top: box.top + y, bottom: box.bottom + y },
      });
    }
  }
  return { scope, lines, slack, nameOf, isShown };
}

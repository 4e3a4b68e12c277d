/** These run in the page, so each is whole in itself. Both give one line for each fault. */

/** Text that is cut off, spills out of its box or lies under something, controls that overlap, and boards that scroll. */
export function layoutFaults(): string[] {
  interface Box {
    left: number;
    right: number;
    top: number;
    bottom: number;
  }
  interface Piece {
    element: Element;
    box: Box;
  }

  /** Cards are fanned and stacked on purpose, so a card is compared only with itself. */
  const CARDS = '[data-card], .card-readout, div.table-card, svg';
  const CONTROLS = 'button, a[href], select, input';
  const SOLIDS = '[data-card], .card-readout, div.table-card, .ui-button, .ui-panel, .ui-badge';

  const root = document.documentElement;
  const scope = [...document.querySelectorAll('[role=dialog]')].at(-1) ?? document.querySelector('main')!;
  const slack = Math.max(1.5, Number.parseFloat(getComputedStyle(root).fontSize) / 8);
  const faults = new Set<string>();

  const nameOf = (element: Element): string =>
    `${element.localName}${[...element.classList].map((name) => `.${name}`).join('')} "${element.textContent.trim().slice(0, 30)}"`;
  const common = (a: Box, b: Box): Box => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = ({ left, right, top, bottom }: Box): boolean => right - left > slack && bottom - top > slack;
  const holds = (outer: Box, inner: Box): boolean =>
    Math.max(outer.left - inner.left, inner.right - outer.right, outer.top - inner.top, inner.bottom - outer.bottom) <=
    slack;

  /** Its lines' upright boxes meet although the lines do not. */
  function isTilted(card: HTMLElement): boolean {
    const { width, height } = card.getBoundingClientRect();
    return Math.abs(width / height - card.offsetWidth / card.offsetHeight) > 0.015;
  }

  const isButtonOnCard = (button: Element, card: Element): boolean =>
    button.matches('.ui-button') &&
    button.previousElementSibling === card &&
    card.querySelector('[data-card]') !== null;

  function isShown(element: Element | null): boolean {
    if (!element || element === document.body) return true;
    const { display, visibility, opacity, clipPath } = getComputedStyle(element);
    const isHidden = display === 'none' || visibility === 'hidden' || opacity === '0' || clipPath === 'inset(50%)';
    return !isHidden && isShown(element.parentElement);
  }

  /** The part that scrolling regions leave in view. Anything else that cuts it is a fault. */
  function inView({ element, box }: Piece, first: Element | null): Piece[] {
    let seen = box;
    for (let outer = first; outer && outer !== root; outer = outer.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(outer);
      if (overflowX === 'visible' && overflowY === 'visible') continue;
      const frame = outer.getBoundingClientRect();
      const scrolls = /auto|scroll/.test(overflowY);
      if (!scrolls && !holds(frame, seen)) faults.add(`${nameOf(element)} is cut off by ${nameOf(outer)}`);
      seen = common(seen, frame);
      if (!hasArea(seen)) return [];
    }
    if (seen.left + scrollX < -slack || seen.top + scrollY < -slack) faults.add(`${nameOf(element)} is off the page`);
    return [{ element, box: seen }];
  }

  /** The nearest box with a border or a fill must hold the text, unless the text is placed apart from it. */
  function checkSpill({ element, box }: Piece): void {
    for (let outer: Element | null = element; outer && outer !== scope.parentElement; outer = outer.parentElement) {
      const { borderLeftWidth, backgroundColor, backgroundImage, position, overflowY } = getComputedStyle(outer);
      if (overflowY !== 'visible') return;
      if (borderLeftWidth !== '0px' || backgroundColor !== 'rgba(0, 0, 0, 0)' || backgroundImage !== 'none') {
        if (!holds(outer.getBoundingClientRect(), box)) faults.add(`${nameOf(element)} spills out of ${nameOf(outer)}`);
        return;
      }
      if (position === 'absolute') return;
    }
  }

  function checkCover({ element, box }: Piece): void {
    if (element.closest(`${CARDS}, [inert]`) || getComputedStyle(element).pointerEvents === 'none') return;
    for (const x of [box.left + slack, box.right - slack]) {
      const solid = document.elementFromPoint(x, (box.top + box.bottom) / 2)?.closest(SOLIDS);
      if (solid && !solid.contains(element)) faults.add(`${nameOf(element)} lies under ${nameOf(solid)}`);
    }
  }

  function checkOverlaps(pieces: readonly Piece[]): void {
    for (const [at, a] of pieces.entries()) {
      for (const b of pieces.slice(at + 1)) {
        if (a.element === b.element || !hasArea(common(a.box, b.box))) continue;
        const card = a.element.closest<HTMLElement>(CARDS);
        if (card !== b.element.closest(CARDS) || (card && isTilted(card))) continue;
        if ([a, b].some(({ element }, side) => isButtonOnCard(element, [b, a][side].element))) continue;
        faults.add(`${nameOf(a.element)} overlaps ${nameOf(b.element)}`);
      }
    }
  }

  const lines: Piece[] = [];
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const element = texts.currentNode.parentElement!;
    if (!texts.currentNode.textContent!.trim() || element.closest('svg, option') || !isShown(element)) continue;
    const range = new Range();
    range.selectNodeContents(texts.currentNode);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A font's box is taller than its letters.
      const box = { left, right, top: top + height / 4, bottom: bottom - height / 4 };
      if (hasArea(box)) lines.push({ element, box });
    }
  }
  lines.forEach(checkSpill);
  const linesInView = lines.flatMap((line) => inView(line, line.element));
  linesInView.forEach(checkCover);
  checkOverlaps(linesInView);

  const controls = [...scope.querySelectorAll(CONTROLS)]
    .filter(isShown)
    .flatMap((element) => inView({ element, box: element.getBoundingClientRect() }, element.parentElement));
  // A board's own buttons are cards, lanes and dice, which lie on one another.
  checkOverlaps(
    controls.filter(({ element }) => !element.closest('.board-room, .battle-table') || element.matches('.ui-button')),
  );

  if (root.scrollWidth > root.clientWidth) faults.add('the page scrolls sideways');
  if (document.querySelector('.board-room') && root.scrollHeight > root.clientHeight) faults.add('the board scrolls');
  for (const part of scope.querySelectorAll('.board-room :not(svg *)')) {
    if (/auto|scroll/.test(getComputedStyle(part).overflowY) && part.scrollHeight > part.clientHeight + slack) {
      faults.add(`${nameOf(part)} scrolls on the board`);
    }
  }
  return [...faults];
}

/** Controls that the pointer cannot get at, however the page is scrolled. */
export function unreachableControls(): string[] {
  const scope = [...document.querySelectorAll('[role=dialog]')].at(-1) ?? document.querySelector('main')!;
  const faults = [...scope.querySelectorAll('button, a[href], select, input')].flatMap((control) => {
    const isOffered = control.checkVisibility({ visibilityProperty: true }) && !control.closest('[inert], .sr-only');
    // What shows only under the pointer is a second way to do what another control does.
    if (!isOffered || getComputedStyle(control).opacity === '0' || control.matches(':disabled, [aria-disabled=true]'))
      return [];
    control.scrollIntoView({ block: 'center', inline: 'center' });
    const { left, top, width, height } = control.getBoundingClientRect();
    const isHit = [0.5, 0.15, 0.85].some((part) =>
      control.contains(document.elementFromPoint(left + part * width, top + part * height)),
    );
    return isHit ? [] : [`${control.getAttribute('aria-label') ?? control.textContent.trim()} cannot be reached`];
  });
  for (const scrolled of [document.documentElement, scope.parentElement!]) scrolled.scrollTo(0, 0);
  return faults;
}

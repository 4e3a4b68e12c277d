import type { Box, Piece, Survey } from './survey';

/** These run in the page, so each is whole in itself. Both give one line for each fault. */

/** What is cut off, squeezed, spills out of its box or lies under something, controls that overlap, and boards that scroll. */
export function layoutFaults({ scope, lines, slack, nameOf, isShown }: Survey): string[] {
  /** Cards are fanned and stacked on purpose, so a card is compared only with itself. */
  const CARDS = '[data-card], .card-readout, div.table-card, svg';
  const CONTROLS = 'button, a[href], select, input';
  const SOLIDS = '[data-card], .card-readout, div.table-card, .ui-button, .ui-panel, .ui-badge';
  const CLEAR = 'rgba(0, 0, 0, 0)';
  const NARROWEST_EM = 10;

  const root = document.documentElement;
  const faults = new Set<string>();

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

  const framesOf = new Map<Element, Element[]>();

  /** This element and those around it, as far as they keep their content in. */
  function framesFrom(element: Element | null): Element[] {
    if (!element || element === root) return [];
    if (!framesOf.has(element)) {
      const keepsIn = getComputedStyle(element).overflow !== 'visible' || element.localName === 'canvas';
      framesOf.set(element, [...(keepsIn ? [element] : []), ...framesFrom(element.parentElement)]);
    }
    return framesOf.get(element)!;
  }

  const scrolls = (element: Element): boolean => /auto|scroll/.test(getComputedStyle(element).overflowY);

  /** The part that scrolling up and down leaves in view. Anything else that cuts it is a fault. */
  function inView(piece: Piece, first: Element | null): Piece[] {
    const name = (): string => nameOf(piece.element, piece.text);
    let seen = piece.box;
    for (const outer of framesFrom(first)) {
      const { left, right, top, bottom } = outer.getBoundingClientRect();
      const reach = scrolls(outer) ? Infinity : 0;
      if (!holds({ left, right, top: top - reach, bottom: bottom + reach }, seen)) {
        faults.add(`${name()} is cut off by ${nameOf(outer)}`);
      }
      seen = common(seen, { left, right, top, bottom });
      if (!hasArea(seen)) return [];
    }
    if (seen.left + scrollX < -slack || seen.top + scrollY < -slack) faults.add(`${name()} is off the page`);
    return [{ ...piece, box: seen }];
  }

  /** The nearest box with a border or a fill must hold it, unless it is placed apart from that box. */
  function checkSpill({ element, box }: Piece, first: Element | null): void {
    for (let outer = first; outer && outer !== scope.parentElement; outer = outer.parentElement) {
      const style = getComputedStyle(outer);
      if (style.overflowY !== 'visible') return;
      if (style.borderLeftWidth !== '0px' || style.backgroundColor !== CLEAR || style.backgroundImage !== 'none') {
        const { left, right, top, bottom } = outer.getBoundingClientRect();
        const rim = Number.parseFloat(style.borderLeftWidth);
        if (!holds({ left: left + rim, right: right - rim, top: top + rim, bottom: bottom - rim }, box)) {
          faults.add(`${nameOf(element)} spills out of ${nameOf(outer)}`);
        }
        return;
      }
      if (style.position === 'absolute') return;
    }
  }

  /** A field cuts its own text short, where no range can measure it. */
  function checkField(field: HTMLInputElement | HTMLSelectElement): void {
    const text = field instanceof HTMLSelectElement ? field.selectedOptions[0]?.text : field.placeholder;
    if (!text) return;
    const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(field);
    const pen = new OffscreenCanvas(1, 1).getContext('2d')!;
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const room = field.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    if (pen.measureText(text).width > room + slack) faults.add(`${nameOf(field, text)} is cut off by its field`);
  }

  /** A named part of the screen must show some of its text, and have room for a few words. */
  function checkSqueeze(part: HTMLElement, seen: readonly Piece[]): void {
    if (!part.textContent.trim() || !isShown(part)) return;
    const { top } = part.getBoundingClientRect();
    const isScrolledAway = framesFrom(part.parentElement).some((outer) => top > outer.getBoundingClientRect().bottom);
    const isBlank = !isScrolledAway && !seen.some(({ element }) => part.contains(element));
    if (isBlank || part.offsetWidth < NARROWEST_EM * Number.parseFloat(getComputedStyle(part).fontSize)) {
      faults.add(`${nameOf(part)} is squeezed to nothing`);
    }
  }

  /** Over a table, a notice may hide the title and nothing else. */
  function checkNotice(notice: Element, seen: readonly Piece[]): void {
    const boxed = (element: Element): Piece => ({ element, box: element.getBoundingClientRect() });
    const needed = [...seen, ...[...scope.querySelectorAll(`${SOLIDS}, .die-face`)].filter(isShown).map(boxed)];
    for (const { element, box } of needed) {
      if (element.closest('.notice-area, h1') || !hasArea(common(box, notice.getBoundingClientRect()))) continue;
      faults.add(`${nameOf(notice)} covers ${nameOf(element)}`);
    }
  }

  function checkCover({ element, box }: Piece): void {
    if (element.closest(`${CARDS}, [inert]`) || getComputedStyle(element).pointerEvents === 'none') return;
    for (const x of [box.left + slack, box.right - slack]) {
      const solid = document.elementFromPoint(x, (box.top + box.bottom) / 2)?.closest(SOLIDS);
      if (solid && !solid.contains(element) && !solid.closest('.toast'))
        faults.add(`${nameOf(element)} lies under ${nameOf(solid)}`);
    }
  }

  function checkOverlaps(pieces: readonly Piece[]): void {
    const downwards = pieces.toSorted((a, b) => a.box.top - b.box.top);
    for (const [at, a] of downwards.entries()) {
      for (let next = at + 1; downwards[next]?.box.top < a.box.bottom; next++) {
        const b = downwards[next];
        if ((a.element === b.element && !a.text) || !hasArea(common(a.box, b.box))) continue;
        const card = a.element.closest<HTMLElement>(CARDS);
        if (card !== b.element.closest(CARDS) || (card && isTilted(card))) continue;
        if ([a, b].some(({ element }, side) => isButtonOnCard(element, [b, a][side].element))) continue;
        faults.add(`${nameOf(a.element, a.text)} overlaps ${nameOf(b.element, b.text)}`);
      }
    }
  }

  for (const line of lines) checkSpill(line, line.element);
  const linesInView = lines.flatMap((line) => inView(line, line.element));
  linesInView.forEach(checkCover);
  checkOverlaps(linesInView);

  const controls = [...scope.querySelectorAll(CONTROLS)]
    .filter(isShown)
    .flatMap((element) => inView({ element, box: element.getBoundingClientRect() }, element.parentElement));
  for (const { element, box } of controls) {
    const isInFlow = element.matches('.ui-button:not(.is-ghost)') && getComputedStyle(element).position !== 'absolute';
    if (isInFlow) checkSpill({ element, box }, element.parentElement);
    if (element instanceof HTMLInputElement || element instanceof HTMLSelectElement) checkField(element);
  }
  // A board's own buttons are cards, lanes and dice, which lie on one another.
  checkOverlaps(
    controls.filter(({ element }) => !element.closest('.board-room, .battle-table') || element.matches('.ui-button')),
  );

  for (const part of scope.querySelectorAll<HTMLElement>('section, aside, [data-testid=hint]'))
    checkSqueeze(part, linesInView);

  if (root.scrollWidth > root.clientWidth) faults.add('the page scrolls sideways');
  if (document.querySelector('.board-room') && root.scrollHeight > root.clientHeight) faults.add('the board scrolls');
  for (const part of new Set([...framesOf.values()].flat())) {
    if (part.closest('.board-room') && scrolls(part) && part.scrollHeight > part.clientHeight + slack) {
      faults.add(`${nameOf(part)} scrolls on the board`);
    }
  }
  if (scope.matches('main:has(.board-room)')) {
    for (const notice of document.querySelectorAll('.toast')) checkNotice(notice, [...linesInView, ...controls]);
  }
  return [...faults];
}

/** Controls that the pointer cannot get at, however the page is scrolled. */
export function unreachableControls({ scope, isShown }: Survey): string[] {
  function isHit(control: Element): boolean {
    const { left, top, width, height } = control.getBoundingClientRect();
    return [0.5, 0.15, 0.85].some((part) =>
      control.contains(document.elementFromPoint(left + part * width, top + part * height)),
    );
  }

  const faults = [...scope.querySelectorAll('button, a[href], select, input')].flatMap((control) => {
    // What shows only under the pointer is a second way to do what another control does.
    const isOffered = isShown(control) && !control.closest('[inert]');
    if (!isOffered || control.matches(':disabled, [aria-disabled=true]') || isHit(control)) return [];
    control.scrollIntoView({ block: 'center', inline: 'center' });
    if (isHit(control)) return [];
    return [`${control.getAttribute('aria-label') ?? control.textContent.trim()} cannot be reached`];
  });
  for (const scrolled of [document.documentElement, scope.parentElement!]) scrolled.scrollTo(0, 0);
  return faults;
}

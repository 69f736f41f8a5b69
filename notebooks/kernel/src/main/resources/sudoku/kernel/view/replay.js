// Brings the replay that this script stands in to life. Replay.java writes the recording.
(() => {
  /**
   * @typedef {{start: string, moves: [number, number, number][], reasons: string[],
   *     snapshots: {moves: number, line: string}[], count: number, summary: string}} Recording
   * @typedef {{number: number, digits: number[], caption: string, cell?: number, erased?: number}} Frame
   */

  const root = /** @type {HTMLElement} */ (document.currentScript?.parentElement);
  const find = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (root.querySelector(selector));
  const recording = /** @type {Recording} */ (JSON.parse(root.dataset.recording ?? ''));
  const size = Math.sqrt(recording.start.length);
  const slider = /** @type {HTMLInputElement} */ (find('input'));
  const layer = find('.placed');
  // The column numbers say where the cells are; the board is square, so they serve for the rows too.
  const centres = [...root.querySelectorAll('.numbers text')].filter((_, i) => i % 2 === 0)
    .map(label => Number(label.getAttribute('x')));
  const cellSize = centres[1] - centres[0];
  const frames = makeFrames();
  const givens = new Set([...root.querySelectorAll('.givens text')].map(cellAt));
  let shown = 0;
  let timer = 0;

  /** @param {string} line */
  function digitsOf(line) {
    return [...line].map(symbol => (symbol === '.' ? 0 : parseInt(symbol, 36)));
  }

  /** @param {Element} text */
  function cellAt(text) {
    const index = (/** @type {string} */ axis) => Math.round((Number(text.getAttribute(axis)) - centres[0]) / cellSize);
    return index('y') * size + index('x');
  }

  /** @returns {Frame[]} */
  function makeFrames() {
    /** @type {Frame[]} */
    const made = [{number: 0, digits: digitsOf(recording.start), caption: 'Before the first move.'}];
    for (const [cell, digit, reason] of recording.moves) {
      const digits = [...made[made.length - 1].digits];
      const was = digits[cell];
      const name = `r${Math.floor(cell / size) + 1}c${cell % size + 1}`;
      const placing = was ? `${name} changes from ${was} to ${digit}` : `${name} = ${digit}`;
      const change = digit ? placing : `Take back the ${was} at ${name}`;
      const why = recording.reasons[reason];
      digits[cell] = digit;
      const caption = why ? `${change}: ${why}` : change;
      made.push({number: made.length, digits, cell, erased: digit ? 0 : was, caption});
    }
    const kept = recording.moves.length.toLocaleString('en');
    const caption = `A snapshot: only the first ${kept} moves are kept one by one.`;
    return made.concat(recording.snapshots.map(({moves, line}) => ({number: moves, digits: digitsOf(line), caption})));
  }

  /**
   * @param {string} tag
   * @param {Record<string, string | number>} attributes
   */
  function draw(tag, attributes, text = '') {
    const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
    for (const [name, value] of Object.entries(attributes)) {
      element.setAttribute(name, String(value));
    }
    element.textContent = text;
    layer.append(element);
  }

  /** @param {Frame} frame */
  function drawBoard(frame) {
    layer.replaceChildren();
    frame.digits.forEach((digit, cell) => {
      const x = centres[cell % size];
      const y = centres[Math.floor(cell / size)];
      const r = cellSize / 2 - 2;
      const erased = cell === frame.cell ? frame.erased : 0;
      if (cell === frame.cell) {
        const outline = {fill: 'none', stroke: '#e0452c', 'stroke-width': 2};
        draw('circle', {...outline, cx: x, cy: y, r, 'stroke-dasharray': erased ? '4 3' : 'none'});
        if (erased) {
          draw('line', {...outline, x1: x - r * 0.7, y1: y + r * 0.7, x2: x + r * 0.7, y2: y - r * 0.7});
        }
      }
      if (erased || (digit && !givens.has(cell))) {
        draw('text', {x, y: y + cellSize / 5, opacity: erased ? 0.55 : 1}, String(erased || digit));
      }
    });
  }

  function drawProgress() {
    const filled = frames.map(frame => frame.digits.filter(Boolean).length);
    const least = Math.min(...filled);
    const span = Math.max(1, size * size - least);
    const points = filled.map((count, i) => `${across(i)},${100 - 100 * (count - least) / span}`);
    find('.filled polyline').setAttribute('points', points.join(' '));
  }

  /**
   * Where a frame lies along the slider. Snapshots stand for many moves, so they get up to half of it.
   * @param {number} index
   */
  function positionOf(index) {
    const kept = recording.moves.length;
    const share = Math.min(kept, recording.count - kept);
    return index <= kept ? index : kept + share * (index - kept) / recording.snapshots.length;
  }

  /** @param {number} index */
  function across(index) {
    return 100 * positionOf(index) / Math.max(1, positionOf(frames.length - 1));
  }

  /** @param {number} wanted */
  function show(wanted) {
    shown = Math.max(0, Math.min(frames.length - 1, wanted));
    const frame = frames[shown];
    const position = `Move ${frame.number.toLocaleString('en')} of ${recording.count.toLocaleString('en')}`;
    slider.value = String(positionOf(shown));
    slider.setAttribute('aria-valuetext', position);
    find('.position').textContent = position;
    find('.move').textContent = frame.caption;
    find('.summary').textContent = shown === frames.length - 1 ? recording.summary : '';
    find('.filled line').setAttribute('transform', `translate(${across(shown)})`);
    drawBoard(frame);
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
    find('[name=play]').textContent = 'Play';
  }

  function play() {
    if (shown === frames.length - 1) {
      show(0);
    }
    find('[name=play]').textContent = 'Pause';
    timer = setInterval(() => {
      show(shown + 1);
      if (shown === frames.length - 1 || !root.isConnected) {
        pause();
      }
    }, frames.length > 100 ? 40 : 400);
  }

  /** @param {number} steps */
  function move(steps) {
    pause();
    show(shown + steps);
  }

  const buttons = {first: -frames.length, back: -1, next: 1, last: frames.length};
  /** @type {Record<string, number>} */
  const keys = {Home: buttons.first, End: buttons.last, ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1};
  for (const [name, steps] of Object.entries(buttons)) {
    find(`[name=${name}]`).addEventListener('click', () => move(steps));
  }
  find('[name=play]').addEventListener('click', () => (timer ? pause() : play()));
  slider.addEventListener('input', () => {
    move(frames.findIndex((_, index) => positionOf(index) >= slider.valueAsNumber - 0.5) - shown);
  });
  find('.board').addEventListener('click', () => slider.focus());
  // JupyterLab looks for its shortcuts on the document, so the player takes its own few keys before that, and no others.
  window.addEventListener('keydown', event => {
    const plain = !(event.shiftKey || event.ctrlKey || event.metaKey || event.altKey);
    if (plain && event.key in keys && root.contains(/** @type {Node} */ (event.target))) {
      event.preventDefault();
      event.stopPropagation();
      move(keys[event.key]);
    }
  }, true);

  root.previousElementSibling?.remove();
  root.style.display = 'flex';
  slider.max = String(positionOf(frames.length - 1));
  drawProgress();
  show(frames.length - 1);
})();

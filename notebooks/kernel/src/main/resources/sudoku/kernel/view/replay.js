// Brings the replay that this script stands in to life. The script before it has left a stage on their parent.
/**
 * A frame's position is along the slider, and its progress is its height on the curve, or NaN if it has none.
 * @typedef {{number: number, caption: string, note: string, position: number, progress: number}} Frame
 * A stage may open at another frame than the last, and may add buttons of its own, each with a key.
 * @typedef {{name: string, key: string, target: () => number}} Jump
 * @typedef {{noun: string, summary: string, frames: Frame[], draw: (index: number) => void, opening?: number,
 *     jumps?: Jump[]}} Stage
 * @typedef {HTMLElement & {stage: Stage, goTo: (index: number) => void}} Root
 */
(() => {
  const root = /** @type {Root} */ (document.currentScript?.parentElement);
  const find = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (root.querySelector(selector));
  const slider = /** @type {HTMLInputElement} */ (find('input'));
  const {stage} = root;
  const {frames, jumps = []} = stage;
  const last = frames[frames.length - 1];
  let shown = 0;
  let timer = 0;

  function drawProgress() {
    const onTheCurve = frames.filter(frame => !Number.isNaN(frame.progress));
    const heights = onTheCurve.map(frame => frame.progress);
    const least = Math.min(...heights);
    const span = Math.max(1, Math.max(...heights) - least);
    const points = onTheCurve.map(frame => `${across(frame)},${100 - 100 * (frame.progress - least) / span}`);
    find('.filled polyline').setAttribute('points', points.join(' '));
  }

  /** @param {Frame} frame */
  function across(frame) {
    return 100 * frame.position / Math.max(1, last.position);
  }

  /** @param {number} wanted */
  function show(wanted) {
    shown = Math.max(0, Math.min(frames.length - 1, wanted));
    const frame = frames[shown];
    const position = `${stage.noun} ${frame.number.toLocaleString('en')} of ${last.number.toLocaleString('en')}`;
    slider.value = String(frame.position);
    slider.setAttribute('aria-valuetext', position);
    find('.position').textContent = position;
    find('.move').textContent = frame.caption;
    find('.note').textContent = frame.note;
    find('.summary').textContent = frame === last ? stage.summary : '';
    find('.filled line').setAttribute('transform', `translate(${across(frame)})`);
    stage.draw(shown);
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
  root.goTo = index => move(index - shown);
  for (const {name, key, target} of jumps) {
    const button = /** @type {HTMLElement} */ (find('[name=next]').cloneNode());
    button.setAttribute('name', name.toLowerCase());
    button.setAttribute('aria-keyshortcuts', key);
    button.textContent = name;
    button.addEventListener('click', () => root.goTo(target()));
    find('[name=last]').before(button);
  }
  find('[name=play]').addEventListener('click', () => (timer ? pause() : play()));
  slider.addEventListener('input', () => {
    move(frames.findIndex(frame => frame.position >= slider.valueAsNumber - 0.5) - shown);
  });
  find('.board').addEventListener('click', () => {
    if (!root.contains(document.activeElement)) {
      slider.focus({preventScroll: true});
    }
  });
  // JupyterLab looks for its shortcuts on the document, so the player takes its own few keys before that, and no others.
  window.addEventListener('keydown', event => {
    const plain = !(event.shiftKey || event.ctrlKey || event.metaKey || event.altKey);
    const jump = jumps.find(each => each.key === event.key);
    if (plain && (event.key in keys || jump) && root.contains(/** @type {Node} */ (event.target))) {
      event.preventDefault();
      event.stopPropagation();
      move(jump ? jump.target() - shown : keys[event.key]);
    }
  }, true);

  root.previousElementSibling?.remove();
  root.style.display = 'flex';
  slider.setAttribute('aria-label', stage.noun);
  slider.max = String(last.position);
  drawProgress();
  show(stage.opening ?? frames.length - 1);
})();

// Draws the frames of a run on any constraint problem, for replay.js. ProblemViews.java writes the recording.
(() => {
  /**
   * @typedef {{number: number, caption: string, note: string, settled: number,
   *     changes: {part: number, drawing: number}[]}} Step
   * @typedef {{number: number, cost: number}} Improvement
   */

  const root = /** @type {Root} */ (document.currentScript?.parentElement);
  const recording = /** @type {{frames: Step[], drawings: string[], improvements: Improvement[], summary: string}} */ (
    JSON.parse(root.dataset.recording ?? ''));
  const parts = [...root.querySelectorAll('.part')];
  /** @type {number[]} */
  const shown = [];
  let current = 0;

  /** @param {number} index */
  function draw(index) {
    current = index;
    /** @type {number[]} */
    const wanted = [];
    for (const {part, drawing} of recording.frames.slice(0, index + 1).flatMap(step => step.changes)) {
      wanted[part] = drawing;
    }
    parts.forEach((element, part) => {
      if (shown[part] !== wanted[part]) {
        shown[part] = wanted[part];
        element.innerHTML = recording.drawings[wanted[part]];
      }
    });
  }

  const {improvements} = recording;

  /**
   * The curve of a run that minimises is its best cost, which it has only from its first solution on.
   * @param {Step} step
   */
  function progressAt(step) {
    if (improvements.length === 0) {
      return step.settled;
    }
    return improvements.filter(each => each.number <= step.number).pop()?.cost ?? Number.NaN;
  }

  const frames = recording.frames.map((step, position) => ({...step, position, progress: progressAt(step)}));

  function nextBest() {
    const next = frames.slice(current + 1).find(frame => improvements.some(each => each.number === frame.number));
    return next?.position ?? frames.length - 1;
  }

  const jumps = improvements.length === 0 ? [] : [{name: 'Next best', key: 'n', target: nextBest}];
  root.stage = {noun: 'Step', summary: recording.summary, frames, draw, jumps};
})();

// Draws the frames of a run on any constraint problem, for replay.js. ProblemViews.java writes the recording.
(() => {
  /**
   * @typedef {{number: number, caption: string, note: string, settled: number,
   *     changes: {part: number, drawing: number}[]}} Step
   */

  const root = /** @type {Root} */ (document.currentScript?.parentElement);
  const recording = /** @type {{frames: Step[], drawings: string[], summary: string}} */ (
    JSON.parse(root.dataset.recording ?? ''));
  const parts = [...root.querySelectorAll('.part')];
  /** @type {number[]} */
  const shown = [];

  /** @param {number} index */
  function draw(index) {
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

  const frames = recording.frames.map((step, position) => ({...step, position, progress: step.settled}));
  root.stage = {noun: 'Step', summary: recording.summary, frames, draw};
})();

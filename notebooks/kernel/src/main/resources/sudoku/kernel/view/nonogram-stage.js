// Draws the frames of a nonogram's history, for replay.js. NonogramReplay.java writes the recording.
(() => {
  /** @typedef {{inRow: boolean, number: number, before: string, after: string, caption: string}} Change */

  const root = /** @type {Root} */ (document.currentScript?.parentElement);
  const recording = /** @type {{start: string[], changes: Change[], end: string[], steps: number, summary: string}} */ (
    JSON.parse(root.dataset.recording ?? ''));
  const {changes} = recording;

  /** The corner of a changed line's cell, as [column, row] from 0. */
  const cornerOf = (/** @type {Change} */ change, /** @type {number} */ index) => (
    change.inRow ? [index, change.number - 1] : [change.number - 1, index]);

  /** @param {number} count */
  function rowsAfter(count) {
    const rows = (count > changes.length ? recording.end : recording.start).map(row => [...row]);
    for (const change of count > changes.length ? [] : changes.slice(0, count)) {
      [...change.after].forEach((mark, index) => {
        const [x, y] = cornerOf(change, index);
        rows[y][x] = mark;
      });
    }
    return rows;
  }

  /** @param {number} count */
  function draw(count) {
    const setLayer = (/** @type {string} */ name, /** @type {string} */ path) => (
      root.querySelector(`.board .${name}`)?.setAttribute('d', path));
    const rows = rowsAfter(count);
    const cells = (/** @type {string} */ wanted, /** @type {string} */ shape) => (
      rows.flatMap((row, y) => row.map((mark, x) => (mark === wanted ? `M${x} ${y}${shape}` : ''))).join(''));
    setLayer('full', cells('#', 'h1v1h-1z'));
    setLayer('empty', cells('.', 'm.35 .35l.3 .3m0 -.3l-.3 .3'));
    // The last frame is the finished picture, with nothing drawn over it.
    const change = count < frames.length - 1 ? changes[count - 1] : undefined;
    const [across, down] = change?.inRow ? [change.after.length, 1] : [1, change?.after.length];
    setLayer('frame', change ? `M${cornerOf(change, 0).join(' ')}h${across}v${down}h-${across}z` : '');
    setLayer('news', change ? [...change.after].map((mark, index) => (
      mark === change.before[index] ? '' : `M${cornerOf(change, index).join(' ')}h1v1h-1z`)).join('') : '');
  }

  const known = (/** @type {string} */ marks) => marks.replace(/\?/g, '').length;
  let progress = known(recording.start.join(''));
  const frames = [{number: 0, caption: 'Before the first step.', note: '', position: 0, progress}];
  for (const {before, after, caption} of changes) {
    progress += known(after) - known(before);
    frames.push({number: frames.length, caption, note: '', position: frames.length, progress});
  }
  if (recording.steps > changes.length) {
    frames.push({number: recording.steps, caption: `The end. Only the first ${changes.length} steps are kept one by one.`,
      note: '', position: frames.length, progress: known(recording.end.join(''))});
  }
  root.stage = {noun: 'Step', summary: recording.summary, frames, draw};
})();

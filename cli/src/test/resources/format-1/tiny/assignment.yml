format: 1
title: Stored by version 1.0.0
limits: {cpu-seconds: 1, memory-mb: 48}
puzzles:
  - {name: typed, givens: .234 3412 2143 4321, points: 10, compulsory: true}
  - {name: disguised, givens: .324 2413 3142 4231, copies: 2, hidden: true, points: 10}
  - {name: generated, generate: {needs: hidden-single}, hidden: true, points: 10}
  - {name: counted, generate: {size: 4, remove: 2}, count-up-to: 10, hidden: true, points: 10}
method: {requires: naked, points: 5, no-guessing: true}
notes:
  - {method: [CELL_DOMAINS], text: A note., text-ja: 注。}

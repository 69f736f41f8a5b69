format: 1
title: Tiny
limits: {cpu-seconds: 1, memory-mb: 48}
puzzles:
  - {name: first, givens: .234 3412 2143 4321, points: 10}
  - {name: disguised, givens: .324 2413 3142 4231, copies: 1, hidden: true, points: 20}

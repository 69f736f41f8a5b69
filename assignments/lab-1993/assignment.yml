format: 1
title: "The lab of 1993: nonograms"

referee: NonogramReferee.java
interface: NonogramSolver
allow: [sudoku.nonogram, sudoku.puzzles.NonogramReader.parse]

limits:
  cpu-seconds: 3
  memory-mb: 256

# A file may be any .non file. Under generate, needs is overlap, line-logic or search, and size is from 5 to 30.
puzzles:
  - {name: problem-1, file: problem-1.non, points: 20, compulsory: true}
  - {name: problem-2, file: problem-2.non, points: 10}
  - {name: problem-3, file: problem-3.non, points: 10}
  - name: large
    generate: {size: 16, needs: line-logic}
    points: 10
  - name: unseen-overlap
    generate: {size: 12, needs: overlap, count: 2}
    hidden: true
    points: 14
  - name: unseen-large
    generate: {size: 16, needs: line-logic, count: 2}
    hidden: true
    points: 18
  - name: unseen-search
    generate: {size: 10, needs: search, count: 2}
    hidden: true
    points: 18

method:
  order: [Overlap alone, Line logic (partial), Line logic, Search]

notes:
  - method: Line logic (partial)
    text: It finds more than overlap does, but leaves marks that one line would give.
  - method: Search
    text: Any solver that assumes a mark, with line logic or without.

format: 1
title: Propagation

limits:
  cpu-seconds: 4
  memory-mb: 256

puzzles:
  - name: small
    generate: {size: 4}
    points: 5
  - name: singles
    generate: {needs: hidden-single, count: 2}
    points: 10
  - name: pairs
    generate: {singles-and: hidden-pair, count: 2}
    points: 10
  - name: large
    generate: {size: 16, needs: hidden-single}
    points: 5
  - name: unseen-singles
    generate: {needs: hidden-single, count: 2}
    hidden: true
    points: 10
  - name: unseen-pairs
    generate: {singles-and: hidden-pair, count: 3}
    hidden: true
    points: 15
  - name: unseen-large
    generate: {size: 16, singles-and: hidden-pair}
    hidden: true
    points: 10

method:
  requires: [naked, hidden-rows, hidden-columns, hidden-boxes, beyond-singles]
  no-guessing: true
  points: 10

tests:
  visible: 10
  hidden: 10

style:
  points: 5

# Every key is explained in the kit's docs/assignments.md.
format: 1
title: my-assignment

limits:
  cpu-seconds: 2
  memory-mb: 128

puzzles:
  - name: small
    generate: {size: 4, needs: naked-single}
    points: 20
  - name: easy
    generate: {needs: naked-single, count: 2}
    points: 30
  # Hidden puzzles come from each class's own secret.
  - name: unseen
    generate: {needs: naked-single, count: 4}
    hidden: true
    points: 40

style:
  points: 10

format: 1
title: Search

limits:
  cpu-seconds: 5
  memory-mb: 256

puzzles:
  - name: hard
    generate: {needs: search}
    points: 5
  - name: large
    generate: {size: 16, needs: search}
    points: 10
  - name: count
    generate: {remove: 1}
    count-up-to: 2000
    points: 5
  - name: trap
    file: trap.txt
    count-up-to: 10
    points: 10
  - name: unseen-large
    generate: {size: 16, needs: search, count: 2}
    hidden: true
    points: 16
  - name: unseen-count
    generate: {remove: 1, count: 3}
    count-up-to: 2000
    hidden: true
    points: 12
  - name: unseen-trap
    file: trap.txt
    copies: 2
    count-up-to: 10
    hidden: true
    points: 12

method:
  requires: search
  points: 10

tests:
  visible: 15

style:
  points: 5

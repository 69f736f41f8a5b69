format: 1
title: Tournament

limits:
  cpu-seconds: 2
  memory-mb: 256

puzzles:
  - name: nine
    generate: {needs: search, count: 2}
    points: 10
  - name: sixteen
    generate: {size: 16, needs: search}
    points: 10
  - name: twenty-five
    generate: {size: 25}
    points: 10
  - name: unseen-nine
    generate: {needs: search, count: 2}
    hidden: true
    points: 10
  - name: unseen-sixteen
    generate: {size: 16, needs: search, count: 3}
    hidden: true
    points: 30
  - name: unseen-twenty-five
    generate: {size: 25, count: 3}
    hidden: true
    points: 30

leaderboard:
  generate: {size: 16, count: 10}
  copies: 50
  cpu-seconds: 15

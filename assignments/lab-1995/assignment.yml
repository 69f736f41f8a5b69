format: 1
title: "The lab of 1995: Shikaku"

referee: ShikakuReferee.java

limits:
  cpu-seconds: 3
  memory-mb: 256

# No rectangle is larger than 'largest'. Puzzles that domains finish are rare above 100 cells, and slow to find.
puzzles:
  - name: small
    generate: {rows: 5, columns: 5, largest: 6, needs: domains, count: 2}
    points: 20
    compulsory: true
  - name: medium
    generate: {rows: 8, columns: 11, largest: 8, needs: domains}
    points: 15
  - name: large
    generate: {rows: 18, columns: 15, largest: 14, needs: search}
    points: 15
  - name: unseen-small
    generate: {rows: 5, columns: 5, largest: 6, needs: domains, count: 2}
    hidden: true
    points: 14
  - name: unseen-medium
    generate: {rows: 8, columns: 11, largest: 8, needs: domains, count: 2}
    hidden: true
    points: 18
  - name: unseen-large
    generate: {rows: 18, columns: 15, largest: 14, needs: search, count: 2}
    hidden: true
    points: 18

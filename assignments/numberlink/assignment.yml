format: 1
title: "Numberlink: a contest"

referee: NumberlinkReferee.java

limits:
  cpu-seconds: 3
  memory-mb: 256

# A puzzle has as many pairs as rows.
puzzles:
  - name: small
    generate: {rows: 5, columns: 5, count: 2}
    points: 20
  - name: medium
    generate: {rows: 7, columns: 8}
    points: 15
  - name: large
    generate: {rows: 10, columns: 10}
    points: 15
  - name: unseen-small
    generate: {rows: 5, columns: 5, count: 2}
    hidden: true
    points: 14
  - name: unseen-medium
    generate: {rows: 7, columns: 8, count: 3}
    hidden: true
    points: 18
  - name: unseen-large
    generate: {rows: 10, columns: 10, count: 3}
    hidden: true
    points: 18

leaderboard:
  generate: {rows: 11, columns: 11, count: 20}
  cpu-seconds: 20

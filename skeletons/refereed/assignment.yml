# Every key is explained in the kit's docs/assignments.md and docs/referees.md.
format: 1
title: my-assignment

referee: QueensReferee.java

limits:
  cpu-seconds: 2
  memory-mb: 128

# The keys under generate are the referee's own, but for count.
puzzles:
  - name: small
    generate: {size: 5, queens: 1, count: 2}
    points: 20
  - name: large
    generate: {size: 10, queens: 2, count: 2}
    points: 20
    # More points for few loop turns and calls. "course rehearse" says how many the model solution takes.
    work: {budget: 100_000, points: 10}
  # Hidden puzzles come from each class's own secret.
  - name: unseen
    generate: {size: 10, queens: 2, count: 4}
    hidden: true
    points: 40

style:
  points: 10

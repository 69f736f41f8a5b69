format: 1
title: "Graph colouring: a contest"

referee: ColouringReferee.java

# The steps run out long before the seconds do.
limits:
  cpu-seconds: 5
  memory-mb: 256

cost: {steps: 50_000_000, valid-percent: 20}

# 'needs' is the simplest method that earns a graph's full points: greedy, dsatur or local-search.
# Those take at least 4, 30 and 100 vertices. The most is 500.
puzzles:
  - name: easy
    generate: {vertices: 16, needs: greedy}
    points: 10
    compulsory: true
  - name: medium
    generate: {vertices: 40, needs: dsatur}
    points: 15
  - name: hard
    generate: {vertices: 125, needs: local-search}
    points: 25
  - name: unseen-easy
    generate: {vertices: 16, needs: greedy}
    hidden: true
    points: 10
  - name: unseen-medium
    generate: {vertices: 40, needs: dsatur}
    hidden: true
    points: 15
  - name: unseen-hard
    generate: {vertices: 125, needs: local-search, count: 2}
    hidden: true
    points: 25

leaderboard:
  generate: {vertices: 300, needs: local-search, count: 3}

method:
  order: [Greedy, Greedy (by degree), Greedy (other orders), DSATUR, Local search]

notes:
  - method: Greedy (other orders)
    text: Such as the best of many random orders, or iterated greedy.
  - method: Local search
    text: Any program that needs clearly fewer colours than DSATUR, since its answers do not show how it found them.

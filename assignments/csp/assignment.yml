format: 1
title: Constraint satisfaction

limits:
  cpu-seconds: 12
  memory-mb: 256

# The model, and none of the library's algorithms.
allow: [csp]

# Each hidden test is a visible one, on problems from the class's secret.
tasks:
  - {name: search, points: 10, tests: [LookaheadTest.isRight, HiddenLookaheadTest.isRight]}
  - name: search-budget
    points: 15
    needs: search
    tests: [LookaheadTest.keepsToTheBudget, HiddenLookaheadTest.keepsToTheBudget]
  - {name: backjump, points: 10, tests: [BackjumpingTest.isRight, HiddenBackjumpingTest.isRight]}
  - name: backjump-budget
    points: 20
    needs: backjump
    tests: [BackjumpingTest.keepsToTheBudget, HiddenBackjumpingTest.keepsToTheBudget]
  - {name: count, points: 5, tests: [CountingTest.isRight, HiddenCountingTest.isRight]}
  - name: count-budget
    points: 10
    needs: count
    tests: [CountingTest.keepsToTheBudget, HiddenCountingTest.keepsToTheBudget]
  - {name: timetable, points: 15, tests: [TimetablingTest.isRight, HiddenTimetablingTest.isRight]}
  - name: timetable-budget
    points: 10
    needs: timetable
    tests: [TimetablingTest.keepsToTheBudget, HiddenTimetablingTest.keepsToTheBudget]

style:
  points: 5

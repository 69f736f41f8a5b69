# Every key is explained in the kit's docs/assignments.md.
format: 1
title: my-assignment

# For each test.
limits:
  cpu-seconds: 2
  memory-mb: 128

# A task's points are shared among its tests, which may be visible or hidden.
tasks:
  - name: support
    tests: SupportTest
    points: 30
  - name: revise
    tests: [ReviseTest, RandomReviseTest]
    points: 60

style:
  points: 10

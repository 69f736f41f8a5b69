# What `./course test --all` installs into .course/jdk-25, to try the kit on the newest Java that it supports.
name: sudoku-course-jdk-25
channels:
  - conda-forge
dependencies:
  - openjdk=25

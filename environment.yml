# What the launcher installs into .course/env.
name: sudoku-course
channels:
  - conda-forge
dependencies:
  - ijava=1.4.0
  - jupyterlab=4.6
  - nbconvert=7.17
  # On a later JDK, holding the notebooks to Java 17 makes each cell twice as slow to compile.
  - openjdk=17
  - maven=3.9

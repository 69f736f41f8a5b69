# What `./course lab` and `./course test` install into .course/env.
name: sudoku-course
channels:
  - conda-forge
  - nodefaults
dependencies:
  - ijava=1.4.0
  - jupyterlab=4.6
  - nbclient=0.11
  - nbconvert=7.17
  - openjdk=21
  - maven=3.9
  - shellcheck=0.11

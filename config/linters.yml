# What `./course test` installs into .course/linters, to check the kit's shell scripts and JavaScript.
name: sudoku-course-linters
channels:
  - conda-forge
dependencies:
  - shellcheck=0.11
  - biome=2.4
  - typescript=5.9

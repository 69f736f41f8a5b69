# What `./course` installs into .course/java when the user's own Java or Maven will not do.
name: sudoku-course-java
channels:
  - conda-forge
dependencies:
  - openjdk=17
  - maven=3.9

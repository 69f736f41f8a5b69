format: 1
title: The 1994 lab exercise

# For each puzzle.
limits:
  cpu-seconds: 3
  memory-mb: 256

puzzles:
  - name: problem-1
    points: 60
    compulsory: true
  - name: problem-2
    points: 20
  - name: problem-3
    points: 20

notes:
  - method: [BOX_SCAN, PARTIAL_DOMAINS]
    text: As described in 1994 this solves only Problem 1; the example class's program for it is a reconstruction.
    text-ja: 1994年の説明どおりでは問題1しか解けません。見本のプログラムは推定による再現です。

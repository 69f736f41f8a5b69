#!/bin/sh
# Gradescope runs this once, as root, when it builds the autograder's image.
set -eu

if ! javac --release 17 -version >/dev/null 2>&1; then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y openjdk-17-jdk-headless
fi
sh "$(dirname "$0")/course" prepare

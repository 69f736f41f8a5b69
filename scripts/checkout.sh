# shellcheck shell=sh
# Part of ./course, for a clone of the repository: builds the kit, and runs its checks and benchmarks.

# The sums cover names and contents, so they notice a deleted file and an older checkout as well as an edit.
source_sums() (
    cd "$home" || exit
    find pom.xml src/pom.xml src/main grader/*/pom.xml grader/*/src/main cli/pom.xml cli/src/main \
        notebooks/*/pom.xml notebooks/*/src/main -type f -exec cksum {} + | sort
)

# Unless told to update, Maven would remember for a day that a download had failed.
build() {
    (cd "$home" && "$mvn" --batch-mode --quiet --update-snapshots -Dmaven.test.skip "$@") >&2 </dev/null ||
        fail "The build failed; Maven says why above. If it could not download, check the network and run this again."
}

is_built() { [ -f "$jars/sudoku-cli.jar" ] && [ "$(source_sums)" = "$(cat "$state/built" 2>/dev/null)" ]; }

build_kit() {
    say "Building the kit."
    sums=$(source_sums)
    rm -rf "$state/built" "$state/cache" "$state/kernel-cache"
    build --projects cli --also-make clean package
    echo "$sums" >"$state/built"
}

lint_scripts() {
    linters=$state/linters
    make_env "$linters" "$home/config/linters.yml" "$1" bin/shellcheck bin/biome bin/node
    views=notebooks/kernel/src/main/resources/sudoku/kernel/view
    pages=grader/classroom/src/main/resources/sudoku/classroom/views
    gradescope=cli/src/main/resources/sudoku/cli/gradescope
    "$linters/bin/shellcheck" --external-sources --check-sourced course .ci/run \
        "$gradescope/setup.sh" "$gradescope/run_autograder"
    "$linters/bin/biome" lint --error-on-warnings "$views"/*.js "$pages"/*.js
    "$linters/bin/node" "$linters/lib/node_modules/typescript/bin/tsc" --noEmit --checkJs --strict --target es2022 \
        "$views"/*.js "$pages"/*.js
}

# With --all it adds the tests that are tagged slow, and any public puzzles that are beside the clone.
run_test() {
    shift
    find_java
    cd "$home" || exit
    all=false
    if [ "${1:-}" = --all ]; then
        all=true
        shift
        set -- --activate-profiles all "$@"
        puzzles=$(dirname "$home")/shared/puzzles
        if [ -f "$puzzles/sets/17clue_49158.txt" ]; then set -- -Dpuzzles="$puzzles" "$@"; fi
    fi
    if conda_tool >/dev/null || [ "${CI:-}" = true ]; then
        no_tool="In CI nothing may be skipped. Install micromamba, mamba or conda."
        make_course_env "$no_tool"
        if $all; then
            make_env "$state/jdk-25" "$home/config/jdk-25.yml" "$no_tool" lib/jvm/bin/javac
            set -- -Dcourse.jdk25="$state/jdk-25" "$@"
        fi
        lint_scripts "$no_tool"
        exec "$mvn" --batch-mode -Dcourse.env="$env" "$@" verify
    fi
    "$mvn" --batch-mode "$@" verify
    say "Passed, but the notebooks and the scripts' linters were SKIPPED: they need micromamba, mamba or conda."
}

run_benchmark() {
    shift
    get_ready
    build --projects benchmarks --also-make package
    exec "$java" -Dcourse.home="$home" -jar "$home/benchmarks/target/sudoku-benchmarks.jar" "$@"
}

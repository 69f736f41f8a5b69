# shellcheck shell=sh
# Part of ./course: finds Java, and makes conda environments.

say() { printf 'course: %s\n' "$*" >&2; }
fail() { say "$@"; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }

# The lock is a link to its holder's process id, so that one left by a killed run can be told from a live one.
lock() {
    { mkdir -p "$state" && ln -sf $$ "$state/trial-$$" && rm "$state/trial-$$"; } ||
        fail "Cannot set up in $state. Check its permissions and the free disk space, and run this again."
    waiting=false
    until ln -s $$ "$state/lock" 2>/dev/null; do
        holder=$(readlink "$state/lock") || continue
        if kill -0 "$holder" 2>/dev/null; then
            $waiting || say "Waiting for process $holder to set up. If it is not ./course, delete $state/lock."
            waiting=true
            sleep 1
        else
            rm -f "$state/lock"
        fi
    done
}

# Takes a test, the step of set-up that makes it pass, and their arguments. Only one run at a time sets anything up.
ensure() {
    is_done=$1
    step=$2
    shift 2
    if "$is_done" "$@"; then return; fi
    lock
    trap 'rm -f "$state/lock"' EXIT
    "$is_done" "$@" || "$step" "$@"
    rm -f "$state/lock"
    trap - EXIT
}

conda_tool() {
    for tool in micromamba mamba conda; do
        if have "$tool"; then echo "$tool"; return; fi
    done
    return 1
}

# The stamp is written last and names the folder, so a half-made, outdated or moved environment is made again.
env_stamp() { echo "$1"; cat "$2"; }

env_is_whole() {
    env_stamp "$1" "$2" | cmp -s - "$1/stamp" || return
    folder=$1
    shift 3
    for part in "$@"; do [ -e "$folder/$part" ] || return; done
}

create_env() {
    tool=$(conda_tool) || fail "$3"
    say "Installing the packages of $2 with $tool. This is done once, and can take a few minutes."
    rm -rf "$1"
    # Up to version 23.5, conda has no --yes here, and asks nothing. Later ones and mamba read these variables.
    case $tool in micromamba) yes=--yes ;; *) yes= ;; esac
    if ! CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true "$tool" env create ${yes:+"$yes"} --prefix "$1" --file "$2" \
        >"$1.log" 2>&1 </dev/null; then
        tail -n 5 "$1.log" >&2
        fail "$tool could not create the environment; $1.log says why. Check the network and the free disk space," \
            "and run this again."
    fi
    env_stamp "$1" "$2" >"$1/stamp"
}

# Takes the folder, the file that lists its packages, what to say if there is no tool for it, and files it must have.
make_env() { ensure env_is_whole create_env "$@"; }

make_course_env() {
    make_env "$env" "$home/environment.yml" "$1" \
        bin/python bin/jupyter-lab bin/mvn lib/jvm/bin/javac share/jupyter/kernels/java/kernel.json
}

use_env_java() {
    java=$env/lib/jvm/bin/java
    version=17
    major=17
}

# A JDK's release file is far quicker to read than javac is to start. The javac of macOS or of a shim has none.
version_of_javac() {
    have "$1" || return 0
    javac=$(readlink -f "$(command -v "$1")" 2>/dev/null) || javac=
    sed -n 's/^JAVA_VERSION="\(.*\)"$/\1/p' "${javac%/bin/javac}/release" 2>/dev/null ||
        "$1" -J-XX:TieredStopAtLevel=1 -version 2>&1 | sed -n 's/^javac //p'
}

# Looks in JAVA_HOME or else on the PATH, and sets `lack` to why that Java will not do, if it will not.
try_own_java() {
    java=${JAVA_HOME:+$JAVA_HOME/bin/}java
    version=$(version_of_javac "${java}c")
    major=${version%%[!0-9]*}
    which="The Java ${JAVA_HOME:+in JAVA_HOME, $JAVA_HOME,}"
    [ -n "${JAVA_HOME:-}" ] || which="The Java on the PATH"
    if [ "${major:-0}" -ge 17 ]; then
        lack=
    elif [ -n "$version" ]; then
        lack="$which is version $version, which is too old."
    elif have "$java"; then
        lack="$which has no compiler (javac)."
    elif [ -n "${JAVA_HOME:-}" ]; then
        lack="JAVA_HOME is $JAVA_HOME, which holds no Java. Correct it, or unset it."
    else
        lack="There is no Java on the PATH."
    fi
}

# Sets java, version, major and mvn: to the user's own tools if they will do, and otherwise to the environment's.
find_java() {
    try_own_java
    mvn=mvn
    wanted="a JDK (version 17 or later)"
    if $checkout; then
        wanted="$wanted and Maven"
        have mvn || lack=${lack:-There is no Maven on the PATH.}
    fi
    if [ -z "$lack" ]; then return; fi
    make_course_env "$lack Install either $wanted, or one of micromamba, mamba and conda. Then run this again."
    use_env_java
    mvn=$env/bin/mvn
    export JAVA_HOME="$env/lib/jvm"
    # This JDK brings its own certificates. Behind a campus proxy, Maven needs those that the system trusts.
    for store in /etc/ssl/certs/java/cacerts /etc/pki/java/cacerts; do
        if [ -s "$store" ]; then export MAVEN_OPTS="-Djavax.net.ssl.trustStore=$store ${MAVEN_OPTS:-}"; fi
    done
}

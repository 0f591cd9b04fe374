#!/bin/sh
# Writes a problem package for each program into DIR, for Kattis's problemtools or for DOMjudge.
# Kattis's own site installs only the legacy format, and is not known to take these packages.
# It needs rustc and the POSIX tools.
# It never replaces anything: if a package's folder exists, it stops.
# It also stops at a fixture or a statement that would make a faulty package.
set -eu
# A range such as a-z then holds only ASCII.
export LC_ALL=C

judge=kattis
if [ "${1-}" = --domjudge ]; then
    judge=domjudge
    shift
fi
if [ $# -ne 1 ] || [ -z "$1" ] || [ "${1#-}" != "$1" ]; then
    echo "usage: sh testdata/package.sh [--domjudge] DIR" >&2
    exit 2
fi

stop() {
    printf 'package.sh: %s\n' "$1" >&2
    exit 1
}

# These run in pipelines, where set -e would not notice their lack.
for tool in sed tr; do
    command -v "$tool" >/dev/null || stop "cannot find $tool; install it"
done

testdata=$(dirname "$0")
out=$1
tokens=case_sensitive
exact="case_sensitive space_change_sensitive"
# Twice the largest answer, so that a slip in the layout is judged wrong and not too long.
output_mib=16

folders="zoac wordquiz ladder"

refuse_if_taken() {
    if [ -e "$out/$1" ] || [ -L "$out/$1" ]; then
        stop "$out/$1 exists; remove it, or choose another DIR"
    fi
}

# prepare_package.rs says what it writes into each program's folder.
prepare_packages() {
    rustc -O --edition 2021 -o "$work/prepare_package" "$testdata/judge/prepare_package.rs"
    for program in zoac word-quiz ladder; do
        fault=$("$work/prepare_package" "$program" "$testdata" "$work/$program") ||
            stop "${fault:-cannot read the statement and the fixtures of $program}"
    done
}

refuse_names_that_problemtools_refuses() {
    for input in "$testdata/$program"/*.in; do
        case ${input##*/} in
        -* | *[!a-zA-Z0-9_.-]*)
            stop "problemtools refuses the name of the fixture $input; rename it and its .out file, \
using only A-Z, a-z, 0-9, _, . and -, with no . or - at the start"
            ;;
        esac
    done
}

refuse_names_of_large_cases() {
    for shape in $shapes; do
        input=$testdata/$program/large-$shape.in
        [ ! -e "$input" ] ||
            stop "the fixture $input has the name of a large case; rename it and its .out file, \
so that the name does not begin with large-"
    done
}

# Inside YAML's single quotes, only the quote itself is special, and it is written twice.
yaml_text() {
    printf '%s\n' "$1" | sed "s/'/''/g; s/.*/'&'/"
}

describe_for_kattis() {
    cat >"$root/problem.yaml" <<YAML
problem_format_version: 2023-07-draft
name: $(yaml_text "$title")
uuid: $uuid
limits:
  time_limit: $seconds
  memory: $mib
  output: $output_mib
YAML
    echo "output_validator_flags: $comparison" >"$root/data/testdata.yaml"
    mkdir "$root/statement"
    cp "$prepared/kattis.md" "$root/statement/problem.en.md"
}

# DOMjudge 8.3 and 9.0 pass over the comparison, time limit and statement of the form above.
describe_for_domjudge() {
    cat >"$root/problem.yaml" <<YAML
name: $(yaml_text "$title")
uuid: $uuid
validator_flags: $comparison
limits:
  memory: $mib
  output: $output_mib
YAML
    echo "timelimit = $seconds" >"$root/domjudge-problem.ini"
    cp "$prepared/domjudge.txt" "$root/problem.txt"
}

# Contestants can download the samples, so the statement alone decides which fixtures they are.
add_fixtures() {
    for input in "$testdata/$program"/*.in; do
        group=secret
        [ ! -e "$prepared/public/${input##*/}" ] || group=sample
        copy=$root/data/$group/${input##*/}
        cp "$input" "$copy"
        cp "${input%.in}.out" "${copy%.in}.ans"
    done
}

add_large_cases() {
    # The tests check these answers, for this seed, against the plain models.
    rustc -O --edition 2021 -o "$work/solver" "$solver"
    for shape in $shapes; do
        large=$root/data/secret/large-$shape
        "$work/generate" "$program" 1 "$shape" >"$large.in"
        "$work/solver" <"$large.in" >"$large.ans"
    done
}

add_validator() {
    validator=$root/input_validators/contest
    mkdir -p "$validator"
    cp "$testdata/judge/validate.rs" "$validator/"
    cat >"$validator/build" <<'SH'
#!/bin/sh
CDPATH='' cd -P "$(dirname "$0")" && rustc -O --edition 2021 validate.rs
SH
    cat >"$validator/run" <<SH
#!/bin/sh
exec "\$(dirname "\$0")/validate" $program
SH
    chmod +x "$validator/build" "$validator/run"
}

add_submissions() {
    mkdir -p "$root/submissions/accepted" "$root/submissions/wrong_answer"
    cp "$solver" "$root/submissions/accepted/"
    cp "$model" "$root/submissions/accepted/plain.rs"
    if [ "$program" = zoac ]; then
        add_variant accepted/no-newline "Right, with no final newline." 's/solve(&input)/&.trim_end()/'
        add_variant wrong_answer/left-b "Wrong: the left finger types b." 's/"qwertasdfgzxcv/&b/'
    else
        # Only an exact comparison fails these.
        add_variant wrong_answer/one-line "Wrong: the right output, but on one line." \
            's/solve(&input)/&.replace(char::is_whitespace, " ")/'
        add_variant wrong_answer/upper-case "Wrong: the right output, but in upper case." \
            's/solve(&input)/&.to_uppercase()/'
    fi
}

# The plain model under a path, with a new first line and one edit.
add_variant() {
    sed -e "1s|.*|//! $2|" -e "$3" "$model" >"$root/submissions/$1.rs"
}

package() {
    program=$1 comparison=$2 uuid=$3
    root=$work/new/$(echo "$program" | tr -d -)
    solver=$testdata/../src/bin/$program.rs
    model=$testdata/../tests/model/$(echo "$program" | tr - _).rs
    prepared=$work/$program
    title=$(cat "$prepared/title")
    seconds=$(cat "$prepared/seconds")
    mib=$(cat "$prepared/mib")
    shapes=$("$work/generate" "$program" shapes)
    [ "$judge" != kattis ] || refuse_names_that_problemtools_refuses
    refuse_names_of_large_cases

    mkdir -p "$root/data/sample" "$root/data/secret"
    "describe_for_$judge"
    add_fixtures
    add_large_cases
    add_validator
    add_submissions
}

# dash runs an EXIT trap after a signal only if the signal has a trap too.
on_signal() {
    # shellcheck disable=SC2064
    trap "$1" HUP INT QUIT PIPE TERM
}

clean_up() {
    on_signal ''
    [ -z "$work" ] || rm -rf "$work"
    # rmdir takes only a folder that is still empty.
    for folder in $claimed; do rmdir "$out/$folder" 2>/dev/null || true; done
}

for folder in $folders; do refuse_if_taken "$folder"; done

# The packages are built aside, but on DIR's file system, so that one rename puts each in place.
# A new DIR is made last, so that a run that fails does not leave it behind.
existing=$out
until [ -e "$existing" ] || [ "$existing" = . ]; do existing=$(dirname "$existing"); done
work='' claimed=''
trap clean_up EXIT
on_signal ''
work=$(mktemp -d "$existing/.package.XXXXXX")
on_signal 'exit 1'

# rustc and its linker leave their temporary files behind when they are interrupted.
export TMPDIR="$work"
prepare_packages
rustc -O --edition 2021 -o "$work/generate" "$testdata/judge/generate.rs"
package zoac "$tokens" 2a7c3794-bf6d-4055-a7f1-6f4ff52610f5
package word-quiz "$exact" 44c82ae1-4ef7-4938-a268-f20d10932325
package ladder "$exact" 6ebbbdf5-46ff-4d97-b3d0-aa0abbe1a13d

# A folder may have appeared during the build. mkdir fails if so, and else claims the name in the
# same step. A rename into DIR then takes the place of that folder only while it is empty.
on_signal ''
mkdir -p "$out"
for folder in $folders; do
    refuse_if_taken "$folder"
    mkdir "$out/$folder"
    claimed="$claimed $folder"
done
for folder in $folders; do mv -f "$work/new/$folder" "$out/"; done
for folder in $folders; do printf '%s\n' "$out/$folder"; done

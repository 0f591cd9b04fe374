#!/bin/sh
# Writes a problem package for each program into DIR, for Kattis or for DOMjudge. Needs rustc.
set -eu

judge=kattis
if [ "${1-}" = --domjudge ]; then
    judge=domjudge
    shift
fi
if [ $# -ne 1 ] || [ -z "$1" ] || [ "${1#-}" != "$1" ]; then
    echo "usage: sh testdata/package.sh [--domjudge] DIR" >&2
    exit 2
fi
testdata=$(dirname "$0")
out=$1
exact="case_sensitive space_change_sensitive"
# Twice the largest answer, so that a slip in the layout is judged wrong and not too long.
output_mib=16

tools=$(mktemp -d)
trap 'rm -r "$tools"' EXIT
rustc -O --edition 2021 -o "$tools/generate" "$testdata/judge/generate.rs"

contest_part() {
    sed '/^## Beyond the contest/,$d' "$statement"
}

describe_for_kattis() {
    cat >"$root/problem.yaml" <<YAML
problem_format_version: 2023-07-draft
name: $title
uuid: $uuid
limits:
  time_limit: $seconds
  memory: $mib
  output: $output_mib
YAML
    echo "output_validator_flags: $exact" >"$root/data/testdata.yaml"
    # The judge shows the title and the sample by itself.
    mkdir "$root/statement"
    contest_part | awk '
        /^## Sample/ { print "{{nextsample}}"; fences_to_skip = 4 }
        fences_to_skip { if (/^```/) fences_to_skip--; next }
        NR > 2
    ' >"$root/statement/problem.en.md"
}

# DOMjudge 8.3 and 9.0 pass over the comparison, time limit and statement of the form above.
describe_for_domjudge() {
    cat >"$root/problem.yaml" <<YAML
name: $title
uuid: $uuid
validator_flags: $exact
limits:
  memory: $mib
  output: $output_mib
YAML
    echo "timelimit = $seconds" >"$root/domjudge-problem.ini"
    contest_part >"$root/problem.txt"
}

add_cases() {
    group=sample
    for input in "$testdata/$program"/*.in; do
        name=$(basename "$input" .in)
        cp "$input" "$root/data/$group/$name.in"
        cp "${input%.in}.out" "$root/data/$group/$name.ans"
        group=secret
    done
    # The tests check these answers, for this seed, against the plain models.
    rustc -O --edition 2021 -o "$tools/solver" "$solver"
    shapes=$("$tools/generate" "$program" shapes)
    for shape in $shapes; do
        large=$root/data/secret/large-$shape
        "$tools/generate" "$program" 1 "$shape" >"$large.in"
        "$tools/solver" <"$large.in" >"$large.ans"
    done
}

add_validator() {
    validator=$root/input_validators/contest
    mkdir -p "$validator"
    cp "$testdata/judge/validate.rs" "$validator/"
    cat >"$validator/build" <<'SH'
#!/bin/sh
cd "$(dirname "$0")" && rustc -O --edition 2021 validate.rs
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
    # Only an exact comparison fails these. The output of zoac has no letters.
    add_wrong_answer one-line 'replace(char::is_whitespace, " ")'
    [ "$program" = zoac ] || add_wrong_answer upper-case 'to_uppercase()'
}

add_wrong_answer() {
    sed -e "1s|.*|//! Wrong on purpose: the right output, but $1.|" -e "s/solve(&input)/&.$2/" \
        "$model" >"$root/submissions/wrong_answer/$1.rs"
}

package() {
    program=$1 uuid=$2
    root=$out/$(echo "$program" | tr -d -)
    solver=$testdata/../src/bin/$program.rs
    model=$testdata/../tests/model/$(echo "$program" | tr - _).rs
    statement=$testdata/$program.md
    title=$(sed -n '1s/^# //p' "$statement")
    seconds=$(sed -n 's/^- Time: \([0-9]*\) s\..*/\1/p' "$statement")
    mib=$(sed -n 's/^- Time: .* Memory: \([0-9]*\) MiB\..*/\1/p' "$statement")

    # A folder with the same uuid is this script's own, and may hold cases that are gone.
    if grep -qs "^uuid: $uuid" "$root/problem.yaml"; then
        rm -r "$root"
    elif [ -e "$root" ]; then
        echo "package.sh: $root is in the way; move it or choose another DIR" >&2
        exit 1
    fi
    mkdir -p "$root/data/sample" "$root/data/secret"
    "describe_for_$judge"
    add_cases
    add_validator
    add_submissions
    echo "$root"
}

package zoac 2a7c3794-bf6d-4055-a7f1-6f4ff52610f5
package word-quiz 44c82ae1-4ef7-4938-a268-f20d10932325
package ladder 6ebbbdf5-46ff-4d97-b3d0-aa0abbe1a13d

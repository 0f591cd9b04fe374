#!/bin/sh
# Writes a Kattis problem package for each program into DIR.
set -eu

if [ $# -ne 1 ] || [ "${1#-}" != "$1" ]; then
    echo "usage: sh testdata/package.sh DIR" >&2
    exit 2
fi
testdata=$(dirname "$0")
out=$1

# The contest part, less the title and the sample, which a judge shows by itself.
statement() {
    awk '
        /^## Beyond the contest/ { exit }
        /^## Sample/ { print "{{nextsample}}"; fences_to_skip = 4 }
        fences_to_skip { if (/^```/) fences_to_skip--; next }
        NR > 2
    ' "$1"
}

package() {
    program=$1 uuid=$2
    root=$out/$(echo "$program" | tr -d -)
    source=$testdata/../src/bin/$program.rs
    validator=$root/input_validators/clean

    # A folder with the same uuid is this script's own, and may hold cases that are gone.
    if grep -qs "^uuid: $uuid" "$root/problem.yaml"; then
        rm -r "$root"
    elif [ -e "$root" ]; then
        echo "package.sh: $root is in the way; move it or choose another DIR" >&2
        exit 1
    fi
    mkdir -p "$root/statement" "$root/data/sample" "$root/data/secret" \
        "$root/submissions/accepted" "$validator"

    cat >"$root/problem.yaml" <<YAML
problem_format_version: 2023-07-draft
name: $(sed -n '1s/^# //p' "$testdata/$program.md")
uuid: $uuid
YAML
    echo "output_validator_flags: case_sensitive space_change_sensitive" >"$root/data/testdata.yaml"
    statement "$testdata/$program.md" >"$root/statement/problem.en.md"
    cp "$source" "$root/submissions/accepted/"
    cp "$source" "$testdata"/validator/* "$validator/"
    chmod +x "$validator/build" "$validator/run"

    group=sample
    for input in "$testdata/$program"/*.in; do
        if sh "$validator/clean" "$program" "$input"; then
            name=$(basename "$input" .in)
            cp "$input" "$root/data/$group/$name.in"
            cp "${input%.in}.out" "$root/data/$group/$name.ans"
            group=secret
        fi
    done
    echo "$root"
}

package zoac 2a7c3794-bf6d-4055-a7f1-6f4ff52610f5
package word-quiz 44c82ae1-4ef7-4938-a268-f20d10932325
package ladder 6ebbbdf5-46ff-4d97-b3d0-aa0abbe1a13d

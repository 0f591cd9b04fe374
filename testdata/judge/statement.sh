# A part of package.sh. These functions read the statement whose path is in $statement.

# An editor may have saved the statement with a byte order mark and CRLF.
contest_part() {
    byte_order_mark=$(printf '\357\273\277')
    tr -d '\r' <"$statement" | sed -e "1s/^$byte_order_mark//" -e '/^## Beyond the contest/,$d'
}

stated_title() {
    contest_part | sed -n -e 's/[[:blank:]]*$//' -e '1s/^#[[:blank:]]\{1,\}//p'
}

stated_seconds() {
    contest_part | sed -n 's/^- Time: \([0-9]*\) s\..*/\1/p'
}

stated_mib() {
    contest_part | sed -n 's/^- Time: .* Memory: \([0-9]*\) MiB\..*/\1/p'
}

# Prints the line number of each sample's heading.
sample_headings() {
    contest_part | sed -n '/^## Sample/='
}

# Prints the first fenced block of the section whose heading is on line $1.
sample_input() {
    contest_part | awk -v heading="$1" '
        NR <= heading || is_past { next }
        /^## / { is_past = 1; next }
        /^```/ { fences++; next }
        fences == 1
    '
}

text_below_the_title() {
    contest_part | sed -e 1d -e '2{/^$/d;}'
}

# The mark replaces a sample's heading, input and output. Any explanation below them stays.
text_with_marks_for_samples() {
    text_below_the_title | awk '
        /^## / { fences_to_skip = 0 }
        /^## Sample/ { print "{{nextsample}}"; fences_to_skip = 4 }
        fences_to_skip { if (/^```/) fences_to_skip--; next }
        { print }
    '
}

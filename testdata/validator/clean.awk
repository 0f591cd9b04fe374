# Succeeds if the input is laid out exactly as the contest part of a statement says.
# Counts and ranges are left to the solver. Needs LC_ALL=C, since it matches bytes.

BEGIN {
    integer = "(0|-?[1-9][0-9]*)"
    rest = "[\200-\277]"
    hangul = "\352[\260-\277]" rest "|[\353\354]" rest rest \
        "|\355[\200-\235]" rest "|\355\236[\200-\243]"
    label = "([A-Za-z0-9]|" hangul ")+"
    due = "names"
}

function is(pattern) {
    return $0 ~ ("^(" pattern ")$")
}

function zoac_line() {
    return is(NR % 2 ? "[a-z] [a-z]" : "[a-z]+")
}

function word_quiz_line() {
    return is("seed " integer "|word [A-Za-z]+") || (is("[!-~]+") && tolower($0) !~ /^(seed|word)/)
}

function ladder_line(    labels, count, i, gap) {
    if (due == "height") {
        rows = NF == 1 ? $1 : 0
        due = "rows"
        return is(integer "( seed " integer ")?")
    }
    if (rows > 0) {
        rows--
        for (i = 0; i < width; i++) gap = gap " "
        gsub(/-/, " ")
        return is("[01]+|    [|](" gap "[|])+")
    }
    if (due == "rows" && !/,/) return is(label) && !is("[0-9]+") && (is("all") || tolower($0) != "all")

    if (due != "prizes") width = 5
    due = due == "prizes" ? "height" : "prizes"
    count = split($0, labels, ",")
    for (i = 1; i <= count; i++) {
        if (labels[i] !~ ("^" label "$") || tolower(labels[i]) == "all") return 0
        gsub(hangul, "##", labels[i])
        if (length(labels[i]) > width) width = length(labels[i])
    }
    return 1
}

!(program == "zoac" ? zoac_line() : program == "ladder" ? ladder_line() : word_quiz_line()) {
    exit 1
}

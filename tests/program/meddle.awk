# Meddles with a right output, and writes what --check must then say to the file "wanted".
# The random numbers are its own, so that a seed gives the same output with every awk.
function below(limit) { state = state * 16807 % 2147483647; return state % limit }

function debug_line() {
    split("N=5|0 0 1|(2,1)|queue: 2|#1 visited|(1,2) (3,4)|7", lines, "|")
    is_changed = 1
    return lines[1 + below(7)] "\n"
}

# A count one too high; a route without its last point; or a route where there is none.
function spoilt(text,    words) {
    if (text ~ /^#/) { split(text, words, " "); return words[1] " " (words[2] + 1) "\n" }
    if (!sub(/\n? +\([0-9]+,[0-9]+\)\n$/, "\n", text)) sub(/No solution possible/, "(1,1) (1,2)", text)
    return text
}

/^[^ ]/ { count++ }
{ answers[count] = answers[count] $0 "\n" }

END {
    state = seed * 7919
    for (i = 1; i <= count; i++) {
        text = answers[i]
        # One answer stays, as an empty output blames no case. Few fail, so the list is whole.
        choice = i == count && !printed || failures >= 8 ? 99 : below(count < 12 ? 8 : int(count / 2))
        if (choice == 0) text = ""
        if (choice == 1) text = spoilt(text)
        if (choice == 2) { text = text text; is_changed = 1 }
        if (choice == 3) text = debug_line() text
        if (choice == 4) sub(/\n/, "\n" debug_line(), text)
        failures += failed[i] = choice <= 1
        printed += text != ""
        printf "%s", text
    }
    for (i = 1; i <= count; i++)
        if (failed[i] && !failed[i - 1]) list = list " " i
        else if (failed[i] && !failed[i + 1]) list = list "-" i
    print "exit " (failures || is_changed) >"wanted"
    print count - failures " of " count >"wanted"
    if (failures) print "failed:" list >"wanted"
}

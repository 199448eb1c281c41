# Files as people save them, and input as people paste it.
. "$(dirname "$0")/common"

# swap FROM TO    TO is a printf format
swap() { awk -v from="$1" -v to="$(printf "$2")" '{ gsub(from, to) } 1'; }
ends() { awk -v end="$1" '{ printf "%s%s", $0, end }'; }
# utf16 MARK BEFORE AFTER    for ASCII text
utf16() { printf "$1$(od -An -v -to1 | tr -d '\n' | sed "s/ \([0-7]*\)/$2\\\\\\1$3/g")"; }

for program in fugitive dmaze; do
    use $program
    for end in '\r\n' '\r' ' \t\r\n' '\n\n \n  ' '\f\n' '\342\200\213\n'; do
        ends "$end" <clean | answers $program "$answer"
    done
    for space in '\t' '   ' '\302\240' '\343\200\200' ' \357\273\277'; do
        swap ' ' "$space" <clean | answers $program "$answer"
    done
    printf %s "$(cat clean)" | answers $program "$answer"
    printf '%s\032' "$(cat clean)" | answers $program "$answer"
    { printf '\357\273\277' && cat clean; } | answers $program "$answer"
    ends '\r\n' <clean | utf16 '\377\376' '' '\\000' | answers $program "$answer"
    utf16 '\376\377' '\\000' '' <clean | answers $program "$answer"
    ends "$(repeat 70000 ' ')\n" <clean | answers $program "$answer"
    utf16 '' '' '\\000' <clean | refuses $program '' '1: *\\x00*UTF-16 with no byte order mark*'
    utf16 '' '\\000' '' <clean | refuses $program '' '1: *\\x00*UTF-16 with no byte order mark*'

    # One title line, as copied with a sample, is skipped with a warning in every mode.
    for title in 'Sample Input' '\354\230\210\354\240\234 1' '```text' "$(repeat 99 'Long ')"; do
        { bytes "\n$title\r\n\n" && cat clean; } >titled
        expect_line 0 "$answer" "$program: titled:2: warning: ignoring the title \"*" $program titled
        cat titled | expect_line 0 "$answer" '*warning*' $program
        expect_line 0 "$(cat clean)\n" '*warning*' $program --extract 1-2 titled
    done

    # Trailing text is noticed in a file, and not waited for in a pipe.
    { cat clean && printf "\n$answer"; } >pasted
    expect_line 0 "$answer" "$program: pasted:$(($(wc -l <clean) + 2)): warning: *" $program pasted
    expect_line 0 "$answer" "$program: <stdin>:*: warning: *" $program <pasted
    cat pasted | expect 0 "$answer" '' $program

    # This shell holds the pipe open, so a program that waited for its end would never return.
    ends '\r' <clean >cr
    utf16 '\377\376' '' '\\000' <clean >wide
    for file in clean cr wide; do
        mkfifo pipe && exec 3<>pipe && cat $file >&3
        expect 0 "$answer" '' $program <pipe
        exec 3>&- && rm pipe
    done

    # Cut anywhere, the input gives whole answers and at most one line on stderr.
    printf "$answer" >whole
    size=$(wc -c <clean)
    while [ $((size -= 1)) -ge 0 ]; do
        dd if=clean bs=1 count=$size 2>/dev/null | $program >out 2>err
        [ $? -le 1 ] && [ "$(wc -l <err)" -le 1 ] && out_begins_whole ||
            fail "$program, cut after $size bytes"
    done
done

printf '1\r\r\n\r1 1 0 0 x' | refuses fugitive '' '4: *found "x"'

# A name in UTF-8, CP949 or GBK is kept whole, even where it holds the bytes of U+00A0.
for name in '\353\257\270\302\240\353\241\234' '\271\314\267\316 1' '\302\240\361\366\302\240'; do
    printf "$name\r\n1 1 E 1 2\r\n0\r\nEND\r\n" | answers dmaze "$name\n  (1,1) (1,2)\n"
done

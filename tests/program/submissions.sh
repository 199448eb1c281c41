# shellcheck shell=sh
# A submission has a parser of its own, so each is compared with its program.
. "$(dirname "$0")/common"

# agrees CODE <INPUT    both exit with CODE after the same answers; the submission says nothing else
agrees() {
    cat >in.txt
    expect "$1" '*' '*' ours <in.txt
    mv out whole
    expect "$1" '*' '' ./submission <in.txt
    cmp -s out whole || fail "$file differs from $program on: $(head -n 5 in.txt)"
}
good() { bytes "$1" | agrees 0; }
bad() { bytes "$1" | agrees 1; }
ours() {
    if [ "$program" = dmaze ]; then dmaze --judge "${file#*-}"; else fugitive; fi
}

fugitive_rules() {
    good '0\n'
    good '2 1 2 0 0 2 3 3 1 1 0 0 1 1'
    good '01\n01 02 00 00 2147483647\n0 3\n#1 1\n'
    { echo 1 && echo 1 4096 0 4095 9999 && repeat 4096 '3 '; } | agrees 0
    bad '2147483648\n'
    for header in '0 1 0 0 1' '1 0 0 0 1' '4097 1 0 0 1' '1 4097 0 0 1' '1 1 1 0 1' '1 1 0 1 1' \
        '1 1 0 -1 1' '1 1 0 0 0' '1 1 0 0 4294967297' '1 1 0 0 1x'; do
        bad "1\n$header\n1\n"
    done
    bad '2\n1 1 0 0 1\n1\n1 2 0 0 1\n1 8\n'
}

dmaze_rules() {
    good 'END\n'
    good 'A\n1\n1\ne 2\n2 1\n2\nEL eFFr* 1 2 N *\n 0\nEnd\n\n'
    good 'Far\n4096 4095 E 4095 4096\n4096 4096 EFRL *\n0\n'
    for name in 0 ENDLESS end " Bob's  maze " '\353\257\270\240' "$(repeat 1024 x)  "; do
        good "$name\n1 1 E 1 2\n0\nEND\nA\n"
    done
    bad "$(repeat 1025 x)\n1 1 E 1 2\n0\nEND\n"
    for ends in '0 1 E 2 2' '1 4097 E 2 2' '1 1 Q 2 2' '1 1 E -2 2' '1 1 E 2 4294967298'; do
        bad "A\n1 1 E 1 2\n0\nB\n$ends\n0\nEND\n"
    done
    for signs in '4097 1 *' '1 0 *' '0 2 ER *' '1 2 EX *' '1 2 R *' '1 2 ER'; do
        bad "A\n1 1 E 2 2\n$signs\n0\nEND\n"
    done
}

for file in fugitive-swea dmaze-boj dmaze-uva; do
    use "${file%-*}"
    "${CC:-cc}" -O1 -o submission "$build/submit/$file.c" || fail "$file does not compile"
    for seed in 1 2 3; do "$program" --generate "$seed" | agrees 0; done
    random_cases "$program" 1 200 1 40 | agrees 0
    "$program" --generate 4 | awk '{ gsub(/ /, " \t"); printf " %s \r\n\r\n", $0 }' | agrees 0
    "${program}_rules"

    # Cut anywhere. That is no error after the last cell, or after a whole maze.
    size=$(wc -c <clean)
    while [ $((size -= 1)) -ge 0 ]; do
        dd if=clean of=part bs=1 count="$size" 2>/dev/null
        ours <part >/dev/null 2>&1
        agrees $? <part
    done
done

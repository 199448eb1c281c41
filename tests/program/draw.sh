# --draw. The expected pictures were worked out from the maps.
. "$(dirname "$0")/common"

# shows PROGRAM <<LINES    the drawing of in.txt holds these lines, together
shows() {
    expect 0 '*' '' "$1" --draw in.txt
    case $(cat out) in
    *"$(cat)"*) ;;
    *) fail "$1 drew: $(cat out)" ;;
    esac
}

printf '1\n2 4 0 0 3\n3 6 2 1\n2 4 3 1\n' >in.txt
shows fugitive <<'END'
#1 3
2 x 4, manhole (0,0), L = 3; rows 0-1, columns 0-2

     0   1   2
             ,
 0 --@---2   o
     ,   |   '
 1   o   3---o-
     '

hour     1    2    3
total    1    2    3
END
{ echo 1 2 60 0 0 200 && repeat 59 '3 ' && echo 6 && repeat 59 '3 ' && echo 7; } | tr '\n' ' ' >in.txt
shows fugitive <<'END'
* is reached after hour 99
nothing new after hour 120
END
{ echo 1 && echo 1 65 0 0 99 && repeat 65 '3 '; } >in.txt
shows fugitive <<'END'
#1 65
1 x 65, manhole (0,0), L = 99; rows 0-0, columns 0-64
too large to draw
END

cp "$top/samples/dmaze/cross_own_path.in" in.txt
shows dmaze <<'END'
         3       4       5

3        .       + <-4-- +
                  v5   3^
4        @ --1-> + --2-> +
                  v6
5        .       G       .

step  at       heading  sign  turn
   0  (4,3)    E        -     entrance
   1  (4,4)    E        EF    F
   2  (4,5)    E        EL    L
END
printf 'Stuck\n1 2 W 2 2\n1 1 WFR *\n0\nEND\n' >in.txt
shows dmaze <<'END'
       2^
1  <-2-- + <-1-- @

2        .       G

This is every possible move, at its earliest step. None enters (2,2).
The signs met, nearest first; a heading alone is a dead end:
  (1,1) WFR   (1,0) W     (0,1) N
END
printf 'Back\n1 1 E 1 1\n1 2 EF SR *\n1 3 ER *\n2 3 SR *\n2 2 WR *\n1 2 NL *\n0\nEND\n' >in.txt
shows dmaze <<'END'
1        @ <6 1> + --2-> +
END
printf 'Far\n1 1 E 4096 33\n0\nEND\n' >in.txt
shows dmaze <<'END'
  No solution possible
from (1,1) heading E to (4096,33): no route
too large to draw
END

# Every judge-size case is drawn, the legend comes once, and a maze fits 80 columns.
for program in fugitive dmaze; do
    $program --generate 1 | expect 0 '*' '' $program --draw
    [ "$(grep -c -e '^@ ' -e 'too large' out)" = 1 ] || fail "$program: the legend, or a refusal"
done
awk 'length > 80 { exit 1 }' out || fail 'a maze is wider than 80 columns'

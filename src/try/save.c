#include "try/save.h"

#include "judge/problem.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

/* FNV-1a */
static uint32_t hash_of(uint32_t hash, text_span text) {
    for (; text.start < text.end; text.start++)
        hash = (hash ^ (unsigned char)*text.start) * UINT32_C(16777619);
    return hash;
}

bool try_save(text_span input, text_span answers, char name[TRY_NAME_SIZE]) {
    const text_span texts[2] = {input, answers};
    char names[2][TRY_NAME_SIZE];
    try_presence found[2] = {TRY_OTHER, TRY_OTHER};
    /* The name follows from the content. If it is taken, as by an edited copy, use the next. */
    for (uint32_t hash = hash_of(hash_of(1, input), answers) >> 8;
         found[0] == TRY_OTHER || found[1] == TRY_OTHER; hash++) {
        for (int i = 0; i < 2; i++) {
            (void)sprintf(names[i], "%s-fail-%06" PRIx32 ".%s", problem.program, hash,
                          i ? "out" : "in");
            found[i] = try_compare_file(names[i], texts[i]);
        }
    }
    int done = 0;
    while (done < 2 && (found[done] == TRY_SAME || try_write_file(names[done], texts[done])))
        done++;
    (void)snprintf(name, TRY_NAME_SIZE, "%s", done == 2 ? names[0] : strerror(errno));
    for (int i = 0; done < 2 && i <= done; i++) /* half a pair is of no use */
        if (found[i] == TRY_ABSENT && try_compare_file(names[i], texts[i]) != TRY_ABSENT)
            (void)remove(names[i]);
    return done == 2;
}

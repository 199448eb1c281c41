/* Goes through an input case by case. The problem does the reading; this counts the cases, and
 * keeps the reason for stopping, which messages.c puts into words. */
#include "cases/cases.h"

void cases_start(cases_loop *cases, problem_case *current, input_source *source) {
    *cases = (cases_loop){.current = current, .source = source, .status = JUDGE_CASE, .hint = ""};
    input_decoder_start(&cases->decoder, source);
}

/* An input_listener, whose context is the copy. It leaves one space between words, none at either
 * end of a line, and no blank line. The bytes are added as they are, and then tidied in place. */
static void copy_tidily(void *context, const unsigned char *bytes, size_t length) {
    text_buffer *const copy = context;
    size_t kept = copy->length;
    text_append(copy, (text_span){(const char *)bytes, (const char *)bytes + length});
    unsigned char *const text = copy->buffer.items;
    unsigned char last = kept > 0 ? text[kept - 1] : '\n';
    for (size_t i = 0; i < length; i++) {
        /* In a case that can be read, any byte below a space is white space too. */
        const unsigned char byte = bytes[i] < ' ' && bytes[i] != '\n' ? ' ' : bytes[i];
        const unsigned char larger = byte > last ? byte : last;
        if (larger > ' ') /* so they are not both white space */
            text[kept++] = byte;
        else if (byte == '\n' && kept > 0)
            text[kept - 1] = '\n';
        last = byte;
    }
    copy->length = kept;
}

/* problem_read, while the decoder hands `copy` all the text that it goes over. */
static judge_status read_and_copy(cases_loop *cases, text_buffer *copy) {
    const char *name = problem_name(cases->current);
    if (name[0] != '\0')
        text_print(copy, "%s\n", name); /* not tidied: in a name, the spacing counts */
    input_listen(&cases->decoder, copy_tidily, copy);
    const judge_status status = problem_read(cases->current, &cases->decoder.reader);
    input_listen(&cases->decoder, NULL, NULL);
    copy_tidily(copy, (const unsigned char *)"\n", 1);
    return status;
}

static judge_status read_case(cases_loop *cases, text_buffer *copy) {
    text_reader *reader = &cases->decoder.reader;
    const judge_status status = problem_next(cases->current, reader);
    if (status != JUDGE_CASE)
        return status;
    if (copy)
        return read_and_copy(cases, copy);
    return problem_read(cases->current, reader);
}

bool cases_read_next(cases_loop *cases, text_buffer *copy) {
    if (cases->status != JUDGE_CASE)
        return false;
    if (ferror(stdout)) /* further answers would be lost too */
        return false;
    cases->status = read_case(cases, copy);
    if (cases->status != JUDGE_CASE || cases->decoder.error)
        return false;
    cases->count++;
    return true;
}

bool cases_solve_next(cases_loop *cases) {
    if (!cases_read_next(cases, NULL))
        return false;
    if (!problem_solve(cases->current)) {
        cases->count--; /* a message names the case after the last that was counted */
        cases->status = JUDGE_NO_MEMORY;
        return false;
    }
    return true;
}

bool cases_ran_out(const cases_loop *cases) {
    return cases->status == JUDGE_DONE || cases->status == JUDGE_NO_END;
}

/* Goes through an input case by case. The problem does the reading; this counts the cases, and
 * keeps the reason for stopping, which messages.c puts into words. */
#include "cases/cases.h"

void cases_start(cases_loop *cases, problem_case *current, input_source *source) {
    *cases = (cases_loop){.current = current, .source = source, .status = JUDGE_CASE, .hint = ""};
    input_decoder_start(&cases->decoder, source);
}

static char last_of(const text_buffer *copy) {
    const char *text = copy->buffer.items;
    if (copy->length == 0)
        return '\n';
    return text[copy->length - 1];
}

static void add(text_buffer *copy, char byte) {
    text_append(copy, (text_span){&byte, &byte + 1});
}

/* Adds no space at the start of a line, or after another. */
static void end_word(text_buffer *copy) {
    if (last_of(copy) != ' ' && last_of(copy) != '\n')
        add(copy, ' ');
}

/* Leaves no trailing space, and no blank line. */
static void end_line(text_buffer *copy) {
    if (last_of(copy) == ' ')
        copy->length--;
    if (last_of(copy) != '\n')
        add(copy, '\n');
}

/* An input_listener, whose context is the copy. */
static void copy_tidily(void *context, const unsigned char *bytes, size_t length) {
    text_buffer *copy = context;
    for (size_t i = 0; i < length; i++) {
        if (bytes[i] == '\n')
            end_line(copy);
        else if (text_is_blank(bytes[i]))
            end_word(copy);
        else
            add(copy, (char)bytes[i]);
    }
}

/* problem_read, while the decoder hands `copy` all the text that it goes over. */
static judge_status read_and_copy(cases_loop *cases, text_buffer *copy) {
    const char *name = problem_name(cases->current);
    if (name[0] != '\0')
        text_print(copy, "%s\n", name); /* not tidied: in a name, the spacing counts */
    input_listen(&cases->decoder, copy_tidily, copy);
    const judge_status status = problem_read(cases->current, &cases->decoder.reader);
    input_listen(&cases->decoder, NULL, NULL);
    end_line(copy);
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

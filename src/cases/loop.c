#include "cases/cases.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

void cases_open(input_source *source, const char *path) {
    if (input_open(source, path))
        return;
    text_buffer hint = {0};
#ifndef _WIN32
    if (isalpha((unsigned char)path[0]) && path[1] == ':') {
        /* Outside quotes, the shell has eaten the backslashes. */
        const bool is_whole = path[2] == '\\' || path[2] == '/';
        text_print(&hint, "; under WSL, write \"/mnt/%c%s\"%s", tolower((unsigned char)path[0]),
                   is_whole ? path + 2 : "/",
                   is_whole ? "" : " and then each folder with a / after it");
        text_replace(&hint, "\\", "/");
    }
#endif
    text_quit("%s: cannot open: %s%s", source->name, strerror(source->error), text_string(&hint));
}

void cases_start(cases_loop *cases, problem_case *current, input_source *source) {
    *cases = (cases_loop){current, source, .status = JUDGE_CASE, .hint = ""};
    input_decoder_start(&cases->decoder, source);
}

/* Copies with one space between words, none around a line, and no blank lines. */
static void copy_tidily(void *context, const unsigned char *bytes, size_t length) {
    text_buffer *copy = context;
    size_t end = copy->length;
    text_append(copy, (text_span){(const char *)bytes, (const char *)bytes + length});
    unsigned char *text = copy->buffer.items;
    for (size_t i = 0; i < length; i++) {
        const int last = end > 0 ? text[end - 1] : '\n';
        const unsigned char byte = text_is_blank(bytes[i]) ? ' ' : bytes[i];
        if (byte == '\n' && last == ' ')
            end--;
        if (byte == '\n' ? last != '\n' : byte != ' ' || !text_ends_word(last))
            text[end++] = byte;
    }
    copy->length = end;
}

static judge_status read_and_copy(cases_loop *cases, text_buffer *copy) {
    if (*problem_name(cases->current)) /* in a name, the spacing counts */
        text_print(copy, "%s\n", problem_name(cases->current));
    input_listen(&cases->decoder, copy_tidily, copy);
    const judge_status status = problem_read(cases->current, &cases->decoder.reader);
    input_listen(&cases->decoder, NULL, NULL);
    copy_tidily(copy, (const unsigned char *)"\n", 1);
    return status;
}

bool cases_read_next(cases_loop *cases, text_buffer *copy) {
    text_reader *reader = &cases->decoder.reader;
    if (cases->status != JUDGE_CASE || ferror(stdout))
        return false;
    cases->status = problem_next(cases->current, reader);
    if (cases->status == JUDGE_CASE)
        cases->status = copy ? read_and_copy(cases, copy) : problem_read(cases->current, reader);
    if (cases->status != JUDGE_CASE || cases->decoder.error)
        return false;
    cases->count++;
    return true;
}

bool cases_solve_next(cases_loop *cases) {
    if (!cases_read_next(cases, NULL))
        return false;
    if (problem_solve(cases->current))
        return true;
    cases->count--;
    cases->status = JUDGE_NO_MEMORY;
    return false;
}

bool cases_ran_out(const cases_loop *cases) {
    return cases->status == JUDGE_DONE || cases->status == JUDGE_NO_END;
}

/* The reader keeps only the start of a word, so a quote must be cut shorter than that. */
enum { QUOTE_ROOM = TEXT_WORD_MAX - 4 };

static const char *quote_string(char quote[TEXT_QUOTE_SIZE], const char *text) {
    return text_quote_within(quote, QUOTE_ROOM, text_span_of(text));
}

/* Describes the word at which the reader stopped, taking the rest of it first. */
static const char *describe_found(text_reader *reader, char quote[TEXT_QUOTE_SIZE]) {
    int byte = text_peek(reader);
    while (reader->length < TEXT_WORD_MAX && !text_ends_word(byte))
        byte = text_take(reader);
    if (reader->length == 0)
        return byte == TEXT_EOF ? "end of input" : "end of line";
    return text_quote_within(quote, QUOTE_ROOM,
                             (text_span){reader->word, reader->word + reader->length});
}

static void complain_of_case(cases_loop *cases) {
    text_reader *reader = &cases->decoder.reader;
    const char *name = problem_name(cases->current);
    const uint64_t line = reader->lines + 1;
    char quote[TEXT_QUOTE_SIZE] = "";
    char fault[400] = "out of memory";
    if (cases->status == JUDGE_BAD_INPUT) {
        char *end = text_put(fault, "expected ");
        end += sprintf(end, reader->expected, reader->limit);
        end += sprintf(end, ", found %s", describe_found(reader, quote));
        if (memchr(reader->word, '\0', reader->length))
            text_put(end, "; is this UTF-16 with no byte order mark?");
        else if (reader->title_line > 0 && cases->count == 0) /* perhaps it was none */
            (void)sprintf(end, ", after taking %s for a title", quote_string(quote, reader->title));
    }
    text_complain("%s:%" PRIu64 ": %s %" PRIu64 "%s%s: %s%s", cases->source->name, line,
                  problem.noun, cases->count + 1, *name ? " " : "",
                  *name ? quote_string(quote, name) : "", fault, cases->hint);
}

static cases_ending report_ending(cases_loop *cases) {
    text_reader *reader = &cases->decoder.reader;
    const char *file = cases->source->name;
    char quote[TEXT_QUOTE_SIZE];
    if (!text_flush())
        return CASES_FAILED;
    const bool has_trailing_text = cases->status == JUDGE_DONE && cases->source->seekable &&
                                   text_skip_lines(reader) != TEXT_EOF;
    if (!cases_was_read(&cases->decoder, cases->source))
        return CASES_FAILED;
    if (cases->status == JUDGE_BAD_INPUT || cases->status == JUDGE_NO_MEMORY) {
        complain_of_case(cases);
        return CASES_FAILED;
    }
    const uint64_t line = reader->lines + 1;
    if (reader->title_line > 0)
        text_complain("%s:%" PRIu64 ": warning: ignoring the title %s", file, reader->title_line,
                      quote_string(quote, reader->title));
    if (has_trailing_text)
        text_complain("%s:%" PRIu64 ": warning: ignoring the text after the last %s, from %s on",
                      file, line, problem.noun, describe_found(reader, quote));
    if (cases->status == JUDGE_NO_END)
        text_complain("%s:%" PRIu64 ": warning: the input stops without END", file, line);
    const bool warned =
        reader->title_line > 0 || has_trailing_text || cases->status == JUDGE_NO_END;
    return warned ? CASES_WARNED : CASES_CLEAN;
}

cases_ending cases_finish(cases_loop *cases) {
    const cases_ending ending = report_ending(cases);
    problem_free(cases->current);
    return ending;
}

bool cases_was_read(const input_decoder *decoder, const input_source *source) {
    if (decoder->error)
        text_complain("%s: cannot read: %s", source->name, strerror(decoder->error));
    return !decoder->error;
}

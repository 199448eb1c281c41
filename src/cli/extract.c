/* --extract copies the text of each case as the parser goes over it, with tidy spacing. Writing a
 * parsed case out again would lose the order of its lines, which may be what trips a solution. */
#include "cli/cases.h"
#include "cli/message.h"
#include "cli/modes.h"
#include "grid/buffer.h"
#include "judge/writer.h"

#include <inttypes.h>

/* Cases are held back until there is this much, so a range that fails seldom prints anything. */
enum { HOLD_MAX = 1 << 20 };

typedef struct {
    judge_reader inner;        /* the refill function and source that the copier stands in for */
    const unsigned char *from; /* the first byte of the reader's buffer not yet copied */
    bool in_name;              /* where the spacing between words counts */
    grid_buffer text;
    size_t length, trimmed; /* with, and without, the blanks at its end */
    bool no_memory;
} copier;

static void copy_byte(copier *self, char *text, unsigned char byte) {
    const bool line_has_text = self->trimmed > 0 && text[self->trimmed - 1] != '\n';
    if (judge_is_blank(byte)) {
        if (line_has_text && self->length - self->trimmed < (self->in_name ? JUDGE_LINE_MAX : 1))
            text[self->length++] = (char)(self->in_name ? byte : ' ');
    } else if (byte != '\n' || line_has_text) {
        if (byte == '\n') {
            self->length = self->trimmed;
            self->in_name = false;
        }
        text[self->length++] = (char)byte;
        self->trimmed = self->length;
    }
}

/* Copies up to `end`, and leaves room for one more byte. */
static void copy_until(copier *self, const unsigned char *end) {
    char *text = grid_buffer_reserve(&self->text, self->length + (size_t)(end - self->from) + 1, 1);
    self->no_memory |= !text;
    for (; text && self->from < end; self->from++)
        copy_byte(self, text, *self->from);
}

static bool copy_then_refill(judge_reader *reader) {
    copier *self = reader->source;
    copy_until(self, reader->end);
    const bool refilled = self->inner.refill(&self->inner);
    self->from = reader->next = self->inner.next;
    reader->end = self->inner.end;
    return refilled;
}

static bool copy_next_case(copier *self, cli_cases *cases) {
    judge_reader *reader = &cases->decoder.reader;
    self->inner = *reader;
    self->from = reader->next;
    self->in_name = cases->problem->named_cases;
    reader->refill = copy_then_refill;
    reader->source = self;
    const bool read = cli_cases_read_next(cases);
    reader->refill = self->inner.refill;
    reader->source = self->inner.source;
    if (!read)
        return false;
    copy_until(self, reader->next);
    if (self->no_memory)
        cli_cases_no_memory(cases);
    else
        copy_byte(self, self->text.items, '\n');
    return !self->no_memory;
}

int cli_extract(const cli_problem *problem, const cli_options *options, cli_source *input) {
    copier copy = {0};
    cli_cases cases;
    bool opened = false;
    cli_cases_start(&cases, problem, input);
    while (cases.count + 1 < options->first && cli_cases_read_next(&cases))
        continue;
    while (cases.count < options->last && copy_next_case(&copy, &cases)) {
        if (copy.length < HOLD_MAX && cases.count < options->last)
            continue;
        if (!opened)
            cli_print_opening(problem, options->last - options->first + 1);
        opened = true;
        (void)fwrite(copy.text.items, 1, copy.length, stdout); /* the case loop checks the stream */
        copy.length = copy.trimmed = 0;
    }
    grid_buffer_free(&copy.text);
    if (cases.count == options->last)
        cli_print_closing(problem);
    if (cli_cases_ran_out(&cases) && !cases.decoder.error) {
        cli_complain("%s: there is no %s %" PRIu64 ": the input has %" PRIu64 " %s%s", input->name,
                     problem->noun, options->last, cases.count, problem->noun,
                     cases.count == 1 ? "" : "s");
        return CLI_EXIT_FAILED;
    }
    return cli_cases_finish(&cases) ? CLI_EXIT_OK : CLI_EXIT_FAILED;
}

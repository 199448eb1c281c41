/* Puts what was found into words. */
#ifndef TRY_REPORT_H
#define TRY_REPORT_H

#include "try/search.h"

/* The first words of a report on such a failure. */
const char *try_title(const try_failure *failure);

/* Writes a failure that was found in `input`, from its title to the advice. */
void try_write_failure(const try_runner *runner, const try_failure *failure, const try_input *input,
                       text_buffer *text);

/* Saves the failure, and writes how to run it again: the command `rerun`, then the file. */
void try_write_saved(const try_runner *runner, const try_failure *failure, const char *rerun,
                     text_buffer *text);

/* Writes each piece of advice that the evidence supports, which may be none. */
void try_advise(const try_runner *runner, const try_failure *failure, bool is_from_file,
                text_buffer *text);

#endif

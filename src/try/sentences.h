/* The report's sentences. Each function writes whole lines, or nothing if it has nothing to say. */
#ifndef TRY_SENTENCES_H
#define TRY_SENTENCES_H

#include "try/diagnosis.h"
#include "try/source/language.h"

/* The first words of a report. */
const char *try_verdict_words(try_verdict verdict);

/* What ends a report's first line, if "wrong answer" alone would suggest a wrong result; or "". */
const char *try_title_remark(try_kind kind);

/* What happened at a line. A finding's detail follows these words. */
const char *try_finding_words(try_finding_kind kind);

/* What is wrong with the failure's output, and how its run ended. */
void try_write_mismatch(const try_diagnosis *diagnosis, text_buffer *text);
void try_write_end(const try_diagnosis *diagnosis, try_limits limits, text_buffer *text);

void try_write_cause(const try_explanation *explanation, text_buffer *text);
void try_write_trouble(source_trouble trouble, text_buffer *text);

/* One line on a failure that is not the one being explained. `run` says which run it is from. */
void try_write_other_failure(const try_failure *failure, const char *run, const char *copy_name,
                             text_buffer *text);

#endif

/* From the evidence about a failure to its likely cause. */
#ifndef TRY_ADVICE_H
#define TRY_ADVICE_H

#include "try/failure.h"

/* Writes each piece of advice that the evidence supports, which may be none. */
void try_advise(const try_solution *solution, const try_failure *failure, bool is_from_file,
                text_buffer *text);

#endif

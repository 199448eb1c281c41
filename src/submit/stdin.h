/* Standard input for a submission, through getchar, which every judge allows. */
#ifndef SUBMIT_STDIN_H
#define SUBMIT_STDIN_H

#include "judge/reader.h"

#include <stdio.h>

static bool submit_refill(judge_reader *reader) {
    static unsigned char byte;
    const int read = getchar();
    if (read == EOF)
        return false;
    byte = (unsigned char)read;
    reader->next = &byte;
    reader->end = &byte + 1;
    return true;
}

#endif

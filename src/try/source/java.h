/* Takes out of a Java file what ties it to its name and folder. */
#ifndef SOURCE_JAVA_H
#define SOURCE_JAVA_H

#include "try/source/code.h"

typedef struct {
    text_span main_class; /* in the code's `bare`; or `wanted`, if no class has a main */

    /* What the judge would refuse. A line is 0 if there is no such thing. */
    int package_line, import_line; /* the import is from that package */
    int main_line, public_line;    /* of a class that is not named `wanted` */
} source_java;

/* `wanted` is the judge's name for the class. */
source_java source_untie_java(source_code *code, const char *wanted);

#endif

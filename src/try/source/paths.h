/* Quoted texts that lead out of the work folder. The finders of calls.h miss some calls, such as
 * remove(...) or one that is made through a typedef. So we change these texts wherever they are. */
#ifndef SOURCE_PATHS_H
#define SOURCE_PATHS_H

#include "try/source/scan.h"

/* Whether the token is the whole path of such a file, as "/home/me/a.txt" is. */
bool source_is_outside_file(const source_token *token);

/* If the token starts a path that is finished elsewhere, returns its fixed part; or else an empty
 * span. That is /home/me in "/home/me" + name, and /home/me/log in "/home/me/log%d.txt".
 * A whole path starts in the same way, so source_is_outside_file has the first say. */
text_span source_outside_folder(const source_token *token);

#endif

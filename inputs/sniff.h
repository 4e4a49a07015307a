/* Tells by a few signs what a file is meant to be. It validates nothing and records nothing, so
 * opening the file can still fail. */
#ifndef INPUTS_SNIFF_H
#define INPUTS_SNIFF_H

#include "core/str.h"

enum file_guess {
    LOOKS_UNRELATED,
    LOOKS_LIKE_SAVED_PLAN,
    LOOKS_LIKE_PLAN_JSON, /* or like several, one a line */
    LOOKS_LIKE_STATE,
    /* A plan or state that opening will refuse with a cure: encrypted, in UTF-16, behind a
     * wrapper's output, or the bookmark of a remote run. */
    LOOKS_UNREADABLE,
};

enum file_guess input_sniff(struct str bytes);

bool sniff_is_zip(struct str bytes);
bool sniff_is_utf16(struct str bytes);

/* Where a plan's or state's JSON starts within other text, or STR_NOT_FOUND. */
size_t sniff_embedded_json(struct str bytes);

#endif

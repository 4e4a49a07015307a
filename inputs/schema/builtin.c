/* The files below schemas/, as scripts/embed-schemas spells them. */
#include "inputs/schema/schema.h"

#pragma GCC diagnostic ignored "-Woverlength-strings"

#include "schemas.inc"

/* Private to core/number.c and core/number_text.c: the MPFR form of a number that is no small
 * integer. Its digits are allocated in arenas, so it needs no `mpfr_clear`. */
#ifndef CORE_NUMBER_BIG_H
#define CORE_NUMBER_BIG_H

#include <stdint.h> /* before mpfr.h, which then declares its intmax_t functions */

#include <mpfr.h>

#include "core/number.h"

enum { PRECISION_OF_DOUBLE = 53, PRECISION_OF_COUNT = 64, PRECISION_OF_TEXT = 512 };

struct big_number {
    mpfr_t real;
};

/* Room on the stack for a small integer as an MPFR number. */
struct number_room {
    mpfr_t real;
    mp_limb_t limbs[PRECISION_OF_TEXT / GMP_NUMB_BITS];
};

/* Whether `small` holds the value. */
bool number_is_small(struct number number);

/* Valid as long as the room is. */
mpfr_srcptr number_real(struct number number, struct number_room *room);

/* A zero, to be set. */
struct big_number *big_number_new(struct arena *arena, mpfr_prec_t precision);

#endif

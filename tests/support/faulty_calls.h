/* The portable build reads this before each source file. The system's headers come first, since
 * they may define some of these names as macros. */
#ifndef TESTS_FAULTY_CALLS_H
#define TESTS_FAULTY_CALLS_H

#include "faults.h"

#include <stdlib.h>

#undef malloc
#undef calloc
#undef realloc
#undef free
#undef fread
#undef fgetc
#undef ferror
#undef fwrite
#undef vfprintf
#undef fflush

#define malloc faulty_malloc
#define calloc faulty_calloc
#define realloc faulty_realloc
#define free faulty_free
#define fread faulty_fread
#define fgetc faulty_fgetc
#define ferror faulty_ferror
#define fwrite faulty_fwrite
#define vfprintf faulty_vfprintf
#define fflush faulty_fflush

#endif

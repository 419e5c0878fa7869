#include "puzzle/rules.h"

#include "cursor/cursor.h"
#include "frog/frog.h"
#include "platform/platform.h"
#include "support/sizes.h"

const puzzle_rules *mazesolve_rules_of(mazesolve_kind kind) {
    static const puzzle_rules *const rules[] = {
        [MAZESOLVE_CURSOR] = &mazesolve_cursor_rules,
        [MAZESOLVE_PLATFORM] = &mazesolve_platform_rules,
        [MAZESOLVE_FROG] = &mazesolve_frog_rules,
    };
    return (size_t)kind < COUNT_OF(rules) ? rules[kind] : NULL;
}

#include "output/output.h"

#include "support/utf8.h"

#include <string.h>

#define REPLACEMENT_CHARACTER "\xef\xbf\xbd"

typedef void escaper(output *out, int32_t character, const char *bytes, size_t size);

static bool is_control(int32_t character) {
    return (character >= 0 && character < ' ') || (character >= 0x7f && character < 0xa0);
}

/* Copies text, but hands `escape` each character that is special here or anywhere. */
static void put_with(output *out, const char *text, const char *special, escaper *escape) {
    const char *copied = text;
    for (size_t size = 1; *text != '\0'; text += size) {
        const int32_t character = mazesolve_utf8_decode(text, &size);
        const bool no_character = character == NOT_UTF8 || (character | 1) == 0xffff;
        if (no_character || is_control(character) ||
            (*special != '\0' && strchr(special, *text) != NULL)) {
            mazesolve_put_bytes(out, copied, (size_t)(text - copied));
            escape(out, character, text, size);
            copied = text + size;
        }
    }
    mazesolve_put(out, copied);
}

static void escape_bytes(output *out, int32_t character, const char *bytes, size_t size) {
    (void)character;
    for (size_t i = 0; i < size; i++) {
        mazesolve_put_format(out, "\\x%02x", (unsigned)(unsigned char)bytes[i]);
    }
}

static void escape_json(output *out, int32_t character, const char *bytes, size_t size) {
    (void)size;
    if (character == NOT_UTF8) {
        mazesolve_put(out, REPLACEMENT_CHARACTER);
    } else if (character == '"' || character == '\\') {
        mazesolve_put_format(out, "\\%c", bytes[0]);
    } else {
        mazesolve_put_format(out, "\\u%04x", (unsigned)character);
    }
}

static void escape_xml(output *out, int32_t character, const char *bytes, size_t size) {
    if (is_control(character)) {
        escape_bytes(out, character, bytes, size);
    } else {
        mazesolve_put(out, character == '&'   ? "&amp;"
                           : character == '<' ? "&lt;"
                           : character == '>' ? "&gt;"
                                              : REPLACEMENT_CHARACTER);
    }
}

void mazesolve_put_escaped(output *out, const char *text) {
    put_with(out, text, "", escape_bytes);
}

void mazesolve_put_json_part(output *out, const char *text) {
    put_with(out, text, "\"\\", escape_json);
}

void mazesolve_put_json(output *out, const char *text) {
    if (text == NULL) {
        mazesolve_put(out, "null");
        return;
    }
    mazesolve_put(out, "\"");
    mazesolve_put_json_part(out, text);
    mazesolve_put(out, "\"");
}

void mazesolve_put_xml(output *out, const char *text) {
    put_with(out, text, "&<>", escape_xml);
}

#pragma once

#include "cli/sc-verb.h"

extern const ScVerb sc_verb_check;
extern const ScVerb sc_verb_convert;
extern const ScVerb sc_verb_info;
extern const ScVerb sc_verb_render;

/* Ends in NULL. */
extern const ScVerb *const sc_verbs[];

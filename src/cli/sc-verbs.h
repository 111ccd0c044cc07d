#pragma once

#include "cli/sc-verb.h"

extern const ScVerb sc_verb_check;
extern const ScVerb sc_verb_convert;
extern const ScVerb sc_verb_distance;
extern const ScVerb sc_verb_info;
extern const ScVerb sc_verb_list;
extern const ScVerb sc_verb_nearest;
extern const ScVerb sc_verb_render;
extern const ScVerb sc_verb_set;

/* Ends in NULL. */
extern const ScVerb *const sc_verbs[];

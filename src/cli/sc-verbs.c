#include "cli/sc-verbs.h"

const ScVerb *const sc_verbs[] = {
  &sc_verb_check,
  &sc_verb_convert,
  &sc_verb_distance,
  &sc_verb_info,
  &sc_verb_list,
  &sc_verb_nearest,
  &sc_verb_render,
  &sc_verb_set,
  NULL, /* end */
};

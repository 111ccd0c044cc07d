#include "cli/sc-verbs.h"

const ScVerb *const sc_verbs[] = {
  &sc_verb_check,
  &sc_verb_convert,
  &sc_verb_info,
  &sc_verb_render,
  NULL, /* end */
};

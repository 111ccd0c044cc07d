#pragma once

#include "app/sc-tab.h"

/* Lists the earlier versions of the tab's file, and opens the chosen one as an untitled copy. */
void sc_versions_dialog_present (ScTab *tab);
